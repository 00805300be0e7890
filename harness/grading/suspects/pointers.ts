/** Turns the fixes that were found into lines for the student, and a near miss for staff. */
import { uniqBy } from "es-toolkit";
import type { Place } from "../../assignment/plugin/types.ts";
import { cut } from "../../text/cut.ts";
import { groupBy } from "../../text/group-by.ts";
import { listOf } from "../../text/lists.ts";
import { chargedAmong, type Wrong } from "../case-result.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Explanation } from "../diagnose/explain.ts";
import type { MarkedWork } from "../mark-work.ts";
import { type Clue, type Marking, type NearMiss, rawScoreOf } from "../report/marking.ts";
import { beforeAndAfter, distinct, type Edit, linesOf, placeOf } from "./edits.ts";
import { isWording, misprintsMendedBy } from "./wording.ts";

export interface Fix {
  part: string;
  edits: readonly Edit[];
  /** "borrowed" edits come from a right solution and may be large. */
  kind: "small" | "borrowed";
  /** It leaves some failures. */
  isPartial?: boolean;
  /** It rests on few checks. */
  isThin?: boolean;
}

const LONGEST_LINE = 200;
const COUNTS = ["One", "Two", "Three", "Four"];

const countOf = (wrongs: readonly Wrong[]): number => chargedAmong(wrongs).length || wrongs.length;

/** `after` is the work with the changes made. */
export function withFixes(
  marked: MarkedWork,
  fixes: readonly Fix[],
  after: MarkedWork,
  open: readonly { explanation: Explanation }[],
): Marking {
  const { work, builtWork, marking } = marked;
  const fixOf = (part: string): Fix | undefined => fixes.find((fix) => fix.part === part);
  const generated = open.flatMap(({ explanation }) =>
    marked.explanations.includes(explanation) || !fixOf(explanation.part) ? [] : explanation,
  );
  const explanations = [
    ...marked.explanations.map((one) => (fixOf(one.part) ? withoutFixed(one, marked, after) : one)),
    ...generated,
  ];
  const located = explanations.flatMap((explanation) => {
    const fix = fixOf(explanation.part);
    return fix ? { explanation, fix } : [];
  });
  const sameSlips = groupBy(located, ({ fix: { edits } }) => JSON.stringify(edits.map(({ from, to }) => [from, to])));
  const pointers = [...sameSlips.values()].map((same) => {
    const [{ fix, explanation }] = same;
    const edits = [...new Set(same.flatMap((one) => one.fix.edits))];
    const lines = linesOf(edits, work);
    const parts = same.map((one) => one.explanation);
    const misprints = edits
      .filter(isWording)
      .map((edit) => `The text on line ${placeOf(edit, work).line} ${listOf(misprintsMendedBy(edit), 3)}.`);
    const isAll =
      !fix.isPartial && parts.every(({ named }) => named.length === 0) && explanations.length === parts.length;
    const failures = failuresInWords(parts, isAll, generated.includes(explanation));
    const claim = fix.isPartial && edits.every(isWording) ? [] : [claimOf({ ...fix, edits }, lines, failures)];
    const isLeft = fix.isPartial && after.explanations.some(({ part }) => part === fix.part);
    const text = [...misprints, ...claim, ...(isLeft ? ["Other checks fail even then."] : [])].join(" ");
    return { parts: parts.map(({ part }) => part), lines, title: `Look at ${inWords(lines)}`, text };
  });

  const {
    diagnoses,
    failures,
    clues: found = [],
  } = diagnose(builtWork.assignment, explanations, marked.lost, pointers);
  const unbuilt = fixes.flatMap((fix) => punctuationClue(fix, marked, after) ?? []);
  const clues = [...uniqBy(unbuilt, ({ title }) => title), ...found];
  const suspects = distinct(clues.flatMap(({ lines = [] }) => lines));
  return {
    ...marking,
    diagnoses,
    failures,
    clues: clues.length > 0 ? clues : undefined,
    suspects: suspects.length > 0 ? suspects : undefined,
    nearMiss: nearMissOf(fixes, marked, after),
  };
}

