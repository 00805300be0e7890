import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { memoize } from "es-toolkit";
import { oncePer } from "../../text/once-per.ts";
import type { Assignment, SourceFile } from "../assignment.ts";
import { caseFileNames, RECORDED } from "../inputs.ts";
import type { Visibility } from "../plugin/types.ts";

const QUOTED_PATH = /(?<=["'`])[\w./ -]{1,200}(?=["'`])/g;

/** The files beside the tests that are not code, by their paths in public/ or hidden/. */
export const dataPathsOf = (assignment: Assignment, folder: Visibility): string[] =>
  caseFileNames(assignment, folder).filter(
    (path) =>
      path !== RECORDED && !path.endsWith(".golden") && !assignment.tests?.[folder].some((file) => file.path === path),
  );

const quotedIn = (sources: readonly SourceFile[] = []): string[] =>
  sources.flatMap(({ text }) => text.match(QUOTED_PATH) ?? []).map((path) => posix.normalize(path));

/** The public data files whose whole path appears in a public test. */
export function namedInPublicTests(assignment: Assignment): string[] {
  const quoted = quotedIn(assignment.tests?.public).map((path) => `/${path}`);
  return dataPathsOf(assignment, "public").filter((path) =>
    quoted.some((one) => one.endsWith(`/${path}`) || `resources${one}`.replace("//", "/") === path),
  );
}

export const testDataOf = (assignment: Assignment, visibility: Visibility): ReadonlyMap<string, Buffer> =>
  readerOf(assignment)(visibility);

const readerOf = oncePer((assignment: Assignment) =>
  memoize((half: Visibility) => readTestData(assignment, half), {
    getCacheKey: (half) => JSON.stringify([half, assignment.publicData]),
  }),
);

/**
 * The data files by their paths in the working folder. Hidden tests also get everything in public/. The tests came from
 * a project with another layout, so each file is also stored under any longer path by which they refer to it.
 */
function readTestData(assignment: Assignment, visibility: Visibility): Map<string, Buffer> {
  const data = new Map<string, Buffer>();
  const quoted = new Set<string>();
  for (const folder of new Set(["public", visibility] as const)) {
    for (const path of quotedIn(assignment.tests?.[folder])) quoted.add(path);
    for (const path of dataPathsOf(assignment, folder)) {
      const isWithheld = visibility === "public" && assignment.publicData?.includes(path) === false;
      if (!isWithheld) data.set(path, readFileSync(join(assignment.folder, folder, path)));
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
