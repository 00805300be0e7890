import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Assignment } from "../assignment.ts";
import { caseFileNames, RECORDED } from "../inputs.ts";
import type { Visibility } from "../plugin/types.ts";

const QUOTED_PATH = /(?<=["'`])[\w./ -]{1,200}(?=["'`])/g;

const kept = new WeakMap<Assignment, Partial<Record<Visibility, Map<string, Buffer>>>>();

/** Read once for the whole class. */
export function testDataOf(assignment: Assignment, visibility: Visibility): ReadonlyMap<string, Buffer> {
  const halves = kept.get(assignment) ?? {};
  kept.set(assignment, halves);
  halves[visibility] ??= readTestData(assignment, visibility);
  return halves[visibility];
}

/**
 * The files beside the tests that are not code, as they lie in the working folder. Hidden tests have the public ones'
 * too. The tests came from a project of another shape, so a file also has the longer path by which they name it.
 */
function readTestData(assignment: Assignment, visibility: Visibility): Map<string, Buffer> {
  const data = new Map<string, Buffer>();
  const quoted = new Set<string>();
  for (const half of new Set(["public", visibility] as const)) {
    const sources = assignment.tests?.[half] ?? [];
    for (const { text } of sources) for (const path of text.match(QUOTED_PATH) ?? []) quoted.add(posix.normalize(path));
    for (const path of caseFileNames(assignment, half)) {
      const isData = path !== RECORDED && !path.endsWith(".golden") && !sources.some((file) => file.path === path);
      if (isData) data.set(path, readFileSync(join(assignment.folder, half, path)));
    }
  }
  const inFolder = [...quoted].filter((path) => !/^(\.\.)?\//.test(path));
  for (const [path, bytes] of [...data]) {
    const steps = path.split("/");
    // The tests may name the file, or any folder above it.
    for (const start of steps.map((_, i) => steps.slice(0, i + 1).join("/"))) {
      for (const longer of inFolder.filter((one) => one.replace(/\/$/, "").endsWith(`/${start}`))) {
        data.set(posix.join(longer, path.slice(start.length)), bytes);
      }
    }
  }
  return data;
}
