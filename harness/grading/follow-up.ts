/** What is found out about a work once it has its marks: faulty lines, and inputs on which it is wrong. No mark moves. */

import { countBy, pick } from "es-toolkit";
import type { Assignment } from "../assignment/assignment.ts";
import { commandToAdd, type GeneratedCase, inOneLine, shownInput } from "../assignment/generated/cases.ts";
import { messageOf } from "../errors.ts";
import type { Work } from "../languages/work.ts";
import { exampleOf } from "./example.ts";
import type { MarkedWork } from "./mark-work.ts";
import type { Marking } from "./report/marking.ts";
import type { SubmissionReport } from "./report/report.ts";
import type { BuiltWork } from "./sessions/built-work.ts";
import { solutionsOf } from "./solution.ts";
import { type Donors, donorsAmong, NO_DONORS } from "./suspects/borrowing/donors.ts";
import { differencesOf, firstConfirmed, NO_MARKS } from "./suspects/counterexamples.ts";
import type { Stages } from "./suspects/stages.ts";
import { needsSearch, withSuspects } from "./suspects/suspects.ts";

/** The fields of a report that the search may change. */
export const SEARCHED = ["diagnoses", "clues", "failures", "suspects", "nearMiss", "counterexample"] as const;

/** `remarks` are added to those that the report has. */
export type Findings = Partial<Pick<Marking, (typeof SEARCHED)[number] | "remarks">>;

/** What the rest of the class tells. */
export interface Peers {
  /** The ids of the generated cases that the task probably rules out. */
  unfair: ReadonlySet<string>;
  donors: Donors;
}

export interface FollowUp {
  /** Otherwise it only confirms a counterexample, which is quick. */
  isSearch: boolean;
  /** Without peers, the findings are for the student who checks their own work. */
  run(peers?: Peers): Promise<Findings>;
}

/** An input is unfair if this many submissions with full marks, and this share of them, differ on it. */
const UNFAIR = { count: 2, share: 0.2 };
/** Beyond this much heap, a work's results are not kept until its search, but made again. */
const MOST_BYTES = 600 * 2 ** 20;

export async function followUpOf(
  marked: MarkedWork,
  stages: Stages,
): Promise<{ differsOn?: string[]; followUp?: FollowUp }> {
  const kept = process.memoryUsage().heapUsed < MOST_BYTES ? marked : undefined;
  // A copy, since a build is kept for as long as its work is.
  if (needsSearch(marked, stages)) return { followUp: searchOf({ ...marked.work }, kept, stages) };
  if (marked.lost.length > 0 || stages.generated.length === 0) return {};
  const differing = await differencesOf(marked, stages).catch(() => []);
  return {
    differsOn: differing.map(({ id }) => id),
    followUp:
      differing.length > 0 ? confirmationOf(marked.builtWork, marked.suiteResult.isTyped, differing) : undefined,
  };
}

/** A failure in the search is the grader's, and must cost the student nothing but the line to look at. */
const searchOf = (work: Work, kept: MarkedWork | undefined, stages: Stages): FollowUp => ({
  isSearch: true,
  async run(peers) {
    try {
      const marked = kept ?? (await stages.mark(work, await stages.build(work)));
      const generated = stages.generated.filter(({ id }) => !peers?.unfair.has(id));
      return pick(await withSuspects(marked, { ...stages, generated }, peers?.donors ?? NO_DONORS), SEARCHED);
    } catch (error) {
      return { remarks: [`The search for a faulty line failed: ${messageOf(error)}`] };
    }
  },
});

const confirmationOf = (builtWork: BuiltWork, isTyped: boolean, differing: readonly GeneratedCase[]): FollowUp => ({
  isSearch: false,
  async run(peers) {
    const found = await firstConfirmed(
      differing.filter(({ id }) => !peers?.unfair.has(id)),
      builtWork,
      isTyped,
    ).catch(() => undefined);
    if (!found) return {};
    const { one, wrong } = found;
    const counterexample = shownInput(one);
    if (!peers) {
      const title = "On one more input, your answer differs from the solution's";
      const text = `${NO_MARKS} If it does not, a hidden case may test the same thing.`;
      return {
        counterexample,
        clues: [{ parts: [one.part], title, text, example: exampleOf(wrong), isGenerated: true }],
      };
    }
    return {
      counterexample,
      remarks: [
        `Full marks, but it differs from the reference on ${inOneLine(one)}. If the task allows that input, make it a hidden case: ${commandToAdd(one, builtWork.assignment)}`,
      ],
    };
  },
});

/** `reports` are the whole class's, in the order of their ids, so that the same class gives the same lines. */
export async function peersAmong(
  reports: readonly SubmissionReport[],
  assignment: Assignment,
  build: Stages["build"],
): Promise<Peers> {
  const right = reports.filter(
    ({ status, items, failures }) => status === "graded" && items.length > 0 && failures.length === 0,
  );
  const counts = countBy(
    right.flatMap(({ differsOn = [] }) => differsOn),
    (id) => id,
  );
  const least = Math.max(UNFAIR.count, UNFAIR.share * right.length);
  const unfair = new Set(Object.keys(counts).filter((id) => (counts[id] ?? 0) >= least));
  const classmates = right.flatMap(({ language, sources: files, entries = {}, differsOn = [] }): Work[] =>
    language && differsOn.every((id) => unfair.has(id)) ? [{ language, files, entries, documents: {} }] : [],
  );
  return { unfair, donors: donorsAmong([...(await solutionsOf(assignment)), ...classmates], build) };
}
