import { posix } from "node:path";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { listOf } from "../text.ts";
import { plainStem, sameName } from "./names.ts";
import { scanJava } from "./scan.ts";
import { isJava, type LayeredFile, type Source } from "./source.ts";
import type { Versions } from "./versions.ts";

/** What was unpacked, renamed, decoded and left out. */
export function describeFinding(used: LayeredFile[], versions: Versions): string[] {
  const archives = [...new Set(used.flatMap((file) => file.archive ?? []))];
  const notes = archives.length > 0 ? [`The files were taken from ${listOf(archives)}.`] : [];
  for (const [source, path] of versions.used) {
    if (path !== source.path) notes.push(`${source.origin} was read as ${path}.`);
  }
  for (const { content, origin } of used) {
    if (content.kind === "text" && content.encoding !== "UTF-8")
      notes.push(`${origin} was read as ${content.encoding}.`);
  }
  const ignored = [...versions.passedOver].filter((source) => !versions.used.has(source) && !source.untouched);
  if (ignored.length > 0 && versions.holds.size === 0) {
    notes.push(`Left out, as other copies of what was graded: ${listOf(ignored.map((source) => source.origin))}.`);
  }
  return notes;
}

/** How the entries differ from the starter's in name, folder and package. */
export function describeEntries(entries: Map<Part, Source>, assignment: Assignment): string[] {
  const notes = new Set<string>();
  for (const [{ entry }, source] of entries) {
    if (!sameName(source.name, entry)) notes.add(`${entry} was found in ${source.origin}.`);
    const starter = assignment.starter[source.language].find(({ path }) => sameName(plainStem(path), entry));
    const folder = posix.dirname(source.path);
    if (folder !== posix.dirname(starter?.path ?? "")) {
      notes.add(`The work was found in ${folder === "." ? "the top folder" : `${folder}/`}.`);
    }
    if (isJava(source) && source.packageName !== scanJava(starter?.text ?? "").packageName) {
      notes.add(
        `The work was compiled in ${source.packageName ? `its own package, ${source.packageName}` : "the default package"}.`,
      );
    }
  }
  return [...notes];
}
