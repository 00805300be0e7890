/** The helpers, data and snapshots that the tests lead to, wherever in the project they lie. */

import { realpathSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import type { Layout } from "../../assignment/assignment.ts";
import { isClutter } from "../../intake/files/tree.ts";
import { sourceName } from "../../languages/source-names.ts";
import type { Companion, Survey } from "../../languages/survey.ts";
import { wayDown } from "../../text/paths.ts";
import { type Brought, type BroughtSource, sourcesAmong } from "./brought.ts";
import { reachedFrom } from "./test-files.ts";

export interface Surroundings {
  root: string;
  layout: Layout;
  solution: readonly Brought[];
  starter: readonly Brought[];
}

const stemOf = ({ path }: Brought): string => sourceName(path)?.stem.toLowerCase() ?? "";
const has = (files: readonly Brought[], real: string): boolean => files.some((file) => file.real === real);

/** If any lies outside the tests' folder, all get their paths from the project's top, so that imports still lead there. */
export function withCompanions(
  tests: readonly Brought[],
  project: Surroundings,
  survey: Survey,
): { tests: Brought[]; added: Brought[]; layout: Layout } {
  const { layout } = project;
  const root = realpathSync(project.root);
  const folder = join(root, layout.tests);
  const added = companionsOf(tests, { ...project, root }, survey);
  const below = (top: string, files: readonly Brought[]): Brought[] =>
    files.map(({ path, real }) => ({ path: wayDown(top, real) ?? posix.join(layout.tests, path), real }));
  return added.every(({ real }) => wayDown(folder, real))
    ? { tests: [...tests, ...below(folder, added)], added, layout }
    : { tests: below(root, [...tests, ...added]), added, layout: { ...layout, tests: "." } };
}

function companionsOf(tests: readonly Brought[], project: Surroundings, survey: Survey): Brought[] {
  const { companionsOf: ledToBy, helpsTests } = survey;
  if (!ledToBy || !helpsTests) return [];
  const { root, layout, solution, starter } = project;
  const work = sourcesAmong(solution).filter(({ real }) => !has(tests, real));
  const helpers = work.filter(helpsTests);
  const [testFolder, workFolder] = [join(root, layout.tests), join(root, layout.solution)];
  const importsWorkInPlace = sourcesAmong(tests)
    .flatMap(ledToBy)
    .some(({ place }) => has(work, realpathSync(place)));

  /** Tests may be written against a starter, which has the solution's names in another folder. */
  function mayBeWork(source: BroughtSource): boolean {
    if (has([...solution, ...starter], source.real) || work.some(({ real }) => dirname(real) === dirname(source.real)))
      return true;
    const names = [stemOf(source), "index"];
    return !importsWorkInPlace && work.some((file) => names.includes(stemOf(file)));
  }

  function isTheirs(file: Brought, { isImported }: Companion): boolean {
    const [source] = sourcesAmong([file]);
    if (source) return helpsTests?.(source) || !mayBeWork(source);
    if (!has(solution, file.real)) return true;
    if (work.some(({ text, real }) => !has(helpers, real) && text.includes(basename(file.real)))) return false;
    const areTestsInWork = wayDown(workFolder, testFolder) !== undefined;
    return areTestsInWork && (isImported || wayDown(testFolder, file.real) !== undefined);
  }

  const found: Brought[] = [];
  for (let users = sourcesAmong(tests); users.length > 0; ) {
    const before = found.length;
    const add = (file: Brought): void => {
      if (!has([...tests, ...found], file.real)) found.push(file);
    };
    for (const companion of users.flatMap(ledToBy)) {
      const real = realpathSync(companion.place);
      const path = wayDown(root, real);
      if (path && !path.split("/").some(isClutter) && isTheirs({ path, real }, companion)) add({ path, real });
    }
    for (const helper of reachedFrom(users, helpers, survey)) add(helper);
    users = sourcesAmong(found.slice(before));
  }
  return found;
}