function nearMissOf(fixes: readonly Fix[], { work, marking }: MarkedWork, after: MarkedWork): NearMiss | undefined {
  const score = rawScoreOf(after.marking);
  if (score <= rawScoreOf(marking) || fixes.some(({ kind, isPartial }) => kind !== "small" || isPartial))
    return undefined;
  const all = new Set(fixes.flatMap(({ edits }) => edits.filter(({ isFollowing }) => !isFollowing)));
  const changes = [...groupBy(all, (edit) => JSON.stringify(placeOf(edit, work))).values()].map((edits) => {
    const { from, to } = beforeAndAfter(edits, work);
    const { movedTo } = edits[0];
    const shown = { from: cut(from, LONGEST_LINE), to: cut(movedTo ? from : to, LONGEST_LINE), movedTo };
    return { ...placeOf(edits[0], work), ...shown };
  });
  return { changes, score, restsOnFewChecks: fixes.some(({ isThin }) => isThin) || undefined };
}

/** A brace in the wrong place may compile too, so its line is shown only if the part is then right. */
function punctuationClue(
  { part, edits }: Fix,
  { work, builtWork, lost }: MarkedWork,
  after: MarkedWork,
): Clue | undefined {
  const { message } = builtWork.build.unbuilt[part] ?? {};
  const example = lost.find((failure) => message && failure.example?.fault?.message === message)?.example;
  if (!example || after.explanations.some((one) => one.part === part)) return undefined;
  const lines = linesOf(edits, work);
  const text =
    "Some punctuation is missing or stray there, or just after. With that fixed, it passes its public cases.";
  return { parts: [part], lines, title: `Look at ${inWords(lines)}`, text, example };
}

/** A known mistake that the same change removes was a part of this slip, and is not named. */
function withoutFixed(explanation: Explanation, before: MarkedWork, after: MarkedWork): Explanation {
  const { part } = explanation;
  const left = after.explanations.find((one) => one.part === part)?.named ?? [];
  const named = explanation.named.filter(({ mistake }) => left.some((one) => one.mistake.id === mistake.id));
  const later = after.suiteResult.publicResults().filter((one) => one.part === part);
  const earlier = before.suiteResult.publicResults().filter((one) => one.part === part);
  const fixed = earlier.flatMap(({ findings }, i) =>
    findings.filter(
      (finding, question): finding is Wrong =>
        finding.kind === "wrong" && later[i]?.findings[question]?.kind !== "wrong",
    ),
  );
  return { ...explanation, named, rest: fixed.length > 0 ? fixed : explanation.rest };
}

function inWords(places: readonly Place[]): string {
  const files = [...groupBy(places, ({ file }) => file)].map(
    ([file, own]) => `line${own.length > 1 ? "s" : ""} ${listOf(own.map(({ line }) => String(line)))} of ${file}`,
  );
  return files.join(", and ");
}

function failuresInWords(parts: readonly Explanation[], isAll: boolean, areGenerated: boolean): string {
  const count = countOf(parts.flatMap(({ rest }) => rest));
  const quantity = isAll
    ? (["the", "both"][count - 1] ?? `all ${count.toLocaleString("en-US")}`)
    : count.toLocaleString("en-US");
  const plural = count === 1 ? "" : "s";
  return areGenerated
    ? `${quantity} input${plural} found to fail`
    : `${quantity} failed check${plural} in the public cases`;
}

function claimOf({ kind, edits, isThin }: Fix, lines: readonly Place[], failures: string): string {
  const count = edits.filter(({ isFollowing }) => !isFollowing).length;
  const claim =
    kind === "borrowed"
      ? `Changing ${lines.length > 1 ? "those lines" : "that line"}, or adding code next to ${lines.length > 1 ? "them" : "it"}, is enough to fix ${failures}.`
      : count === 1
        ? `One small change there fixes ${failures}, and breaks no other.`
        : `${COUNTS[count - 1] ?? "A few"} small changes there fix ${failures}, and break no other.`;
  return isThin
    ? `${claim} That is too few checks to prove that the mistake is there, so read the line before you change it.`
    : claim;
}
