/** What the students write of a solution, and what they are given. */
import { readFileSync } from "node:fs";
import { basename, posix } from "node:path";
import type { Part } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { sourceName } from "../../languages/source-names.ts";
import type { UsedEntry } from "../../languages/survey.ts";
import { compareText, sameText } from "../../text/compare.ts";
import { type Brought, type BroughtSource, sourcesAmong } from "./brought.ts";
import { idFor } from "./drafts.ts";

const areNamesakes = (a: Brought, b: Brought): boolean =>
  a.real !== b.real && sameName(sourceName(a.path)?.stem ?? "", sourceName(b.path)?.stem ?? "");

/** Another class of the same name, such as the faulty version of a repaired one, would pass for a second copy of it. */
export const strayNamesakes = (
  solution: readonly BroughtSource[],
  reached: readonly BroughtSource[],
): BroughtSource[] =>
  solution.filter(
    (source) =>
      languageOf(source.language).isNamedForClass &&
      !reached.includes(source) &&
      reached.some((other) => areNamesakes(source, other)),
  );

/** Those that the starter has already. A supplied file replaces all of its name, so none may share that with another. */
export function givenSources(solution: readonly BroughtSource[], starter: readonly Brought[]): BroughtSource[] {
  const sources = sourcesAmong(starter);
  return solution.filter(
    (source) =>
      sources.some(({ path, text }) => basename(path) === basename(source.path) && sameText(text, source.text)) &&
      !solution.some((other) => areNamesakes(source, other)),
  );
}

/** The same for the files that are not code, where some code names them. */
export const givenData = (
  solution: readonly Brought[],
  starter: readonly Brought[],
  code: readonly BroughtSource[],
): Brought[] =>
  solution.filter(
    (file) =>
      !sourceName(file.path) &&
      code.some(({ text }) => text.includes(basename(file.path))) &&
      starter.some(({ path, real }) => path === file.path && readFileSync(real).equals(readFileSync(file.real))),
  );

export function partsFor(entries: readonly UsedEntry[], solution: readonly BroughtSource[]): Part[] {
  const parts = new Map<string, Part>();
  for (const { name: entry, path, isIndex } of entries) {
    const namesakes = solution.filter(
      (other) => other.path !== path && sameName(sourceName(other.path)?.stem ?? "", entry),
    );
    const folder = isIndex || namesakes.length > 0 ? folderApart(path, namesakes) : undefined;
    const title = posix.join(folder ?? "", entry);
    const id = idFor(title) || "part";
    const isTaken = [...parts.values()].some((part) => part.id === id);
    if (!parts.has(title)) parts.set(title, { id: isTaken ? `${id}-${parts.size}` : id, title, entry, folder });
  }
  return [...parts.values()].sort((a, b) => compareText(a.title, b.title));
}

/** The shortest end of a file's folder that none of the others' has. Students may call the project's own anything. */
function folderApart(path: string, others: readonly BroughtSource[]): string {
  const steps = path
    .replace(/^src\//, "")
    .split("/")
    .slice(0, -1);
  const ends = steps.map((_, i) => steps.slice(-1 - i).join("/"));
  return (
    ends.find((end) => !others.some((other) => `/${posix.dirname(other.path)}`.endsWith(`/${end}`))) ?? steps.join("/")
  );
}
