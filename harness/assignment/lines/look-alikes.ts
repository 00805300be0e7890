import { codePoint } from "../../text/printable.ts";

/** Cyrillic and Greek letters, and a word processor's punctuation, each before the character that it looks like. */
const PAIRS = "аaеeоoрpсcуyхxіiјjѕsАAВBЕEКKМMНHОOРPСCТTХXІIοoνvΑAΒBΕEΖZΗHΙIΚKΜMΝNΟOΡPΤTΥYΧXıi‘'’'´'`'“\"”\"–-—-−-‐-×x";
const PLAIN = new Map(PAIRS.match(/../gu)?.map(([odd, plain]) => [odd, plain]));

const looksOf = (letter: string): string => PLAIN.get(letter) ?? letter.normalize("NFKC");

/** Names the first difference, if the texts differ only in characters that look alike. */
export function lookAlikesIn(expected: string, actual: string): string | undefined {
  const [due, given] = [[...expected], [...actual]];
  if (due.map(looksOf).join("") !== given.map(looksOf).join("")) return undefined;
  const at = due.findIndex((letter, i) => letter !== given[i]);
  const named = (letter = ""): string => `"${letter}" ${codePoint(letter)}`;
  return `characters that look alike: it has ${named(given[at])} in place of ${named(due[at])}`;
}
