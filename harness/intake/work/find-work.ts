import { posix } from "node:path";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import type { LanguageName } from "../../plugin.ts";
import type { Found } from "../submission.ts";
import { compareText } from "../text.ts";
import { describeEntries, describeFinding } from "./describe.ts";
import { findDocument, mayBe } from "./documents.ts";
import { chooseEntries } from "./entries.ts";
import { explainGaps, notAllowed } from "./gaps.ts";
import { followJava } from "./java-helpers.ts";
import { sourceName } from "./names.ts";
import { followScripts } from "./script-helpers.ts";
import { sift } from "./sift.ts";
import { isJava, type LayeredFile, type Source, sourcesAmong } from "./source.ts";
import { Versions } from "./versions.ts";

/** Whether a file of this name needs reading. */
export const isWanted = (name: string, assignment: Assignment): boolean =>
  sourceName(name) !== undefined || assignment.documents.some((document) => mayBe(document, name));

/** `used` is every file that went into the work. */
export function findWork(files: LayeredFile[], assignment: Assignment): Found & { used: LayeredFile[] } {
  const notes: string[] = [];
  const versions = new Versions();
  const sources = sift(sourcesAmong(files, assignment), assignment, notes);
  const entries = chooseEntries(sources, assignment, versions);
  const [first] = entries.values();
  const kin = sources.filter((source) => first && isJava(source) === isJava(first));
  const follow = first && isJava(first) ? followJava : followScripts;
  const lacking = follow([...entries.values()], kin, versions);
  const unused = sources.filter((source) => !versions.used.has(source) && !versions.passedOver.has(source));
  const gaps = explainGaps({ assignment, files, unused, entries, lacking });
  const holds = [...versions.holds, ...gaps.holds];
  notes.push(...gaps.notes);
  if (!first) return { holds, notes, used: [] };

  const language = languageOf([...versions.used.keys()]);
  if (!assignment.languages.includes(language)) {
    const culprit = [...versions.used.keys()].find((source) => source.language === language) ?? first;
    return { holds: [notAllowed(culprit.origin, assignment), ...gaps.holds], notes, used: [] };
  }

  const used: LayeredFile[] = [...versions.used.keys()];
  const documents: Record<string, string> = {};
  for (const document of assignment.documents) {
    const found = findDocument(document, files, assignment, first.path);
    if (!found) {
      if (document.required) holds.push(`No ${document.name} was handed in, and the assignment requires one.`);
      continue;
    }
    documents[document.name] = found.text;
    used.push(found.file);
    if (!["", ".txt", ".md"].some((extension) => posix.basename(found.file.path) === document.name + extension)) {
      notes.push(`${found.file.origin} was taken as the ${document.name}.`);
    }
  }
  for (const part of assignment.parts) {
    if (!entries.has(part)) notes.push(`No source file for ${part.entry} was found, so its marks are lost.`);
  }
  const others = unused.filter((source) => source.layer === 0 && isJava(source) === isJava(first));
  const work = {
    language,
    files: layOut(versions.used, others),
    entries: Object.fromEntries(
      [...entries].map(([part, source]) => [part.id, versions.used.get(source) ?? source.path]),
    ),
    documents,
  };
  return {
    work,
    holds,
    notes: [...describeFinding(used, versions), ...describeEntries(entries, assignment), ...notes],
    used,
  };
}

function languageOf(used: Source[]): LanguageName {
  if (used.some(isJava)) return "java";
  return used.some((source) => source.language === "typescript") ? "typescript" : "javascript";
}

/** A file in use keeps its path against any other that would land there. */
function layOut(used: Map<Source, string>, others: Source[]): SourceFile[] {
  const texts = new Map<string, string>();
  for (const { path, stem, extension, text } of others)
    texts.set(posix.join(posix.dirname(path), stem + extension), text);
  for (const [source, path] of used) texts.set(path, source.text);
  return [...texts].map(([path, text]) => ({ path, text })).sort((a, b) => compareText(a.path, b.path));
}
