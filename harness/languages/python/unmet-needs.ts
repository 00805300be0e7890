import { posix } from "node:path";
import { intersection } from "es-toolkit";
import type { Fault } from "../../assignment/plugin/types.ts";
import { COMPUTED_IMPORTS, type CompileError } from "../toolchain.ts";
import type { Module } from "./project.ts";

interface Failed {
  modules: readonly Module[];
  /** Unit tests run with only the files that an import names, and the work has others. */
  hasUnimported: boolean;
  /** The first names of its imports that lead nowhere. */
  lacked: readonly string[];
  errors: readonly CompileError[];
  faults: readonly Fault[];
  /** The minor release that it ran on. */
  release: number;
}

const PYTHON_2 = "Python 2. The grader has Python 3";

const SIGNS: [sign: RegExp, need: string][] = [
  [/Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange|unicode)' is not defined/, PYTHON_2],
  [/TclError|libtk|No module named '_?(tkinter|turtle)'/, "a screen, to open a window"],
  [/\/dev\/tty|_curses\.error|termios\.error/, "a console. Reading with input() needs none"],
  [/unsupported locale setting/, "a locale other than C.UTF-8"],
  [/ZoneInfoNotFoundError/, "a time zone that this machine does not know"],
  [/getpw(uid|nam)\(\)/, "a user account"],
  [/can't start new thread/, "more threads than the grader allows"],
  [/nested too deeply to be read|too many (nested|levels)/, "room for code that is nested so deeply"],
];

/** By the release that brought them, as an error names them or as its line is written. */
const NEWER: [release: number, sign: RegExp][] = [
  [11, /only supported in Python 3\.11|except ?\*|name '(Self|StrEnum|ExceptionGroup)'|'tomllib'/],
  [
    12,
    /only supported in Python 3\.12|f-string(: unmatched|: expecting '}'| expression part)|'(batched|override|sumprod)'/,
  ],
  [12, /^\s*(type \w+(\[.*\])? =|(def|class) \w+\[)/m],
];

export function unmetNeedsOf({ modules, hasUnimported, lacked, errors, faults, release }: Failed): string[] {
  const lineAt = ({ file, line }: CompileError): string =>
    modules.find((module) => module.file.path === file)?.file.text.split("\n")[line - 1] ?? "";
  const texts = [...new Set([...errors, ...faults].map(({ message }) => message)), ...errors.map(lineAt)];
  const shows = (sign: RegExp): boolean => texts.some((text) => sign.test(text));
  const signs = SIGNS.filter(([sign]) => shows(sign)).map(([, need]) => need);
  // Only names that the work itself imports are shown, since a message could quote a hidden case.
  const imported = new Set(modules.flatMap(({ imports = [] }) => imports.map(({ module }) => module.split(".")[0])));
  // In a package, `import models` does not find the file beside it. That is the student's mistake.
  const handedIn = modules.map(({ file }) => posix.parse(file.location).name);
  const isMissed = (name: string): boolean => texts.some((text) => text.includes(`No module named '${name}'`));
  // Such an import may have been there for its effects, or to pass a name on.
  const skipped = intersection(
    modules.flatMap(({ strayImports = [] }) => strayImports),
    lacked,
  );
  const packages = [...imported].filter(
    (name = "") => !handedIn.includes(name) && (isMissed(name) || skipped.includes(name)),
  );
  const startsProcesses = ["multiprocessing", "concurrent", "subprocess"].some((name) => imported.has(name));
  const computesImports = modules.some(({ file }) =>
    /\b(import_module|__import__|spec_from_file_location)\(/.test(file.text),
  );
  const [newer] = NEWER.filter(([since, sign]) => since > release && shows(sign));
  return [
    ...signs,
    ...(signs.length === 0 ? packages.map((name) => `the Python package or file ${name}`) : []),
    ...(startsProcesses && shows(/\[Errno (1|2|11|13|38)\]/) ? ["other processes or programs"] : []),
    ...(computesImports && hasUnimported ? [COMPUTED_IMPORTS] : []),
    ...(newer ? [`Python 3.${newer[0]} (it ran on Python 3.${release})`] : []),
  ];
}
