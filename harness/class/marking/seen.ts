/** Optimistic locking: each save carries a stamp of what the page showed, so nobody overrules an unseen row. */
import { differenceBy, uniq, xorBy } from "es-toolkit";
import { InputError } from "../../errors.ts";
import { rawScoreOf } from "../../grading/report/marking.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { digestOf } from "../../text/digest.ts";
import { listOf } from "../../text/lists.ts";
import { compete, standing } from "../decisions/conflicts.ts";
import { summarize } from "../decisions/decision.ts";
import { type Entry, WHOLE_CLASS } from "../decisions/read.ts";
import type { Change } from "./edit.ts";
import { sentenceOf } from "./sentence.ts";

/** The action was based on a state that has changed since. */
export class Outdated extends InputError {}

/** One student's work, with their rows and those of the whole class. */
export interface Shown {
  result: SubmissionReport;
  entries: readonly Entry[];
  /** How many students have each deduction, by its subject. */
  holders: ReadonlyMap<string, number>;
}

export interface ShownStates {
  stampOf(shown: Shown): string;
  /** Throws Outdated if anything that affects the wanted rows has changed since the stamp. */
  assertSeen(stamp: string, now: Shown, wanted: readonly Entry[]): void;
  /** The stamp of what was seen plus the marker's own change. Undefined if `stamp` is for another student. */
  stampAfter(stamp: string, now: Shown, change: Change): string | undefined;
}

/** Identifies a row, whatever its position in the file and however the file was saved. */
export const keyOf = (entry: Entry): string =>
  JSON.stringify([entry.marker, entry.student, entry.subject, summarize(entry), entry.reason, entry.round]);

export const competingWith = (entries: readonly Entry[], wanted: readonly Entry[]): Entry[] =>
  entries.filter((entry) => wanted.some((one) => compete(entry, one)));

const workOf = (result: SubmissionReport): string => `${result.workDigest} ${rawScoreOf(result)}`;

/** A page only sends back recent stamps, so the oldest are forgotten. */
const MOST_STAMPS = 2000;

export function shownStates(): ShownStates {
  const states = new Map<string, Omit<Shown, "result"> & { id: string; work: string }>();
  function stampOf({ result, entries, holders }: Shown): string {
    const [{ id }, work] = [result, workOf(result)];
    const stamp = digestOf(JSON.stringify([id, work, entries.map(keyOf).sort(), [...holders]]));
    states.delete(stamp);
    states.set(stamp, { id, work, entries, holders });
    if (states.size > MOST_STAMPS) states.delete(states.keys().next().value ?? "");
    return stamp;
  }
  return {
    stampOf,
    assertSeen(stamp, { result, entries, holders }, wanted) {
      const seen = states.get(stamp);
      if (seen?.id !== result.id || seen.work !== workOf(result)) {
        throw new Outdated("This student's work or automatic marks have changed since you looked. Look again.");
      }
      // A marker can only give a new deduction by its own key or button, so they have seen its definition.
      const isNewDefinition = ({ student, subject }: Entry): boolean =>
        student === WHOLE_CLASS &&
        ![...seen.entries, ...wanted].some((one) => one.student === student && one.subject === subject);
      const unseen = competingWith(xorBy(seen.entries, entries, keyOf), wanted).filter(
        (entry) => !isNewDefinition(entry),
      );
      if (unseen.length > 0) throw new Outdated(`${describe(unseen, entries)} Check that, and try again.`);
      const deleted = wanted.filter(({ student, kind }) => student === WHOLE_CLASS && kind === "none");
      if (deleted.some(({ subject }) => (holders.get(subject) ?? 0) > (seen.holders.get(subject) ?? 0))) {
        throw new Outdated("Since you looked, more students have been given this deduction.");
      }
    },
    stampAfter(stamp, now, { removed, added }) {
      const seen = states.get(stamp);
      if (seen?.id !== now.result.id) return undefined;
      return stampOf({ ...now, entries: [...differenceBy(seen.entries, removed, keyOf), ...added] });
    },
  };
}

function describe(unseen: readonly Entry[], now: readonly Entry[]): string {
  const deductions = standing(now.filter(({ student }) => student === WHOLE_CLASS));
  const sentences = uniq(unseen.filter((one) => now.includes(one)).map((one) => `"${sentenceOf(one, deductions)}"`));
  const markers = listOf(uniq(unseen.map(({ marker }) => marker)));
  return `Since you looked, ${markers} ${sentences.length > 0 ? `saved ${listOf(sentences)}` : "took a decision back"}.`;
}
