/** A file in the instructor's own project. */

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { SourceFile } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { isJar } from "../../assignment/libraries.ts";
import type { LanguageName } from "../../assignment/plugin/types.ts";
import { InputError } from "../../errors.ts";
import { isClutter } from "../../intake/files/tree.ts";
import type { Language } from "../../languages/language.ts";
import { IN_REFERENCE_ORDER, LANGUAGES, languageOf } from "../../languages/languages.ts";
import { isCompiled, sourceName } from "../../languages/source-names.ts";
import type { Draft } from "./drafts.ts";

export interface DiskFile {
  /** Relative to the folder given on the command line. */
  path: string;
  real: string;
}

export type DiskSource = DiskFile & SourceFile & { language: LanguageName };

const BUILD_OUTPUT = /^(target|build|out|bin|dist|coverage)$/;
const MOST_FILES = 5000;

/** A file, or all the files in a folder. Paths leave out Maven's language folder, the "java" of src/test/java. */
export function filesAt(place: string, withBuildOutput = false): DiskFile[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${place}: there is no such file or folder.`);
  if (stats.isFile()) return [{ path: basename(place), real: realpathSync(place) }];
  const found: DiskFile[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const name of readdirSync(join(place, folder)).sort()) {
      const entry = statSync(join(place, folder, name), { throwIfNoEntry: false });
      if (isClutter(name) || isCompiled(name) || isJar(name) || !entry) continue;
      if (!entry.isDirectory()) found.push({ path: folder + name, real: realpathSync(join(place, folder, name)) });
      else if (folder || withBuildOutput || !BUILD_OUTPUT.test(name)) folders.push(`${folder}${name}/`);
    }
    if (found.length + folders.length > MOST_FILES) throw new InputError(`${place}: the limit is ${MOST_FILES} files.`);
  }
  const ownFolder = new RegExp(`^(${LANGUAGES.map(({ name }) => name).join("|")})/`);
  return found.map(({ path, real }) => ({ path: path.replace(ownFolder, ""), real }));
}

export const sourcesAmong = (files: readonly DiskFile[]): DiskSource[] =>
  files.flatMap((file) => {
    const language = sourceName(file.path)?.language;
    return language ? { ...file, language, text: readText(file.real) } : [];
  });

export const isTest = ({ language, text }: DiskSource): boolean => languageOf(language).unitTests.isTest(text);

export function languageAmong(sources: readonly DiskSource[], place: string): Language {
  const written = sources.filter(({ path }) => !/\.(d|config)\.\w+$/.test(path));
  const language = IN_REFERENCE_ORDER.find(({ name }) => written.some((source) => source.language === name));
  if (language) return language;
  throw new InputError(`${place}: there is no solution here in a language that gradehound supports.`);
}

export function addFiles(draft: Draft, folder: string, files: readonly DiskFile[]): void {
  for (const { path, real } of files) draft.set(`${folder}/${path}`, readFileSync(real));
}
