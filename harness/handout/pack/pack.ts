import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { describeFault } from "../../assignment/faults.ts";
import { InputError } from "../../errors.ts";
import { withGrader } from "../../grading/grader.ts";
import { readSubmission } from "../../intake/single.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Work } from "../../languages/work.ts";
import { sayIfUnconfined } from "../../sandbox/notice.ts";
import { checkOutputPath, wayDown } from "../../text/paths.ts";
import { type FileContents, pathsAt, readFiles } from "../files.ts";
import { tryWork } from "./trial-run.ts";
import { compiledCodeFor, readWorkingCopy, type WorkingCopy } from "./working-copy.ts";

interface Packed {
  paths: string[];
  notes: string[];
  /** What would get the work held, or cost it a whole part. */
  warnings: string[];
}

export const archiveName = ({ name, handIn }: Assignment): string => handIn?.archive ?? `${name}.zip`;

/** Writes the archive even when there are warnings: a deadline may be near. */
export async function pack(
  assignment: Assignment,
  folder: string,
  archive: string,
  added: readonly string[],
): Promise<Packed> {
  const copy = await readWorkingCopy(assignment, folder);
  checkDestination(archive);
  const extras = readFiles(
    folder,
    added.flatMap((path) => pathsAt(folder, addedPath(folder, path))),
  );
  const { uses, faults, output } = await tryWork(assignment, copy.work);
  const notes: string[] = [];
  const documents = new Map(copy.documents);
  const files: FileContents = { ...extras, ...(await compiledCodeFor(uses.unresolved, folder)) };
  delete files[wayDown(resolve(folder), resolve(archive)) ?? ""];
  if (output) {
    // Only a file of that very name is replaced, and only by the output of a run that came to its end.
    const earlier = documents.get(output.name);
    const path = earlier && posix.basename(earlier) === output.name ? earlier : output.name;
    if (output.isWhole) {
      writeFileSync(join(folder, path), output.text);
      documents.set(output.name, path);
      notes.push(`${path} was written afresh by running your program.`);
    } else if (earlier) notes.push(`${earlier} is as it was, since your program did not run to its end.`);
    else files[output.name] = output.text;
  }
  for (const path of documents.values()) files[posix.basename(path)] = readFileSync(join(folder, path));

  const { work } = copy;
  // What a file that does not compile would use cannot be told.
  const isBroken = faults.some(({ kind, place }) => kind === "unbuilt" && place);
  const used = work.files.filter(({ path }) => isBroken || uses.files.some((file) => file.path === path));
  const { paths, isWhole, holds } = await writeArchive(assignment, copy, archive, files, layOut(used, work));
  const leftOut = isWhole ? [] : work.files.filter((file) => !used.includes(file) && !(file.path in extras));
  if (isWhole) notes.push("All of your files were packed, since the work loses marks with its sources alone.");
  const doubts = [...copy.holds, ...(copy.review?.(uses).holds ?? []), ...copy.unwritten];
  return {
    paths,
    notes: [...leftOut.map(({ path }) => `${path} was left out, since the work does not use it.`), ...notes],
    warnings: [
      ...holds.map((hold) => `This would be held, with no mark. ${hold}`),
      ...doubts.filter((doubt) => !holds.includes(doubt)),
      ...new Set(faults.map(describeFault)),
    ],
  };
}

/**
 * Packs `sources` beside `others`, and grades that. A program may also read a file or load a class by its name, which
 * no compiler sees: so if the folder does better than the archive, the whole folder is packed.
 */
function writeArchive(
  assignment: Assignment,
  copy: WorkingCopy,
  archive: string,
  others: FileContents,
  sources: FileContents,
): Promise<{ paths: string[]; isWhole: boolean; holds: string[] }> {
  return withGrader(assignment, { cases: "public", isolation: "if-available" }, async (grader) => {
    sayIfUnconfined(grader.isolation);
    const write = async (files: FileContents, isWhole: boolean) => {
      writeFileSync(archive, await zip(files));
      const { status, reasons, items } = (await grader.grade(readSubmission(archive, assignment))).report;
      return { paths: Object.keys(files).sort(), isWhole, holds: status === "held" ? reasons : [], items };
    };
    const packed = await write({ ...sources, ...others }, false);
    if (packed.items.every(({ score, maxScore }) => score === maxScore)) return packed;
    const { report } = await grader.grade({ id: "", student: {}, open: async () => copy });
    const doesBetter = report.items.some(({ score }, i) => score > (packed.items[i]?.score ?? 0));
    return doesBetter ? write({ ...(await allFilesOf(copy.work)), ...others }, true) : packed;
  });
}

/** Less a kit's public cases. */
async function allFilesOf({ files, data = [] }: Work): Promise<FileContents> {
  const all: FileContents = Object.fromEntries(files.map(({ path, text }) => [path, text]));
  for (const { path, read } of data.filter((file) => !file.path.startsWith("public/")))
    all[path] = (await read()) ?? "";
  return all;
}

function checkDestination(archive: string): void {
  if (!/\.(zip|jar)$/i.test(archive)) throw new InputError(`${archive}: the archive's name must end in .zip or .jar.`);
  checkOutputPath(archive);
}

function addedPath(folder: string, path: string): string {
  if (!existsSync(path)) throw new InputError(`${path}: there is no such file or folder.`);
  const way = wayDown(resolve(folder), resolve(path));
  if (!way) throw new InputError(`${path}: only something inside ${resolve(folder)} can be added.`);
  return way;
}

function layOut(sources: readonly SourceFile[], { language }: Work): FileContents {
  const paths = languageOf(language).packedPaths(sources);
  return Object.fromEntries(sources.map(({ text }, i) => [paths[i], text]));
}

function zip(files: FileContents): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith("/")) archive.addEmptyDirectory(path);
    else archive.addBuffer(Buffer.from(content), path);
  }
  archive.end();
  return buffer(archive.outputStream);
}
