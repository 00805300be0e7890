import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { InputError } from "../errors.ts";
import { installed } from "../installation.ts";
import type { Assignment, Manifest, SourceFile } from "./assignment.ts";
import { pathsBelow, readSources } from "./folders.ts";
import { readRecorded } from "./inputs.ts";
import type { LanguageName, Visibility } from "./plugin/types.ts";
import { faultInRule } from "./rule.ts";
import { readSettings, type SettingsFile } from "./settings-file.ts";
import { isForTests, STUDENT_TESTS, whatStudentsWrite } from "./student-tests.ts";

interface KnownLanguage {
  name: LanguageName;
  family: string;
  extensions: readonly string[];
  isLateArrival?: boolean;
}

export const builtInNames = (): string[] =>
  existsSync(installed("cases")) ? readdirSync(installed("cases")).filter(isBuiltIn).sort() : [];

const isBuiltIn = (name: string): boolean =>
  /^[\w-]+$/.test(name) && existsSync(installed("cases", name, "assignment.json"));

/** Takes a built-in name, or the path of an assignment's folder. */
export function readAssignment(nameOrPath: string, languages: readonly KnownLanguage[]): Assignment {
  const folder = isBuiltIn(nameOrPath) ? installed("cases", nameOrPath) : resolve(nameOrPath);
  if (folder !== resolve(nameOrPath) && existsSync(join(nameOrPath, "assignment.json"))) {
    throw new InputError(
      `"${nameOrPath}" is both a built-in assignment and a folder here. Write ./${nameOrPath} for the folder, or ${folder} for the built-in one.`,
    );
  }
  const path = join(folder, "assignment.json");
  if (!existsSync(path)) {
    const choices = [...builtInNames(), "the path of a folder that holds an assignment.json"].join(", ");
    throw new InputError(`There is no assignment "${nameOrPath}". Give one of: ${choices}.`);
  }
  const settings = readSettings<Manifest>(path, "assignment");
  checkNames(settings);
  checkTestsItem(settings);
  checkPlugins(settings, languages);
  checkLibraries(settings, folder);
  const byLanguage = <T>(read: (language: LanguageName) => T): Record<LanguageName, T> =>
    Object.fromEntries(languages.map(({ name }) => [name, read(name)])) as Record<LanguageName, T>;
  const filesIn = (name: LanguageName | undefined, ...place: string[]): { code: SourceFile[]; data: string[] } => {
    const family = languages.find((one) => one.name === name)?.family;
    const isCode = (path: string): boolean =>
      languages.some((one) => one.family === family && one.extensions.includes(extname(path).toLowerCase()));
    const where = join(folder, ...place);
    return { code: readSources(where, isCode), data: pathsBelow(where).filter((path) => !isCode(path)) };
  };
  const { kind, scoring = "proportional" } = settings.value;
  const supplied = byLanguage((name) => filesIn(name, "supplied", name));
  const { runsPlain, publicData } = (kind === "tests" && readRecorded(join(folder, "public"))) || {};
  const testsIn = (half: Visibility): SourceFile[] => filesIn(settings.value.languages[0], half).code;
  const joining = settings.has("languages") ? [] : languages.filter((one) => one.isLateArrival);
  const joined = joining.filter((one) => canGrade(settings.value, one, supplied)).map(({ name }) => name);
  return {
    ...settings.value,
    languages: [...settings.value.languages, ...joined],
    folder,
    starter: byLanguage((name) => readSources(join(folder, "starter", name))),
    supplied: byLanguage((name) => supplied[name].code),
    suppliedData: byLanguage((name) => supplied[name].data),
    ...(kind === "tests" && {
      scoring,
      tests: { public: testsIn("public"), hidden: testsIn("hidden") },
      studentsWrite: whatStudentsWrite(settings.value),
      runsPlain,
      publicData,
    }),
  };
}

/** Work in a language that the instructor has not prepared for must lack nothing that other work is given. */
function canGrade(
  { kind, judge, drivers, libraries }: Manifest,
  { name, family }: KnownLanguage,
  supplied: Record<LanguageName, { code: SourceFile[]; data: string[] }>,
): boolean {
  if (kind !== "program") return drivers?.[family] !== undefined;
  const suppliedFor = Object.entries(supplied).flatMap(([one, { code, data }]) =>
    code.length + data.length > 0 ? one : [],
  );
  return !judge && !libraries && (suppliedFor.length === 0 || suppliedFor.includes(name));
}

