import { posix } from "node:path";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { plainStem, sameName } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { listOf } from "../../text/lists.ts";
import type { LayeredFile, ScannedFile } from "./scanned-file.ts";

export function describeReading(used: readonly LayeredFile[]): string[] {
  const archives = [...new Set(used.flatMap((file) => file.archive ?? []))];
  const notes = archives.length > 0 ? [`The files were taken from ${listOf(archives)}.`] : [];
  for (const { content, origin } of used) {
    if (content.kind === "text" && content.encoding !== "UTF-8")
      notes.push(`${origin} was read as ${content.encoding}.`);
  }
  return notes;
}

/** How the entries differ from the starter's in name, folder and package. */
export function describeEntries(entries: Map<Part, ScannedFile>, assignment: Assignment): string[] {
  const notes = new Set<string>();
  for (const [{ entry }, source] of entries) {
    if (!sameName(source.name, entry)) notes.add(`${entry} was found in ${source.origin}.`);
    const starter = assignment.starter[source.language].find(({ path }) => sameName(plainStem(path), entry));
    if (!starter && assignment.tests) continue;
    const folder = posix.dirname(source.path);
    const given = posix.dirname(starter?.path ?? "");
    if (folder !== given && folder !== posix.join(assignment.layout?.solution ?? ".", given)) {
      notes.add(`The work was found in ${folder === "." ? "the top folder" : `${folder}/`}.`);
    }
    if (source.packageName !== languageOf(source.language).scan(starter?.text ?? "").packageName) {
      notes.add(
        `The work was compiled in ${source.packageName ? `its own package, ${source.packageName}` : "the default package"}.`,
      );
    }
  }
  return [...notes];
}
