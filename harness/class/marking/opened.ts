/** What the page needs to show one student, and to offer the decisions that apply. */
import { pick } from "es-toolkit";
import { rawScoreOf, type SubmissionReport } from "../../grading/report.ts";
import type { Opened, ShownRow } from "../../views/pages/marking.ts";
import { releasableHolds } from "../decisions/apply.ts";
import { disagree, standing } from "../decisions/conflicts.ts";
import { type Decision, find, summarize } from "../decisions/decision.ts";
import type { Entry } from "../decisions/read.ts";
import { STILL_APPLIES, stampOf } from "../decisions/review.ts";
import { situationOf, type Terms } from "../results/decided.ts";
import { digestOf } from "../results/names.ts";
import type { Marked } from "./tally.ts";

/** Changes when the work or the rows do, so that nobody overrules what they have not seen. */
export const stampFor = ({ workDigest }: SubmissionReport, entries: readonly Entry[]): string =>
  digestOf(
    JSON.stringify([workDigest, entries.map(({ marker, written }) => JSON.stringify([marker, written])).sort()]),
  );

export function openedOf(
  { result, deducted }: Marked,
  entries: readonly Entry[],
  decisions: readonly Decision[],
  terms: Terms,
): Opened {
  const { found, circumstances, offered } = situationOf(result, decisions, terms);
  const stands = standing(entries);
  const shown = (entry: Entry): ShownRow => {
    const isDisputed = stands.some((other) => disagree(other, entry));
    const filled = decisions.find(({ kind, subject }) => kind === "deduct" && subject === entry.subject);
    return {
      cells: pick(entry.written, ["decision", "item", "value", "reason"]),
      marker: entry.marker,
      summary: summarize(entry.kind === "deduct" && filled ? filled : entry),
      state: !stands.includes(entry) ? "overruled" : isDisputed ? "in conflict" : "in force",
    };
  };
  const isOpen = !find(decisions, "final-mark");
  return {
    work: { ...result, versions: result.versions?.slice(0, 1) },
    stamp: stampFor(result, entries),
    rows: entries.map(shown),
    deducted,
    canRelease:
      isOpen &&
      found.items.length > 0 &&
      !find(decisions, "release") &&
      releasableHolds(found, circumstances).length > 0,
    hasDueDate: isOpen && terms.policy?.due !== undefined,
    toConfirm: result.flags?.some((flag) => flag.includes(STILL_APPLIES)) ? stampOf(found, circumstances) : undefined,
    versions: offered.flatMap(({ files, result: version }) =>
      files ? { files, rawScore: rawScoreOf(version), sources: version.sources } : [],
    ),
  };
}
