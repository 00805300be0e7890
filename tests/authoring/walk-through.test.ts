import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { installed } from "../../harness/installation.ts";
import { COMMAND, folderWith } from "../gradehound.ts";
import { read } from "./folders.ts";

/** An `sh` block is run, and a `text` block has lines of its output. Any other is the file named just above it. */
it("goes as docs/assignments.md says", async () => {
  const cwd = folderWith();
  const blocks = read(installed("docs", "assignments.md")).matchAll(/([^\n]*)\n\n```(\w*)\n(.*?)^```$/gms);
  const env = { NODE: process.execPath, COMMAND };
  let output = "";
  for (const [, lead, kind, text] of blocks) {
    if (kind === "sh") {
      const script = `gradehound() { "$NODE" "$COMMAND" "$@"; }\n${text}`;
      output = (await execa("sh", ["-ec", script], { cwd, env, stdin: "ignore" })).stdout;
    } else if (kind === "text") {
      for (const line of text.trim().split("\n")) expect(output).toContain(line);
    } else {
      const path = join(cwd, /`([^`]+)`:$/.exec(lead)[1]);
      mkdirSync(dirname(path), { recursive: true });
      (lead.includes("to the end of") ? appendFileSync : writeFileSync)(path, text);
    }
  }

  expect(read(cwd, "reports/words/grades.csv")).toMatch(/doe-jane.*,40,/);
  expect(existsSync(join(cwd, "chase/public/corridor.golden"))).toBe(true);
});
