import { escapeRegExp, uniq } from "es-toolkit";
import { plainStem, sameName } from "../../languages/file-names.ts";
import { listOf } from "../../text/lists.ts";
import type { MarkedWork } from "../mark-work.ts";
import { solutionOf } from "../solution.ts";

/** Only a starter shows which of the solution's files students were given, and so did not have to hand in. */
export function holdsForMissingFiles(marked: MarkedWork): string[] {
  const { builtWork, suiteResult, marking } = marked;
  const hasStarter = Object.values(builtWork.assignment.starter).some((files) => files.length > 0);
  const missing = hasStarter || marking.failures.length === 0 ? [] : missingFrom(marked);
  if (missing.length === 0) return [];

  const named = new RegExp(`(?<![\\w$])(${missing.map(escapeRegExp).join("|")})(?![\\w$])`, "i");
  const wrongs = suiteResult.results.flatMap(({ findings }) => findings.filter((one) => one.kind === "wrong"));
  const forWant = wrongs.filter(({ explain }) => named.test(explain().fault?.message ?? ""));
  const earnsNothing = marking.items.every(({ score }) => score === 0);
  if (forWant.length === 0 || (forWant.length < wrongs.length && !earnsNothing)) return [];
  const [was, it] = missing.length > 1 ? ["were", "them"] : ["was", "it"];
  return [
    `${listOf(missing)} ${was} not handed in, and marks were lost for want of ${it}. The assignment has no starter, so the grader cannot tell whether students were given ${it}.`,
  ];
}

/** The names of the solution's files that the tests or the work need, and that the work lacks. */
function missingFrom({ work, builtWork: { assignment, build } }: MarkedWork): string[] {
  // Other assignments' parts are chosen by the instructor, where these are whatever the tests use.
  const parts = assignment.tests ? assignment.parts.filter(({ id }) => !(id in work.entries)) : [];
  const sought = build.uses.unresolved.filter(
    (name) => !work.files.some(({ path }) => sameName(plainStem(path), name)),
  );
  const stems = sought.length > 0 ? solutionOf(assignment, work.language).map(({ path }) => plainStem(path)) : [];
  return uniq([
    ...parts.map(({ entry }) => entry),
    ...stems.filter((stem) => sought.some((name) => sameName(stem, name))),
  ]);
}
