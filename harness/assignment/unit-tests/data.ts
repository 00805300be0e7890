import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import type { Assignment, SourceFile } from "../assignment.ts";
import { caseFileNames, RECORDED } from "../inputs.ts";
import type { Visibility } from "../plugin/types.ts";

const QUOTED_PATH = /(?<=["'`])[\w./ -]{1,200}(?=["'`])/g;

const kept = new WeakMap<Assignment, Map<string, Map<string, Buffer>>>();

/** The files beside the tests that are not code, by their paths in public/ or hidden/. */
export const dataPathsOf = (assignment: Assignment, half: Visibility): string[] =>
  caseFileNames(assignment, half).filter(
    (path) =>
      path !== RECORDED && !path.endsWith(".golden") && !assignment.tests?.[half].some((file) => file.path === path),
  );

const quotedIn = (sources: readonly SourceFile[] = []): string[] =>
  sources.flatMap(({ text }) => text.match(QUOTED_PATH) ?? []).map((path) => posix.normalize(path));

/** Those whose whole path a public test spells out. */
export function namedInPublicTests(assignment: Assignment): string[] {
  const quoted = quotedIn(assignment.tests?.public).map((path) => `/${path}`);
  return dataPathsOf(assignment, "public").filter((path) =>
    quoted.some((one) => one.endsWith(`/${path}`) || `resources${one}`.replace("//", "/") === path),
  );
}

/** Read once for the whole class. */
export function testDataOf(assignment: Assignment, visibility: Visibility): ReadonlyMap<string, Buffer> {
  const key = JSON.stringify([visibility, assignment.publicData]);
  const known = kept.get(assignment) ?? new Map<string, Map<string, Buffer>>();
  const data = known.get(key) ?? readTestData(assignment, visibility);
  kept.set(assignment, known.set(key, data));
  return data;
}

/**
 * The data as it lies in the working folder. Hidden tests have all that is in public/ too. The tests came from a project
 * of another shape, so a file also has the longer path by which they name it.
 */
function readTestData(assignment: Assignment, visibility: Visibility): Map<string, Buffer> {
  const data = new Map<string, Buffer>();
  const quoted = new Set<string>();
  for (const half of new Set(["public", visibility] as const)) {
    for (const path of quotedIn(assignment.tests?.[half])) quoted.add(path);
    for (const path of dataPathsOf(assignment, half)) {
      const isWithheld = visibility === "public" && assignment.publicData?.includes(path) === false;
      if (!isWithheld) data.set(path, readFileSync(join(assignment.folder, half, path)));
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
