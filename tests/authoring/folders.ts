import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { builtOnce } from "../built-once.ts";
import { folderWith, gradehound } from "../gradehound.ts";

/** Runs a command that must succeed, and gives its output. */
export async function succeed(args, options = {}) {
  const { exitCode, stdout, stderr } = await gradehound(args, options);
  expect(exitCode, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** What `new` writes with these options. Within a run, the same options give the same seed. */
export function started(...options) {
  const write = async () => {
    const folder = join(folderWith(), "mine");
    await succeed(["new", folder, ...options]);
    return folder;
  };
  return builtOnce(["new", ...options], write, join(folderWith(), "mine"));
}

export function copyOf(folder) {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export const read = (...path) => readFileSync(join(...path), "utf8");

export function rewrite(folder, path, change) {
  writeFileSync(join(folder, path), change(read(folder, path)));
}

/** Each known mistake takes a run of every public case, and cases/recorded.test.ts runs them all. */
export function keepMistakes(folder, ids) {
  const isKept = (entry) => ids.some((id) => entry.startsWith(`- id: ${id}\n`));
  rewrite(folder, "mistakes.yaml", (text) =>
    text
      .split(/^(?=- id: )/m)
      .filter(isKept)
      .join(""),
  );
}

export function changeSettings(folder, change) {
  const settings = JSON.parse(read(folder, "assignment.json"));
  change(settings);
  writeFileSync(join(folder, "assignment.json"), JSON.stringify(settings, null, 2));
}

/** The exit status of `grade`, and the report's submissions by id. */
export async function graded(assignment, classFolder) {
  const out = join(folderWith(), "out");
  const { exitCode } = await gradehound(["grade", assignment, classFolder, "--out", out]);
  const { submissions } = JSON.parse(read(out, "report.json"));
  return { exitCode, ...Object.fromEntries(submissions.map((one) => [one.id, one])) };
}
