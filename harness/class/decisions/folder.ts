import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { InputError } from "../../errors.ts";

const SHEET = /\.(csv|tsv)$/i;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
/** What editors and file browsers leave behind. */
const LITTER = /^(~\$|\._|\.~|\.#)|~$|^#.*#$|^(Thumbs\.db|desktop\.ini|__MACOSX)$/i;

const namesIn = (folder: string): string[] =>
  readdirSync(folder).filter(
    (name) => !LITTER.test(name) && (!name.startsWith(".") || SHEET.test(name) || WORKBOOK.test(name)),
  );

/** Where a `files` row points. */
export const chosenPath = (folder: string, written: string): string => resolve(folder, written.replaceAll("\\", "/"));

/** The names of the files that decisions are read from. */
export function sheetsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder}: this must be a folder of CSV files.`);
  return namesIn(folder)
    .filter((name) => SHEET.test(name))
    .sort();
}

/** An error message for each file that may hold decisions but is not read. */
export function unreadIn(folder: string, chosenFiles: readonly string[]): string[] {
  if (!existsSync(folder)) return [];
  const sheets = sheetsIn(folder);
  const chosen = chosenFiles.map((written) => chosenPath(folder, written)).filter((path) => existsSync(path));
  const seen = new Set([folder, ...chosen].map((path) => realpathSync.native(path)));
  const unreadAt = (path: string): string[] => {
    const real = existsSync(path) ? realpathSync.native(path) : path;
    if (seen.has(real)) return [];
    seen.add(real);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      return namesIn(path).flatMap((name) => unreadAt(join(path, name)));
    }
    return [
      `${path}: this is not read. Decisions go in CSV files at the top of ${folder}. ` +
        'Move anything else out, unless a "files" row names it.',
    ];
  };
  const modified = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const unsaved = (workbook: string): string[] => {
    const stem = parse(workbook).name;
    const sheet = sheets.find((name) => parse(name).name === stem);
    if (sheet && modified(sheet) >= modified(workbook)) return [];
    const cause = sheet
      ? `this is newer than ${sheet}, and decisions are read from CSV`
      : "decisions are read from CSV";
    return [`${join(folder, workbook)}: ${cause}. Save this as ${sheet ?? `${stem}.csv`}.`];
  };
  return namesIn(folder)
    .filter((name) => !SHEET.test(name))
    .flatMap((name) => (WORKBOOK.test(name) ? unsaved(name) : unreadAt(join(folder, name))));
}
