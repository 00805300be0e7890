/** What a file's name says of it, among all the languages. */
import { posix } from "node:path";
import { uniq } from "es-toolkit";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { type FileName, fileName } from "./file-names.ts";
import { LANGUAGES } from "./languages.ts";

const SOURCES = LANGUAGES.flatMap(({ extensions }) => extensions);
const FOREIGN = ".ipynb .c .cc .cpp .cs .kt .scala .go .rs .rb .swift .jsx .tsx".split(" ");
const PACKAGE_FOLDERS = uniq(LANGUAGES.flatMap(({ packageFolders = [] }) => packageFolders));

export const COMPILED = uniq(LANGUAGES.flatMap(({ compiledExtension }) => compiledExtension ?? []));
export const IGNORED_BY_GIT = [...PACKAGE_FOLDERS.map((name) => `${name}/`), ...COMPILED.map((ending) => `*${ending}`)];

/** For regular expressions: the extension of a source, and of code in any language. */
export const SOURCE_EXTENSION = `(?:\\${SOURCES.join("|\\")})`;
export const CODE_EXTENSION = `(?:${SOURCE_EXTENSION}|\\${FOREIGN.join("|\\")})`;

export interface SourceName extends FileName {
  language: LanguageName;
}

export function sourceName(path: string): SourceName | undefined {
  const name = fileName(path, SOURCES);
  const language = name && LANGUAGES.find(({ extensions }) => extensions.includes(name.extension));
  return language && { ...name, language: language.name };
}

const extensionOf = (path: string): string => posix.extname(path).toLowerCase();

/** Code in a language that the grader does not have. */
export const isForeignCode = (path: string): boolean => FOREIGN.includes(extensionOf(path));

export const isCompiled = (path: string): boolean => COMPILED.includes(extensionOf(path));

export const isPackageFolder = (name: string): boolean => PACKAGE_FOLDERS.includes(name.toLowerCase());
