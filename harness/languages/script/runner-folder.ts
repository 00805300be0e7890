import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { readText } from "../../assignment/case-file.ts";
import { installed } from "../../installation.ts";
import { cached } from "../../sandbox/cache.ts";

/**
 * The runners, where the sandbox can read them. For unit tests, give the command that will start Node: V8 takes compiled
 * code only from the same version and flags.
 */
export function runnerFolder([node, ...flags]: readonly string[] = []): Promise<string> {
  const names = ["runner.cjs", "plain.cjs", ...(node ? ["tests.cjs", "jest.cjs", "vitest.cjs"] : [])];
  const codes = names.map((name) => readText(installed("dist", name)));
  return cached("node-runner", [process.version, ...flags, ...codes], async (draft) => {
    for (const [i, name] of names.entries()) writeFileSync(join(draft, name), codes[i] ?? "");
    if (node) await execa(node, [...flags, "tests.cjs", "warm-up"], { cwd: draft, extendEnv: false, stdin: "ignore" });
  });
}
