import { createRequire } from "node:module";
import manifest from "../../package.json" with { type: "json" };
import type { Assignment } from "../assignment/assignment.ts";
import { installed } from "../installation.ts";
import { asJson } from "../text/json.ts";
import { assignmentFiles } from "./assignment-files.ts";
import { below, type FileContents, pathsAt, readFiles } from "./files.ts";

/**
 * gradehound as a package whose one built-in assignment is this one. It runs after `npm install`, and never holds
 * a solution, a seed or a generator.
 */
export async function checkerFiles(assignment: Assignment, cases: "public" | "all"): Promise<FileContents> {
  const { name, version, license, type, engines, bin, files } = manifest;
  const require = createRequire(installed("package.json"));
  // Pinned to the versions installed here, so that a later release cannot change a mark.
  const dependencies = Object.fromEntries(
    Object.keys(manifest.dependencies).map((one) => [one, require(`${one}/package.json`).version]),
  );
  const program = files.filter((path) => /^(dist|schemas|harness|LICENSE)\b/.test(path));
  return {
    "package.json": asJson({ name, version, private: true, license, type, engines, bin, dependencies }),
    ...readFiles(
      installed(),
      program.flatMap((path) => pathsAt(installed(), path)),
    ),
    ...below(`cases/${assignment.name}`, await assignmentFiles(assignment, cases)),
  };
}
