/** What unit tests expect of the work, found by scanning their text before anything is compiled. */
import { escapeRegExp } from "es-toolkit";
import type { Assignment, SourceFile } from "../../../assignment/assignment.ts";
import type { Fault } from "../../../assignment/plugin/types.ts";
import { lineAt } from "../../../text/lines.ts";
import type { ForbiddenUse } from "../../toolchain.ts";
import { ranked, textIn, type Work } from "../../work.ts";
import type { Libraries } from "../libraries.ts";
import { codeOf, fullName, literalsIn, scanJava, wordsIn } from "../scan.ts";

interface Expectations {
  words: ReadonlySet<string>;
  /** The full names of the tests' own top-level classes. */
  declared: ReadonlySet<string>;
  /** By a part's id, the packages in which the tests would find its class, the likeliest first. */
  packages: ReadonlyMap<string, string[]>;
  importsStatics: boolean;
}

export const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));

export function expectationsOf({ tests, parts }: Assignment, libraries: Libraries): Expectations {
  const files = [...(tests?.public ?? []), ...(tests?.hidden ?? [])].map(({ text }) => ({
    ...scanJava(text),
    words: wordsIn(text),
    code: codeOf(text),
    literals: literalsIn(text),
    imports: [...codeOf(text).matchAll(/\bimport\s+(static\s+)?([^\s;]+)/g)].map(([, isStatic, name = ""]) => ({
      isStatic,
      name,
    })),
  }));
  const imports = files.flatMap((file) => file.imports);
  const inLibraries = new Set(files.length > 0 ? [...libraries.classes].map(packageOf) : []);
  /** Tests that name the class only in a string may prefix it with their own package, or with any other string. */
  const packagesByName = (entry: string): string[] => {
    const loader = files.find(({ literals }) => literals.includes(entry));
    const others = files.flatMap(({ literals }) => literals.map((literal) => literal.replace(/\.$/, "")));
    return loader ? [loader.packageName, "", ...others.filter((literal) => /^[\w.]+$/.test(literal))] : [];
  };
  const packagesOf = (entry: string): string[] => {
    const named = imports.find(({ name }) => `${name}.`.includes(`.${entry}.`))?.name;
    if (named) return [named.slice(0, `${named}.`.indexOf(`.${entry}.`))];
    const inFull = new RegExp(
      `(?<![\\w.])(?!javax?\\.|this\\.)((?:[a-z_]\\w*\\.)+)${escapeRegExp(entry)}(?![\\w$])`,
      "g",
    );
    const written = files
      .flatMap(({ code, literals }) => [code, ...literals.filter((literal) => !literal.includes(" "))])
      .flatMap((text) => Array.from(text.matchAll(inFull), ([, steps = ""]) => steps.slice(0, -1)))
      .filter((name) => !inLibraries.has(name));
    const bare = new RegExp(`(?<![\\w.$])${escapeRegExp(entry)}(?![\\w$])`);
    const user = files.find(({ code }) => bare.test(code));
    if (!user) return written.length > 0 ? written : packagesByName(entry);
    const stars = user.imports.flatMap(({ isStatic, name }) =>
      !isStatic && name.endsWith("*") ? packageOf(name) : [],
    );
    return [...stars.filter((name) => !/^javax?\./.test(name) && !inLibraries.has(name)), user.packageName, ...written];
  };
  return {
    words: new Set(files.flatMap(({ words }) => words)),
    declared: new Set(
      files.flatMap(({ packageName, declares }) => declares.map((type) => fullName(packageName, type))),
    ),
    packages: new Map(parts.map(({ id, entry, folder }) => [id, folder === undefined ? packagesOf(entry) : []])),
    importsStatics: imports.some(
      ({ isStatic, name }) => isStatic && parts.some(({ entry }) => name.endsWith(`.${entry}.*`)),
    ),
  };
}

/** For each package of the work that the tests do not look in, the one that they do. */
function movesFor(work: Work, { packages }: Expectations): Map<string, string> {
  const moves = new Map<string, string>();
  const staying = new Set<string>();
  for (const [part, entry] of Object.entries(work.entries)) {
    const [likeliest, ...others] = packages.get(part) ?? [];
    if (likeliest === undefined) continue;
    const { packageName } = scanJava(textIn(work, entry));
    if ([likeliest, ...others].includes(packageName)) staying.add(packageName);
    else moves.set(packageName, likeliest);
  }
  return new Map([...moves].filter(([from]) => !staying.has(from)));
}

/** Work that an editor has put into a package of its own, or into none, is moved to where the tests look for it. */
export function inTestsPackage(work: Work, expected: Expectations): Work {
  const moves = movesFor(work, expected);
  if (moves.size === 0) return work;
  const moved = ({ path, text }: SourceFile): SourceFile => {
    const to = moves.get(scanJava(text).packageName);
    return { path, text: to === undefined ? text : inPackage(text, to) };
  };
  return { ...work, files: work.files.map(moved) };
}

/** Moved work no longer finds its own classes by their full names. */
export function needsOfMoved(work: Work, expected: Expectations, faults: readonly Fault[]): string[] {
  const isMissed = (name: string): boolean => {
    const sign = new RegExp(`(package|ClassNotFoundException:) ${escapeRegExp(name)}(\\s|$|\\.\\p{Lu})`, "u");
    return faults.some(({ message }) => sign.test(message));
  };
  return [...movesFor(work, expected).keys()]
    .filter((name) => name !== "" && isMissed(name))
    .map((name) => `its own package, ${name}, which is not where the tests look for it`);
}

/** Line numbers are unchanged. */
export function inPackage(text: string, to: string): string {
  const from = scanJava(text).packageName;
  const { index = 0, 0: statement = "" } = /\bpackage\s[^;]*;/.exec(codeOf(text)) ?? {};
  const lineEnds = text.slice(index, index + statement.length).replace(/[^\n]/g, "");
  const rest = text
    .slice(index + statement.length)
    .replace(/\bimport ([\w.]+)\.[\w*]+;/g, (line, pkg) => (pkg === from ? "" : line));
  return `${text.slice(0, index)}${to && `package ${to};`}${lineEnds}${rest}`;
}

/** The non-entry files that declare a class which the tests name. "Test" is assumed to mean JUnit's annotation. */
export function otherFilesNamed(work: Work, { words, declared }: Expectations): { path: string; name: string }[] {
  if (words.size === 0) return [];
  const scanned = ranked(work).map(({ path, text }) => ({ path, ...scanJava(text) }));
  const entries = scanned.filter(({ path }) => Object.values(work.entries).includes(path));
  const taken = new Set([
    ...declared,
    ...entries.flatMap((one) => one.declares.map((type) => fullName(one.packageName, type))),
  ]);
  return scanned.flatMap(({ path, packageName, declares }) => {
    const names = declares.map((type) => fullName(packageName, type));
    const name = declares.find((type) => words.has(type) && type !== "Test");
    if (!name || names.some((one) => taken.has(one))) return [];
    for (const one of names) taken.add(one);
    return { path, name };
  });
}

/** If the tests import all of a class's static methods, one of those could shadow an assertion. */
export function ownAssertions(used: readonly SourceFile[], { words, importsStatics }: Expectations): ForbiddenUse[] {
  if (!importsStatics) return [];
  return used.flatMap(({ path, text }) =>
    [...codeOf(text).matchAll(/[\w>\]]\s+(assert[A-Z]\w*|fail)\s*\(/g)]
      .filter(([, name = ""]) => words.has(name))
      .map(({ index, 1: name }) => ({
        file: path,
        line: lineAt(text, index),
        what: `a method of its own called ${name}`,
      })),
  );
}
