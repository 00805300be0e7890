/** Divides a solution into the files that students write and the files that they are given. */
import { readFileSync } from "node:fs";
import { basename, posix } from "node:path";
import type { Part } from "../../assignment/assignment.ts";
import { sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { sourceName } from "../../languages/source-names.ts";
import type { UsedEntry } from "../../languages/survey.ts";
import { compareText, sameText } from "../../text/compare.ts";
import { type DiskFile, type DiskSource, sourcesAmong } from "./disk-files.ts";
import { idFor } from "./drafts.ts";

const areNamesakes = (a: DiskFile, b: DiskFile): boolean =>
  a.real !== b.real && sameName(sourceName(a.path)?.stem ?? "", sourceName(b.path)?.stem ?? "");

/** Unused classes named like a used one, such as its buggy version. They would look like a second copy. */
export const strayNamesakes = (solution: readonly DiskSource[], reached: readonly DiskSource[]): DiskSource[] =>
  solution.filter(
    (source) =>
      languageOf(source.language).isNamedForClass &&
      !reached.includes(source) &&
      reached.some((other) => areNamesakes(source, other)),
  );

/** The files that match the starter's. A supplied file replaces all files of its name, so that must be unique. */
export function givenSources(solution: readonly DiskSource[], starter: readonly DiskFile[]): DiskSource[] {
  const sources = sourcesAmong(starter);
  return solution.filter(
    (source) =>
      sources.some(({ path, text }) => basename(path) === basename(source.path) && sameText(text, source.text)) &&
      !solution.some((other) => areNamesakes(source, other)),
  );
}

/** The data files that match the starter's and are named in the code. */
export const givenData = (
  solution: readonly DiskFile[],
  starter: readonly DiskFile[],
  code: readonly DiskSource[],
): DiskFile[] =>
  solution.filter(
    (file) =>
      !sourceName(file.path) &&
      code.some(({ text }) => text.includes(basename(file.path))) &&
      starter.some(({ path, real }) => path === file.path && readFileSync(real).equals(readFileSync(file.real))),
  );

export function partsFor(entries: readonly UsedEntry[], solution: readonly DiskSource[]): Part[] {
  const parts = new Map<string, Part>();
  for (const { name: entry, path, isIndex, location } of entries) {
    const namesakes = solution.filter(
      (other) => other.path !== path && sameName(sourceName(other.path)?.stem ?? "", entry),
    );
    const folder = isIndex || namesakes.length > 0 ? folderApart(path, namesakes) : undefined;
    const title = posix.join(folder ?? "", entry);
    const id = idFor(title) || "part";
    const isTaken = [...parts.values()].some((part) => part.id === id);
    if (!parts.has(title))
      parts.set(title, { id: isTaken ? `${id}-${parts.size}` : id, title, entry, folder, location });
  }
  return [...parts.values()].sort((a, b) => compareText(a.title, b.title));
}

/** The shortest folder suffix that distinguishes a file from `others`. A student's root folder may have any name. */
function folderApart(path: string, others: readonly DiskSource[]): string {
  const steps = path
    .replace(/^src\//, "")
    .split("/")
    .slice(0, -1);
  const ends = steps.map((_, i) => steps.slice(-1 - i).join("/"));
  return (
    ends.find((end) => !others.some((other) => `/${posix.dirname(other.path)}`.endsWith(`/${end}`))) ?? steps.join("/")
  );
}
