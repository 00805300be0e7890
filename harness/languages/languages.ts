import type { Assignment } from "../assignment/assignment.ts";
import { readAssignment } from "../assignment/load.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { java } from "./java/language.ts";
import type { Language } from "./language.ts";
import type { LibrarySupport } from "./library-support.ts";
import type { Machine } from "./machine.ts";
import { python } from "./python/language.ts";
import { javascript, typescript } from "./script/language.ts";

const BY_NAME: Record<LanguageName, Language> = { java, typescript, javascript, python };

/** Where there is a choice and nothing else to go by, the first is taken. */
export const LANGUAGES: readonly Language[] = Object.values(BY_NAME);

export const IN_REFERENCE_ORDER = LANGUAGES.toSorted((a, b) => a.referenceOrder - b.referenceOrder);

export const languageOf = (name: LanguageName): Language => BY_NAME[name];

export const areOneFamily = (a: LanguageName, b: LanguageName): boolean => BY_NAME[a].family === BY_NAME[b].family;

export const machinesOf = (names: readonly LanguageName[]): Machine[] => [
  ...new Set(names.map((name) => BY_NAME[name].machine)),
];

/** How each of the assignment's languages takes those of its libraries that are for it. */
export const librarySupportFor = ({ languages, libraries = [] }: Assignment): LibrarySupport[] =>
  [...new Set(languages.flatMap((name) => BY_NAME[name].libraries ?? []))].filter(({ takes }) => libraries.some(takes));

/** The installed framework that can run its unit tests in place of the quick runner. */
export const frameworkFor = (assignment: Assignment): { name: string; isNeeded: boolean } | undefined =>
  librarySupportFor(assignment)[0]?.frameworkFor?.(assignment);

/** Takes a built-in name, or the path of an assignment's folder. */
export const loadAssignment = (nameOrPath: string): Assignment => readAssignment(nameOrPath, LANGUAGES);

export const FRAMEWORKS = [...new Set(LANGUAGES.flatMap(({ unitTests }) => unitTests.frameworks))];

/** The paths of an assignment's drivers: those that are bundled, and those that are one source file. */
export function driversOf({ drivers = {} }: Pick<Assignment, "drivers">): { plugins: string[]; sources: string[] } {
  const pathsWhere = (isPlugin: boolean): string[] => [
    ...new Set(
      LANGUAGES.flatMap(({ family, hasPluginDriver }) => (hasPluginDriver === isPlugin && drivers[family]) || []),
    ),
  ];
  return { plugins: pathsWhere(true), sources: pathsWhere(false) };
}
