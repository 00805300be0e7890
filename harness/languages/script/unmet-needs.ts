/** Recognises failures caused by something missing from the grader, and not by a student's mistake. */
import { isBuiltin } from "node:module";
import { escapeRegExp } from "es-toolkit";
import type { Fault } from "../../assignment/plugin/types.ts";
import { COMPUTED_IMPORTS } from "../toolchain.ts";
import { scriptName } from "./file-names.ts";
import type { TestFiles } from "./frameworks/files.ts";
import { neededIn, packageOf } from "./frameworks/needs.ts";
import { isOwnFile } from "./frameworks/paths.ts";
import { listedBy } from "./packages/listed.ts";
import type { Project, Script } from "./project.ts";

const NEEDS: [pattern: RegExp, need: string][] = [
  [/\/dev\/tty|setRawMode is not a function/, "a console. Reading process.stdin, with readline, needs none"],
  [/\bspawn(Sync)? \S+ E[A-Z]+/, "to start another program"],
  [/Vitest cannot be imported|Do not import `@jest\/globals`/, "to import the tests' framework outside a test"],
  [/uv_os_get_passwd/, "a user account, for os.userInfo()"],
  [/nested too deeply to be read/, "room for code that is nested so deeply"],
];

/** Work may import these modules for something else, such as opening a browser when it is run by hand. */
const STARTS_SCRIPT = /\b(Worker|fork|execPath|argv0)\b|\bargv\[0\]|["'`](node|npx|tsx|ts-node)[ "'`]/;

/** By the release that brought them, as a fault's message names them. */
const NEWER: [release: number, name: RegExp][] = [
  [22, /\b(Object\.groupBy|Map\.groupBy|Promise\.withResolvers|Array\.fromAsync|globSync) is not a function/],
  [
    22,
    /\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom) is not a function/,
  ],
  [
    22,
    /\b(?:keys|values|entries|matchAll)\(\.{0,3}\)\.(map|filter|reduce|toArray|forEach|some|every|find|take|drop|flatMap) is not a function/,
  ],
  [22, /\b(Iterator|navigator) is not defined|\b(node:sqlite)\b/],
  [
    24,
    /\b(Promise\.try|RegExp\.escape|Error\.isError|Math\.f16round) is not a function|\b(Float16Array|DisposableStack) is not defined/,
  ],
  [
    26,
    /\b(Math\.sumPrecise|getOrInsert|getOrInsertComputed|Iterator\.concat) is not a function|\b(Temporal) is not defined/,
  ],
];

export function wasNotFound(name: string, faults: readonly Fault[]): boolean {
  const sign = new RegExp(`(Cannot find|Failed to resolve|Could not locate) (\\w+ ){0,3}["']?${escapeRegExp(name)}`);
  return faults.some(({ message }) => sign.test(message));
}

export function unmetNeedsOf(scripts: readonly Script[], project: Project, faults: readonly Fault[]): string[] {
  const messages = [...new Set(faults.map(({ message }) => message))];
  const release = Number.parseInt(process.versions.node, 10);
  const newer = NEWER.filter(([since]) => since > release).flatMap(([since, name]) => {
    const found = messages.map((message) => name.exec(message)?.slice(1).find(Boolean)).find(Boolean);
    return found ? [`Node ${since}, for ${found} (it ran on Node ${release})`] : [];
  });
  const isJoined = scripts.some(({ file }) => file.text.includes("/// <reference path"));
  const computesImports = scripts.some(({ file }) =>
    /\b(require|import)\(\s*(?!\s|(["'])[^"']*\2\s*\))/.test(file.text),
  );
  const usesDecorators = scripts.some(({ reading }) => "syntax" in reading && reading.syntax.usesDecorators);
  const mayBeOtherKind = faults.some(({ kind, message }) =>
    (kind === "unbuilt" ? /decorator/i : /TypeError/).test(message),
  );
  return [
    ...packagesIn(scripts, project)
      .filter((name) => wasNotFound(name, faults))
      .map((name) => `the npm package ${name}`),
    ...newer,
    ...(computesImports && messages.some((message) => /Cannot find "|scandir/.test(message)) ? [COMPUTED_IMPORTS] : []),
    ...(isJoined && messages.some((message) => / is not defined/.test(message))
      ? ["its files joined into one, as /// <reference> asks. Imports need no such thing"]
      : []),
    ...(usesDecorators && mayBeOtherKind && !project.tsconfig.isPresent
      ? ["its tsconfig.json, which says what kind of decorators it has"]
      : []),
    ...NEEDS.filter(([pattern]) => messages.some((message) => pattern.test(message))).map(([, need]) => need),
  ];
}

/** The tests stop at the first package that they miss, so the others that they import are named with it. */
export function needsOfTests({ assignment, files }: TestFiles, faults: readonly Fault[]): string[] {
  const needed = faults.flatMap(({ message }) => neededIn(message) ?? []);
  const { dependencies = {} } = listedBy(assignment) ?? {};
  const imported = (needed.length > 0 ? files : [])
    .flatMap(({ specifiers }) => specifiers.filter((one) => !isOwnFile(one) && !isBuiltin(one)))
    .flatMap((specifier) => packageOf(specifier) ?? [])
    .filter((name) => !(name in dependencies) && !["vitest", "@jest/globals"].includes(name));
  return [...new Set([...needed, ...imported.map((name) => `the npm package ${name}`)])];
}

/** Under unit tests, the work is loaded and its steps are counted on one thread alone. */
export const needsUnderTests = (scripts: readonly Script[]): string[] =>
  scripts.some(
    ({ file, links }) =>
      STARTS_SCRIPT.test(file.text) &&
      links.some(({ specifier }) => /^(node:)?(worker_threads|child_process)$/.test(specifier)),
  )
    ? ["to run its files in another thread or process"]
    : [];

/** A bare name that matches one of the student's own files is not a package, but an import missing its "./". */
function packagesIn(scripts: readonly Script[], { files }: Project): string[] {
  const own = new Set(files.map(({ path }) => scriptName(path)?.stem));
  const bare = scripts.flatMap(({ links }) => links.filter(({ targets }) => targets.length === 0));
  const names = bare.flatMap(({ specifier }) => packageOf(specifier) ?? []);
  return [...new Set(names)].filter(
    (name) => !isBuiltin(name.toLowerCase()) && !own.has(scriptName(name)?.stem ?? name),
  );
}
