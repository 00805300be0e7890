import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { installed } from "../../harness/installation.ts";
import { recorded } from "../built-once.ts";
import { folderWith, gradehound } from "../gradehound.ts";

export async function kitOf(assignment, language) {
  const folder = join(folderWith(), "work");
  const made = await gradehound(["kit", assignment, folder, ...(language ? ["--language", language] : [])]);
  expect(made).toMatchObject({ exitCode: 0, stderr: "" });
  return folder;
}

/** Bytes by path. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path)]),
  );

export const shell = (command, cwd) =>
  execa(command, {
    shell: true,
    cwd,
    env: { GITHUB_ACTIONS: undefined, npm_config_prefer_offline: "true" },
    reject: false,
    stdin: "ignore",
  });

/** Runs a kit's own checker on this checkout's libraries, which saves an `npm install`. */
export function checkerOf(kit) {
  symlinkSync(installed("node_modules"), join(kit, "node_modules"));
  return (args) => shell(`node .gradehound/dist/gradehound.js ${args}`, kit);
}

export const copySample = (assignment, sample, folder) =>
  cpSync(installed("submissions", assignment, sample), folder, {
    recursive: true,
    filter: (path) => !path.endsWith("verdict.json"),
  });

export const SOLUTION = 'console.log(2 * Number(require("node:fs").readFileSync(0, "utf8"))); // the-solution\n';

/** An instructor's own assignment, with its secrets inside its folder: print twice the number that is read. */
export function ownAssignment(settings = {}, files = {}) {
  const item = (id, points) => ({ id, title: id, points, groups: [{ id, title: id }] });
  return recorded({
    "assignment.json": JSON.stringify({
      version: 1,
      name: "twice",
      title: "Twice",
      kind: "program",
      languages: ["javascript"],
      parts: [{ id: "main", title: "Main", entry: "main" }],
      rubric: [item("positive", 60), item("negative", 40)],
      reference: "solution",
      generator: "generate.ts",
      seed: "the-seed",
      ...settings,
    }),
    "generate.ts": 'export default (_, visibility) => (visibility === "hidden" ? { "positive.in": "8675309" } : {});',
    [`${settings.reference ?? "solution"}/javascript/main.js`]: SOLUTION,
    "starter/javascript/main.js": "// Print twice the number.\n",
    "public/positive.in": "4\n",
    "public/negative.in": "-4\n",
    "notes.txt": "the-notes",
    ...files,
  });
}
