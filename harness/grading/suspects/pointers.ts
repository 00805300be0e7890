/** Turns the fixes that were found into lines for the student, and a near miss for staff. */
import { uniqBy } from "es-toolkit";
import type { Place } from "../../assignment/plugin/types.ts";
import { cut } from "../../text/cut.ts";
import { groupBy } from "../../text/group-by.ts";
import { listOf } from "../../text/lists.ts";
import type { Wrong } from "../case-result.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import type { Explanation } from "../diagnose/explain.ts";
import type { MarkedWork } from "../mark-work.ts";
import { type Clue, type Marking, rawScoreOf } from "../report/marking.ts";
import { type Edit, linesOf, placeOf } from "./edits.ts";

export interface Fix {
  part: string;
  edits: Edit[];
}

const LONGEST_LINE = 200;
const COUNTS = ["One", "Two", "Three", "Four"];

/** With fewer checks than these, a change on a line that is right may well fix them all. */
const ENOUGH_CHECKS = { failed: 6, passed: 50 };

const countOf = (wrongs: readonly Wrong[]): number =>
  wrongs.filter(({ groups }) => groups.length > 0).length || wrongs.length;

export const isThinEvidence = ({ rest, passed }: Explanation): boolean =>
  countOf(rest) < ENOUGH_CHECKS.failed && passed < ENOUGH_CHECKS.passed;

const distinct = (places: readonly Place[]): Place[] => uniqBy(places, ({ file, line }) => `${file}:${line}`);

/** `after` is the work with the changes made. */
export function withFixes(marked: MarkedWork, fixes: readonly Fix[], after: MarkedWork): Marking {
  const { work, builtWork, marking } = marked;
  const fixOf = (part: string): Fix | undefined => fixes.find((fix) => fix.part === part);
  const explanations = marked.explanations.map((one) => (fixOf(one.part) ? withoutFixed(one, marked, after) : one));
  const located = explanations.flatMap((explanation) => {
    const fix = fixOf(explanation.part);
    return fix ? { explanation, edits: fix.edits } : [];
  });
  const sameSlips = groupBy(located, ({ edits }) => JSON.stringify(edits.map(({ from, to }) => [from, to])));
  const pointers = [...sameSlips.values()].map((same) => {
    const edits = [...new Set(same.flatMap((one) => one.edits))];
    const lines = distinct(edits.map((edit) => placeOf(edit, work))).sort((a, b) => a.line - b.line);
    const parts = same.map(({ explanation }) => explanation);
    return {
      parts: parts.map(({ part }) => part),
      lines,
      title: `Look at ${inWords(lines)}`,
      text: claimOf(edits, parts, explanations.length),
    };
  });

  const all = new Set(fixes.flatMap(({ edits }) => edits));
  const changes = [...groupBy(all, (edit) => JSON.stringify(placeOf(edit, work))).values()].map((edits) => {
    const { from, to } = linesOf(edits, work);
    return { ...placeOf(edits[0], work), from: cut(from, LONGEST_LINE), to: cut(to, LONGEST_LINE) };
  });
  const score = rawScoreOf(after.marking);
  const nearMiss = score > rawScoreOf(marking) ? { changes, score } : undefined;
  const diagnosed = diagnose(builtWork.assignment, explanations, marked.lost, pointers);
  const unbuilt = fixes.flatMap((fix) => punctuationClue(fix, marked, after) ?? []);
  const clues = [...uniqBy(unbuilt, ({ title }) => title), ...(diagnosed.clues ?? [])];
  const suspects = distinct(clues.flatMap(({ lines = [] }) => lines));
  return { ...marking, ...diagnosed, ...(suspects.length > 0 && { clues, suspects }), nearMiss };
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
  const lines = distinct(edits.map((edit) => placeOf(edit, work)));
  const text =
    "A semicolon, bracket or brace is missing or stray there, or just after. With that fixed, it passes its public cases.";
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
  return { ...explanation, named, rest: fixed };
}

function inWords(places: readonly Place[]): string {
  const files = [...groupBy(places, ({ file }) => file)].map(
    ([file, own]) => `line${own.length > 1 ? "s" : ""} ${listOf(own.map(({ line }) => String(line)))} of ${file}`,
  );
  return files.join(", and ");
}

function claimOf(edits: readonly Edit[], parts: readonly Explanation[], failingParts: number): string {
  const wrongs = parts.flatMap(({ rest }) => rest);
  const count = countOf(wrongs);
  const isAll = parts.every(({ named }) => named.length === 0) && failingParts === parts.length;
  const quantity = isAll
    ? (["the", "both"][count - 1] ?? `all ${count.toLocaleString("en-US")}`)
    : count.toLocaleString("en-US");
  const [subject, breaks] =
    edits.length === 1
      ? ["One small change there fixes", "breaks"]
      : [`${COUNTS[edits.length - 1] ?? "A few"} small changes there fix`, "break"];
  const claim = `${subject} ${quantity} failed check${count === 1 ? "" : "s"} in the public cases, and ${breaks} no other.`;
  return parts.some(isThinEvidence)
    ? `${claim} That is too few checks to prove that the mistake is there, so read the line before you change it.`
    : claim;
}
