/** Finds the helpers, data and snapshots that the tests use, wherever they are in the project. */

import { realpathSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import type { Layout } from "../../assignment/assignment.ts";
import { isClutter } from "../../intake/files/tree.ts";
import { sourceName } from "../../languages/source-names.ts";
import type { Companion, Survey } from "../../languages/survey.ts";
import { wayDown } from "../../text/paths.ts";
import { type DiskFile, type DiskSource, sourcesAmong } from "./disk-files.ts";
import { reachedFrom } from "./test-files.ts";

export interface ProjectFiles {
  root: string;
  layout: Layout;
  solution: readonly DiskFile[];
  starter: readonly DiskFile[];
}

const stemOf = ({ path }: DiskFile): string => sourceName(path)?.stem.toLowerCase() ?? "";
const has = (files: readonly DiskFile[], real: string): boolean => files.some((file) => file.real === real);

/** If any is outside the tests' folder, all paths become relative to the project root, so that imports work. */
export function withCompanions(
  tests: readonly DiskFile[],
  project: ProjectFiles,
  survey: Survey,
): { tests: DiskFile[]; added: DiskFile[]; layout: Layout } {
  const { layout } = project;
  const root = realpathSync(project.root);
  const folder = join(root, layout.tests);
  const added = companionsOf(tests, { ...project, root }, survey);
  const below = (top: string, files: readonly DiskFile[]): DiskFile[] =>
    files.map(({ path, real }) => ({ path: wayDown(top, real) ?? posix.join(layout.tests, path), real }));
  return added.every(({ real }) => wayDown(folder, real))
    ? { tests: [...tests, ...below(folder, added)], added, layout }
    : { tests: below(root, [...tests, ...added]), added, layout: { ...layout, tests: "." } };
}

function companionsOf(tests: readonly DiskFile[], project: ProjectFiles, survey: Survey): DiskFile[] {
  const { companionsOf: usedBy, helpsTests } = survey;
  if (!usedBy || !helpsTests) return [];
  const { root, layout, solution, starter } = project;
  const work = sourcesAmong(solution).filter(({ real }) => !has(tests, real));
  const helpers = work.filter(helpsTests);
  const [testFolder, workFolder] = [join(root, layout.tests), join(root, layout.solution)];
  const importsWorkInPlace = sourcesAmong(tests)
    .flatMap(usedBy)
    .some(({ place }) => has(work, realpathSync(place)));

  /** Tests may be written against a starter, which has the solution's names in another folder. */
  function mayBeWork(source: DiskSource): boolean {
    if (has([...solution, ...starter], source.real) || work.some(({ real }) => dirname(real) === dirname(source.real)))
      return true;
    const names = [stemOf(source), "index"];
    return !importsWorkInPlace && work.some((file) => names.includes(stemOf(file)));
  }

  function belongsToTests(file: DiskFile, { isImported }: Companion): boolean {
    const [source] = sourcesAmong([file]);
    if (source) return helpsTests?.(source) || !mayBeWork(source);
    if (!has(solution, file.real)) return true;
    if (work.some(({ text, real }) => !has(helpers, real) && text.includes(basename(file.real)))) return false;
    const areTestsInWork = wayDown(workFolder, testFolder) !== undefined;
    return areTestsInWork && (isImported || wayDown(testFolder, file.real) !== undefined);
  }

  const found: DiskFile[] = [];
  for (let users = sourcesAmong(tests); users.length > 0; ) {
    const before = found.length;
    const add = (file: DiskFile): void => {
      if (!has([...tests, ...found], file.real)) found.push(file);
    };
    for (const companion of users.flatMap(usedBy)) {
      const real = realpathSync(companion.place);
      const path = wayDown(root, real);
      if (path && !path.split("/").some(isClutter) && belongsToTests({ path, real }, companion)) add({ path, real });
    }
    for (const helper of reachedFrom(users, helpers, survey)) add(helper);
    users = sourcesAmong(found.slice(before));
  }
  return found;
}