/** Relative to the assignment's folder. */
export const suppliedDataPaths = ({ suppliedData }: Assignment): string[] =>
  Object.entries(suppliedData).flatMap(([language, paths]) => paths.map((path) => `supplied/${language}/${path}`));

/** The data files that the grader writes into the working folder, by their paths there. */
export const readSuppliedData = ({ folder, suppliedData }: Assignment, language: LanguageName): Map<string, Buffer> =>
  new Map(suppliedData[language].map((path) => [path, readFileSync(join(folder, "supplied", language, path))]));

/** Throws an InputError at a setting's line, for a setting that turns out to be wrong only when it is used. */
export const rejectSetting = ({ folder }: Assignment, keys: readonly (string | number)[], cause: string): never =>
  readSettings(join(folder, "assignment.json"), "assignment").reject(keys, cause);

function checkNames({ value: manifest, reject }: SettingsFile<Manifest>): void {
  for (const key of ["parts", "manual"] as const) {
    const ids = manifest[key].map(({ id }) => id);
    const repeated = ids.findIndex((id, i) => ids.indexOf(id) < i);
    if (repeated >= 0) reject([key, repeated, "id"], `the id "${ids[repeated]}" is used twice`);
  }
  const items = new Set(manifest.manual.map((item) => item.id));
  const groups = new Set<string>();
  const known = new Set(manifest.rubric.flatMap((item) => item.groups.map((group) => group.id)));
  const documents = manifest.documents.map((document) => `document:${document.name}`);
  for (const [i, item] of manifest.rubric.entries()) {
    if (items.has(item.id)) reject(["rubric", i, "id"], `two items are called "${item.id}"`);
    items.add(item.id);
    for (const [g, group] of item.groups.entries()) {
      const at = ["rubric", i, "groups", g];
      if (groups.has(group.id)) reject(at, `two groups are called "${group.id}"`);
      groups.add(group.id);
      for (const setting of ["needs", "buildsOn"] as const) {
        const unknown = group[setting]?.find((id) => !known.has(id));
        if (unknown) reject([...at, setting], `there is no group "${unknown}"`);
      }
      const faulty = faultInRule(group);
      if (faulty) reject([...at, "rule"], faulty);
      if (group.check?.startsWith("document:") && !documents.includes(group.check)) {
        reject([...at, "check"], `"${group.check}" is not listed under "documents"`);
      }
    }
  }
}

function checkTestsItem({ value: { kind, rubric }, reject }: SettingsFile<Manifest>): void {
  for (const [i, item] of rubric.entries()) {
    if (!isForTests(item)) continue;
    if (kind !== "tests") reject(["rubric", i], `"${STUDENT_TESTS}" needs an assignment of the kind "tests"`);
    if (item.groups.length > 1 || rubric.findIndex(isForTests) < i) {
      reject(["rubric", i], `only one item may check "${STUDENT_TESTS}", and it can have no other group`);
    }
  }
}

function checkLibraries({ value: { libraries = [] }, reject }: SettingsFile<Manifest>, folder: string): void {
  for (const [i, path] of libraries.entries()) {
    if (!existsSync(resolve(folder, path))) reject(["libraries", i], `there is no file ${resolve(folder, path)}`);
  }
}

function checkPlugins({ value: manifest, reject }: SettingsFile<Manifest>, languages: readonly KnownLanguage[]): void {
  const families = new Set(languages.flatMap(({ name, family }) => (manifest.languages.includes(name) ? family : [])));
  if (manifest.kind === "tests" && (manifest.judge || families.size > 1)) {
    reject(["kind"], 'unit tests allow no "judge", and "languages" may list only what the tests can call');
  }
  if (manifest.kind !== "module") return;
  if (!manifest.judge) reject(["kind"], 'a module needs a "judge". Add one, or make the kind "program"');
  for (const { name, family } of languages.filter(({ name }) => manifest.languages.includes(name))) {
    if (!manifest.drivers?.[family]) reject(["kind"], `a module in ${name} needs "${family}" under "drivers"`);
  }
}
