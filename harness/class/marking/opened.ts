/** What the page needs to show one student, and to offer the decisions that apply. */
import { pick } from "es-toolkit";
import { shownVersion } from "../../views/pages/contents.ts";
import type { Opened, ShownRow } from "../../views/pages/marking.ts";
import { releasableHolds } from "../decisions/apply.ts";
import { disagree, standing } from "../decisions/conflicts.ts";
import { type Decision, find } from "../decisions/decision.ts";
import type { Entry } from "../decisions/read.ts";
import { stampToConfirm } from "../decisions/review.ts";
import { situationOf, type Terms } from "../results/decided.ts";
import { sentenceOf } from "./sentence.ts";
import type { StudentMarking } from "./tally.ts";

export function openedOf(
  { result, deducted }: StudentMarking,
  entries: readonly Entry[],
  deductions: readonly Decision[],
  decisions: readonly Decision[],
  terms: Terms,
): Omit<Opened, "stamp"> {
  const { found, circumstances, offered } = situationOf(result, decisions, terms);
  const stands = standing(entries);
  const shown = (entry: Entry): ShownRow => {
    const isDisputed = stands.some((other) => disagree(other, entry));
    return {
      cells: pick(entry.written, ["decision", "item", "value", "reason"]),
      marker: entry.marker,
      summary: sentenceOf(entry, deductions),
      state: !stands.includes(entry) ? "overruled" : isDisputed ? "in conflict" : "in force",
    };
  };
  const isOpen = !find(decisions, "final-mark");
  return {
    work: { ...result, versions: result.versions?.slice(0, 1) },
    rows: entries.map(shown),
    deducted,
    canRelease:
      isOpen &&
      found.items.length > 0 &&
      !find(decisions, "release") &&
      releasableHolds(found, circumstances).length > 0,
    hasDueDate: isOpen && terms.policy?.due !== undefined,
    toConfirm: stampToConfirm(found, result.decisions ?? [], circumstances),
    versions: offered.flatMap(shownVersion),
  };
}
