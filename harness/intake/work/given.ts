/** Supplied files replace the student's copies. That costs marks only if the work relies on changes to them. */

import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { sourceName } from "../../languages/source-names.ts";
import { withoutComments } from "../../languages/text-syntax.ts";
import { listOrigins, type ScannedFile } from "./scanned-file.ts";

const TOKEN = /"(?:\\.|[^"\\\n])*"|[\p{L}\p{N}_$-]+|\S/gu;

const stemOf = ({ path }: SourceFile): string => sourceName(path)?.stem ?? "";

/** Holds to apply if any test fails. `replaced` are the student's copies, and `used` is the rest of the work. */
export function holdsForChangedGiven(
  replaced: readonly ScannedFile[],
  used: readonly ScannedFile[],
  { supplied, tests }: Assignment,
): string[] {
  if (!tests || !replaced[0]) return [];
  const { syntax } = languageOf(replaced[0].language);
  const tokensOf = (text: string): string[] => withoutComments(text, syntax).match(TOKEN) ?? [];
  // An editor may have put the file into a package of its own.
  const codeOf = (text: string): string =>
    tokensOf(text)
      .join("")
      .replace(syntax.packageLine ?? "", "");
  const given = Object.values(supplied).flat();
  const running = new Set<SourceFile>([...used, ...tests.public, ...tests.hidden]);
  for (const { text } of running) {
    const words = new Set(tokensOf(text).flatMap((token) => [token, ...token.split(/["/.-]/)]));
    for (const file of given) if (words.has(stemOf(file))) running.add(file);
  }
  const changed = replaced.filter((copy) => {
    const ours = given.filter((file) => running.has(file) && sameName(stemOf(file), copy.name));
    return ours.length > 0 && !ours.some(({ text }) => codeOf(text) === codeOf(copy.text));
  });
  const names = listOrigins(changed);
  return changed.length > 0
    ? [`The work changes ${names}, which was given. The marks so far are with the original, and may be lower for that.`]
    : [];
}
