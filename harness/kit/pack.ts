import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Assignment, SourceFile } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import { readSubmission } from "../intake/single.ts";
import { scanJava } from "../intake/work/scan.ts";
import { describeFault } from "../report/feedback.ts";
import { type Files, pathsAt, readFiles, wayDown } from "./files.ts";
import { rehearse } from "./rehearsal.ts";
import { readWorkingCopy } from "./working-copy.ts";

export interface Packed {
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
  const { compiled, faults, output } = await rehearse(assignment, copy.work);
  const isUsed = ({ path }: SourceFile): boolean => copy.used.includes(path) || compiled.includes(path);
  const notes = copy.work.files
    .filter((file) => !isUsed(file) && !(file.path in extras))
    .map(({ path }) => `${path} was left out, since the work does not use it.`);

  const documents = new Map(copy.documents);
  const files: Files = { ...extras, ...layOut(copy.work.files.filter(isUsed), copy.work.language === "java") };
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

  writeFileSync(archive, await zip(files));
  const { holds } = await readSubmission(archive, assignment).open();
  const warnings = [
    ...holds.map((hold) => `This would be held, with no mark. ${hold}`),
    ...copy.doubts.filter((doubt) => !holds.includes(doubt)),
    ...new Set(faults.map(describeFault)),
  ];
  return { paths: Object.keys(files).sort(), notes, warnings };
}

function checkDestination(archive: string): void {
  if (!/\.(zip|jar)$/i.test(archive)) throw new InputError(`${archive}: the archive's name must end in .zip or .jar.`);
  if (!existsSync(dirname(archive))) throw new InputError(`${dirname(archive)}: there is no such folder.`);
  if (statSync(archive, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${archive}: this is a folder.`);
}

function addedPath(folder: string, path: string): string {
  if (!existsSync(path)) throw new InputError(`${path}: there is no such file or folder.`);
  const way = wayDown(resolve(folder), resolve(path));
  if (!way) throw new InputError(`${path}: only something inside ${resolve(folder)} can be added.`);
  return way;
}

/** Java goes in its package's folder, and scripts lose the folders that they all share, such as src/. */
function layOut(sources: readonly SourceFile[], isJava: boolean): Files {
  let shared = posix.dirname(sources[0]?.path ?? "");
  while (shared !== "." && !sources.every(({ path }) => path.startsWith(`${shared}/`))) shared = posix.dirname(shared);
  const place = ({ path, text }: SourceFile): string =>
    isJava ? posix.join(...scanJava(text).packageName.split("."), posix.basename(path)) : posix.relative(shared, path);
  return Object.fromEntries(sources.map((source) => [place(source), source.text]));
}

function zip(files: Files): Promise<Buffer> {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), path);
  archive.end();
  return buffer(archive.outputStream);
}
