import type { Assignment } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { sourceName } from "../../languages/source-names.ts";
import { sameText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { LIMITS, OverLimit } from "../files/limits.ts";
import { listOrigins, type ScannedFile } from "./scanned-file.ts";

/** Drops tests, old versions, build output and supplied files (`replaced`, if edited). Throws OverLimit. */
export function ownSources(
  handed: ScannedFile[],
  assignment: Assignment,
  notes: string[],
): { sources: ScannedFile[]; replaced: ScannedFile[] } {
  const sources = handed.filter((source) => !isTest(source, handed, assignment));
  const namesakes = groupBy(sources, (source) => source.name.toLowerCase());
  if ([...namesakes.values()].some((all) => all.length > LIMITS.namesakes.most)) throw new OverLimit("namesakes");
  const others = (source: ScannedFile): ScannedFile[] => namesakes.get(source.name.toLowerCase()) ?? [];
  const current = sources.filter((source) => !others(source).some((other) => replaces(other, source)));
  const compiled = new Set(current.filter((source) => others(source).some((other) => compilesTo(other, source))));
  const supplied = new Set(current.filter((source) => !compiled.has(source) && isSupplied(source, assignment)));
  if (compiled.size > 0) notes.push(`Ignored as the output of a build: ${listOrigins(compiled)}.`);
  const isAsGiven = ({ language, text }: ScannedFile): boolean =>
    assignment.supplied[language].some((file) => sameText(file.text, text));
  const changed = new Set([...supplied].filter((source) => !isAsGiven(source)));
  if (changed.size > 0) notes.push(`The grader's own files were used in place of ${listOrigins(changed)}.`);
  return {
    sources: current.filter((source) => !compiled.has(source) && !supplied.has(source)),
    replaced: [...changed],
  };
}

/** A copy of one of the assignment's tests, or a test with the same name as the file that it tests. */
function isTest(source: ScannedFile, all: readonly ScannedFile[], { tests, parts }: Assignment): boolean {
  if (!tests) return false;
  const { isTest: looksLikeTest } = languageOf(source.language).unitTests;
  // The tests may compare the work with a solution among their helpers, which the work may equal.
  const isAskedFor = parts.some(({ entry }) => sameName(entry, source.name)) && !looksLikeTest(source.text);
  if (!isAskedFor && tests.public.some((file) => sameText(file.text, source.text))) return true;
  return (
    looksLikeTest(source.text) && all.some(({ name, text }) => sameName(name, source.name) && !looksLikeTest(text))
  );
}

const replaces = (newer: ScannedFile, older: ScannedFile): boolean => newer.layer < older.layer && !newer.untouched;

function compilesTo(original: ScannedFile, output: ScannedFile): boolean {
  const { buildsInto } = languageOf(original.language);
  if (buildsInto?.name !== output.language || original.layer !== output.layer || original.untouched) return false;
  return buildsInto.isOutput(original, output);
}

/** A script's "entry.ts" is not the supplied "Entry.ts", but Java's "entry.java" is if it declares that class. */
function isSupplied(source: ScannedFile, assignment: Assignment): boolean {
  return assignment.supplied[source.language].some((file) => {
    const stem = sourceName(file.path)?.stem ?? "";
    return (
      source.name === stem ||
      (languageOf(source.language).isNamedForClass && sameName(source.name, stem) && source.declares.includes(stem))
    );
  });
}
