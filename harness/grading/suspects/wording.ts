/** A misspelt word often hides a fault of logic, so the wording is mended first. */

import { once, sumBy } from "es-toolkit";
import type { Finding } from "../../assignment/plugin/types.ts";
import { breaks } from "../case-result.ts";
import type { Change } from "./changes/changes.ts";
import { type Misprint, stretchesIn, WORDING } from "./changes/wording.ts";
import { type Edit, overlaps } from "./edits.ts";
import { answerOf, type Prober } from "./prober.ts";

const MOST_PROBES = 10;
const MOST_ANSWERS = 10;

const comparisonsIn = (findings: readonly Finding[]): { expected: string; actual: string }[] =>
  findings
    .filter((finding) => finding.kind === "wrong")
    .slice(0, MOST_ANSWERS)
    .flatMap(({ explain }) => explain().comparison ?? []);

/** The whole line, or all that follows a prompt on it. */
const endsAsPhrase = (line: string, text: string): boolean =>
  /\p{L}/u.test(text) && line.endsWith(text) && /(^|[:?>] ?)$/.test(line.slice(0, -text.length));

/** How many characters of the first wrong answers are in words that are not as expected. */
function distanceOf(findings: readonly Finding[]): number {
  const stretches = comparisonsIn(findings).flatMap(({ expected, actual }) => stretchesIn(expected, actual));
  return sumBy(stretches, ({ wrong, right }) => wrong.length + right.length);
}

/** Its digits, and the marks of its places for values. */
const valuesIn = (text: string): string => text.match(/[\d{}]/g)?.join("") ?? "";

/** The changes to literals that bring every output which they alter closer to the right one. */
export async function mendWording(prober: Prober, changes: readonly Change[]): Promise<Edit[]> {
  const probes = prober.probes.filter(({ check }) => check.kind !== "calls").slice(0, MOST_PROBES);
  const made: Edit[] = [];
  async function helps(change: Change): Promise<boolean> {
    let gain = 0;
    for (const probe of probes) {
      const [before = [], after] = [
        await prober.findingsOn(probe, made),
        await prober.findingsOn(probe, [...made, change]),
      ];
      if (!after || breaks(before, after)) return false;
      const isSame = after.every((finding, i) => answerOf(finding) === answerOf(before[i]));
      const closer = isSame ? 0 : distanceOf(before) - distanceOf(after);
      if (!isSame && closer <= 0) return false;
      gain += closer;
    }
    return gain > 0;
  }
  const dueLines = once(() =>
    probes.flatMap(({ findings }) => comparisonsIn(findings)).flatMap(({ expected }) => expected.split("\n")),
  );
  // A value that is put in a literal is an answer. A text that some case does call for is only printed at the wrong time.
  const isMisworded = ({ from, to }: Change): boolean =>
    valuesIn(from) === valuesIn(to) && (to.includes(from) || !dueLines().some((line) => endsAsPhrase(line, from)));
  for (const change of changes.filter((one) => isWording(one) && isMisworded(one))) {
    if (!prober.isOver && !overlaps([...made, change]) && (await helps(change))) made.push(change);
  }
  return made;
}

export const isWording = (edit: Edit): boolean => "slip" in edit && edit.slip === WORDING;

/** Its escapes stay as the student typed them. */
const quoted = (source: string): string => JSON.stringify(source).replaceAll("\\\\", "\\");

/** Those that only spaces part are one phrase. */
function phrasesAmong(stretches: readonly Misprint[]): Misprint[] {
  const phrases: Misprint[] = [];
  for (const next of stretches) {
    const last = phrases.at(-1);
    const gap = last && next.before.slice(last.before.length + last.wrong.length);
    if (!last || gap?.trim()) phrases.push({ ...next });
    else Object.assign(last, { wrong: last.wrong + gap + next.wrong, right: last.right + gap + next.right });
  }
  return phrases;
}

/** The right words are in the public cases, so they may be told. */
export const misprintsMendedBy = ({ from, to }: Edit): string[] =>
  phrasesAmong(stretchesIn(to, from)).map(({ wrong, right }) => {
    if (!wrong || !right) return `${wrong ? "has an extra" : "lacks"} ${quoted(wrong || right)}`;
    return `has ${quoted(wrong)} in place of ${quoted(right)}`;
  });
