/** What an instructor's Python project holds, before any of it runs. */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { partition } from "es-toolkit";
import { readText } from "../../assignment/case-file.ts";
import { BrokenTests } from "../broken-tests.ts";
import type { Companion, ProjectFile, Survey, UsedEntry } from "../survey.ts";
import { foldersAround, importedOnDisk } from "./beside.ts";
import { type Import, startCompiler } from "./compiler.ts";
import { findPython } from "./interpreter.ts";
import { marksOf } from "./marks.ts";
import { refuseOtherPrefixes } from "./other-prefixes.ts";
import { IS_CONFTEST, type Surveyed } from "./pieces.ts";
import { looksLikeTest, startsPrograms } from "./test-source.ts";

const QUOTED_FILE = /(?<=["'](?:\.\.?\/)*)\w[\w/-]*\.(?!py\b)\w+(?=["'])/g;
const QUOTED_SOURCE = /(?<=["'/])[\w -]+(?=\.py["'])/g;
const IN_COMMAND = /(?<=(python[\d.]*|\}) +(-\w +)*)[\w-]+(?=\.py\b)|(?<=-m["', ]+)[\w.]+/g;
const QUOTED_MODULE = /(?<=["'])\w+(\.\w+)*(?=["'])/g;
const LOADS_BY_NAME = /\b(import_module|__import__|run_module)\b/;
const NAMED_LIKE_A_TEST = /(^|\/)test_[^/]*$|_test\.py$/;

const areBeside = (a: ProjectFile, b: ProjectFile): boolean => dirname(a.real) === dirname(b.real);

export async function surveyPython(all: readonly ProjectFile[]): Promise<Survey> {
  all.filter(({ path, text }) => NAMED_LIKE_A_TEST.test(path) || looksLikeTest(text)).forEach(refuseOtherPrefixes);
  const python = await findPython();
  const compiler = await startCompiler(python);
  const surveyed = new Map<string, Surveyed>();
  const importsOf = ({ real }: ProjectFile): Import[] => surveyed.get(real)?.imports ?? [];
  const neighboursOf = (file: ProjectFile): string[] =>
    importsOf(file)
      .filter(({ module, level }) => level > 0 || !python.standardModules.includes(module.split(".")[0] ?? ""))
      .flatMap((one) => importedOnDisk(one, file.real));
  const waiting = new Map(all.map((file) => [file.real, file]));
  try {
    for (const file of waiting.values()) {
      const answer = await compiler.ask<Surveyed>("survey", file);
      if (!answer.error) surveyed.set(file.real, answer);
      else if (looksLikeTest(file.text)) throw new BrokenTests({ file: file.path, ...answer.error });
      for (const real of neighboursOf(file).map((place) => realpathSync(place)))
        if (!waiting.has(real)) waiting.set(real, { path: basename(real), real, text: readText(real) });
    }
  } finally {
    compiler.close();
  }

  /** The files whose paths end as the import does. A package counts only if it has code of its own. */
  function importedBy({ module, names }: Import, files: readonly ProjectFile[]): ProjectFile[] {
    const steps = module.split(".").filter(Boolean);
    const at = (dotted: readonly string[]): ProjectFile[] => {
      const fitting = (some: readonly string[]): ProjectFile | undefined =>
        files.find(
          ({ path, text }) =>
            text.trim() && [".py", "/__init__.py"].some((ending) => `/${path}`.endsWith(`/${some.join("/")}${ending}`)),
        );
      const isStandard = dotted.length > 1 && python.standardModules.includes(dotted[0] ?? "");
      return isStandard ? [] : dotted.flatMap((_, i) => fitting(dotted.slice(i)) ?? []).slice(0, 1);
    };
    const whole = at(steps);
    const modules = names.flatMap((name) =>
      at([...steps, name]).filter(({ path }) => path.includes("/") || whole.length === 0),
    );
    // The solution's folder may itself be the package, and its name is in no path.
    const isTop = ({ path, real, text }: ProjectFile): boolean =>
      path === "__init__.py" && text.trim() !== "" && basename(dirname(real)) === steps.at(-1);
    const takesMembers = modules.length < names.length;
    return [...whole, ...modules, ...(takesMembers && whole.length === 0 ? files.filter(isTop) : [])];
  }

  /** Each exercise may have a folder of its own, with its tests in it. A module may also be in a package of its name. */
  function entryFor(file: ProjectFile, users: readonly ProjectFile[]): UsedEntry {
    const { dir, name } = posix.parse(file.path);
    const importsNamesake = ({ module, names }: Import): boolean =>
      ["", ...names].some((one) => `.${module}.${one}.`.includes(`.${name}.${name}.`));
    const isLocated =
      users.some((user) => areBeside(user, file) && looksLikeTest(user.text)) ||
      (posix.basename(dir) === name && users.flatMap(importsOf).some(importsNamesake));
    return { name, path: file.path, isIndex: name === "__init__", location: (isLocated && dir) || undefined };
  }

  return {
    holdsTests: ({ path, text }) => looksLikeTest(text) && !IS_CONFTEST.test(path),
    helpsTests: (file) =>
      IS_CONFTEST.test(file.path) ||
      NAMED_LIKE_A_TEST.test(file.path) ||
      importsOf(file).some(({ module }) => /^(pytest|unittest)\b/.test(module)),
    companionsOf(file): Companion[] {
      const named = (file.text.match(QUOTED_FILE) ?? []).map((path) => join(dirname(file.real), path));
      const conftests = foldersAround(file.real).map((folder) => join(folder, "conftest.py"));
      return [
        ...[...conftests, ...named].filter(existsSync).map((place) => ({ place, isImported: false })),
        ...neighboursOf(file).map((place) => ({ place, isImported: true })),
      ];
    },
    entriesUsedBy: (users, others) =>
      users.flatMap((user) => {
        // A test may run a file as a program, or load it by its path or its name.
        const patterns = [
          QUOTED_SOURCE,
          ...(users.some(startsPrograms) ? [IN_COMMAND] : []),
          ...(users.some(({ text }) => LOADS_BY_NAME.test(text)) ? [QUOTED_MODULE] : []),
        ];
        const quoted = patterns
          .flatMap((pattern) => user.text.match(pattern) ?? [])
          .map((module): Import => ({ module, level: 0, names: [], isCertain: false }));
        const ofOthers = [...importsOf(user), ...quoted].filter(
          (one) =>
            users.length === 1 ||
            importedBy(
              one,
              users.filter((other) => other !== user),
            ).length === 0,
        );
        // As Python does, it takes a file beside it before any other of that name.
        const [beside, rest] = partition(others, (other) => areBeside(user, other));
        return ofOthers.flatMap((one) => importedBy(one, [...beside, ...rest])).map((file) => entryFor(file, users));
      }),
    pathsNamedBy: (files) => files.flatMap(({ text }) => text.match(QUOTED_FILE) ?? []),
    marks: (files) => marksOf(files, surveyed),
  };
}
