/** Better work must not earn less. This measures how often a second slip raises the mark. */

import type { Assignment } from "../harness/assignment/assignment.ts";
import { withGrader } from "../harness/grading/grader.ts";
import { rawScoreOf } from "../harness/grading/report/marking.ts";
import { changesIn } from "../harness/grading/suspects/changes/changes.ts";
import { type Edit, edited, overlap, placeOf } from "../harness/grading/suspects/edits.ts";
import { withWorkers } from "../harness/grading/workers.ts";
import { nodesOfAll } from "../harness/languages/syntax-tree.ts";
import type { Work } from "../harness/languages/work.ts";
import { rightWorks } from "./made-up-class.ts";
import { STRIDE } from "./slips.ts";

const SLIPS_TRIED = 14;
const PAIRS = 12;

/** The marks with one slip alone, with the other alone, and with both. */
export type PairMarks = [one: number, other: number, both: number];

/** For each right sample, pairs of slips on different lines, of which each costs marks by itself. */
export async function markPairs(assignment: Assignment, seed: number): Promise<PairMarks[]> {
  const right = (await Promise.all(assignment.languages.map((language) => rightWorks(assignment, language)))).flat();
  const slipsIn = await withWorkers(assignment, "if-available", ({ build }) =>
    Promise.all(
      right.map(async (work) => {
        const changes = changesIn(nodesOfAll(await (await build(work)).build.trees(), work), work.language).filter(
          ({ rank }) => rank < 2,
        );
        const tried = Array.from({ length: SLIPS_TRIED }, (_, i) => (seed * SLIPS_TRIED + i) * STRIDE);
        return tried.flatMap((at) => changes[at % changes.length] ?? []);
      }),
    ),
  );
  return withGrader(assignment, { cases: "all", isolation: "if-available" }, async ({ grade }) => {
    const pairsIn = async (work: Work, slips: readonly Edit[]): Promise<PairMarks[]> => {
      const markWith = async (...some: Edit[]): Promise<number | undefined> => {
        const found = { work: edited(work, some), holds: [], notes: [] };
        const { report } = await grade({ id: "", student: {}, open: async () => found });
        const isBuilt = !report.failures.some(({ example }) => example?.fault?.kind === "unbuilt");
        return isBuilt && report.score !== null && report.score < report.maxScore ? rawScoreOf(report) : undefined;
      };
      const marks = await Promise.all(slips.map((slip) => markWith(slip)));
      const costly = slips.flatMap((slip, i) => (marks[i] === undefined ? [] : { slip, mark: marks[i] }));
      const lineOf = ({ slip }: { slip: Edit }): string => JSON.stringify(placeOf(slip, work));
      // Neighbours in the list first, so that every slip is in as many pairs.
      const pairs = costly
        .flatMap((_, gap) => costly.slice(gap + 1).flatMap((other, i) => (costly[i] ? { one: costly[i], other } : [])))
        .filter(({ one, other }) => lineOf(one) !== lineOf(other) && !overlap(one.slip, other.slip))
        .slice(0, PAIRS);
      const both = await Promise.all(pairs.map(({ one, other }) => markWith(one.slip, other.slip)));
      return pairs.flatMap(({ one, other }, i): PairMarks[] =>
        both[i] === undefined ? [] : [[one.mark, other.mark, both[i]]],
      );
    };
    return (await Promise.all(right.map((work, i) => pairsIn(work, slipsIn[i] ?? [])))).flat();
  });
}
