/** Recognises failures caused by something missing from the grader, and not by a student's mistake. */

import type { Fault } from "../../assignment/plugin/types.ts";
import type { Work } from "../work.ts";
import type { JavacError } from "./compiler.ts";
import { scanJava } from "./scan.ts";

interface Failed {
  work: Work;
  /** The paths of the files that the entries use. */
  used: readonly string[];
  errors: readonly JavacError[];
  faults: readonly Fault[];
  /** The Java that it was compiled for. */
  release: number;
}

const UNRESOLVED = /^compiler\.err\.(cant\.resolve|doesnt\.exist)/;
/** Package prefixes of published libraries. A typo such as java.utils does not match. */
export const LIBRARY =
  /^(org|com|net|io|edu|de|jakarta|lombok|processing|acm|junit|kotlin|scala|stanford|android|javax\.(annotation|inject|json|mail|persistence|servlet|validation|vecmath|xml\.bind))(\.|$)/;
const LARGEST_JAR = 64 * 2 ** 20;

const NEEDS: [pattern: RegExp, need: string][] = [
  [/java\.io\.Console\./, "a console, for System.console(). Reading System.in, with a Scanner, needs none"],
  [/HeadlessException|libawt_xawt|libfontmanager|X11 window/, "a screen, to open a window"],
  [/Cannot run program/, "to start another program"],
];

/** The names that the compiler looked for and did not find. */
export const unresolvedNames = (errors: readonly JavacError[]): string[] => [
  ...new Set(errors.flatMap(({ code, quoted }) => (UNRESOLVED.test(code) && quoted.match(/[\p{L}\p{N}_$]+$/u)) || [])),
];

export async function unmetNeedsOf({ work, used, errors, faults, release }: Failed): Promise<string[]> {
  const texts = work.files.filter(({ path }) => used.includes(path)).map(({ text }) => text);
  const newer = errors.length > 0 ? (await import("./newer-java.ts")).newerJavaIn(errors, work, release) : undefined;
  const readsOnlyConsole = (): boolean =>
    errors.length === 0 &&
    texts.some((text) => text.includes("System.console()")) &&
    !texts.some((text) => /System\.in\b/.test(text));
  const messages = [...new Set(faults.map(({ message }) => message)), readsOnlyConsole() ? "java.io.Console." : ""];
  return [
    ...(await librariesIn(errors, work)),
    ...(newer ? [`${newer} (it was compiled for Java ${release})`] : []),
    ...NEEDS.filter(([pattern]) => messages.some((message) => pattern.test(message))).map(([, need]) => need),
  ];
}

async function librariesIn(errors: readonly JavacError[], { files, data = [] }: Work): Promise<string[]> {
  const packages = errors.flatMap(({ message }) => /^package (\S+) does not exist/.exec(message)?.[1] ?? []);
  if (packages.some((name) => /^javafx\b/.test(name))) return ["JavaFX"];
  const names = unresolvedNames(errors);
  if (names.length + packages.length === 0) return [];
  // A zip has the names of its entries in plain bytes.
  const entries = [...names.map((name) => `${name}.class`), ...packages.map((name) => `${name.replaceAll(".", "/")}/`)];
  for (const jar of data.filter(({ path, size }) => /\.jar$/i.test(path) && size <= LARGEST_JAR)) {
    const bytes = await jar.read();
    if (entries.some((entry) => bytes?.includes(entry))) return [`the library ${jar.path}`];
  }
  const domainOf = (name: string): string => name.split(".", 2).join(".");
  const own = new Set(files.map(({ text }) => domainOf(scanJava(text).packageName)));
  const foreign = packages.find((name) => LIBRARY.test(name) && !own.has(domainOf(name)));
  return foreign ? [`the library that has the package ${foreign}`] : [];
}
