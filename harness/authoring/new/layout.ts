/** Tests may read files by their paths, so the assignment keeps the shape of the instructor's project. */
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Layout } from "../../assignment/assignment.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { wayDown } from "../../text/paths.ts";

const BUILD_FILES = LANGUAGES.flatMap(({ unitTests }) => unitTests.buildFiles);
/** Enough to get from src/main/java up to the project root. */
const MOST_LEVELS = 3;

const folderOf = (place: string): string => resolve(statSync(place).isFile() ? dirname(place) : place);

/** The folder in which the instructor's own build would run the files at `place`. */
export function projectRootOf(place: string, other: string): string {
  let folder = folderOf(place);
  for (let level = 0; level <= MOST_LEVELS; level++, folder = dirname(folder)) {
    if (BUILD_FILES.some((name) => existsSync(join(folder, name)))) return folder;
  }
  let shared = folderOf(place);
  while (wayDown(shared, folderOf(other)) === undefined && shared !== dirname(shared)) shared = dirname(shared);
  return basename(shared) === "src" ? dirname(shared) : shared;
}

function folderInProject(place: string, other: string): string {
  const folder = folderOf(place);
  // `filesAt` leaves Maven's folder for the language out of each file's path.
  const own = statSync(place).isFile() ? undefined : LANGUAGES.find(({ name }) => existsSync(join(folder, name)));
  return wayDown(projectRootOf(place, other), join(folder, own?.name ?? "")) || ".";
}

export const layoutOf = (tests: string, solution: string): Layout => ({
  tests: folderInProject(tests, solution),
  solution: folderInProject(solution, tests),
});
