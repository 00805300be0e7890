/** Compiles a student's own tests against a build. */
import type { Assignment, SourceFile } from "../../../assignment/assignment.ts";
import { line } from "../../protocol.ts";
import { assignmentWith, workWith } from "../../student-tests.ts";
import type { Build, ForbiddenUse } from "../../toolchain.ts";
import { codeOf, fullName, scanJava, wordsIn } from "../scan.ts";
import type { JavaSetup } from "../setup.ts";
import { LIBRARY } from "../unmet-needs.ts";
import { inPackage, packageOf } from "./expectations.ts";
import { isFramework } from "./frameworks.ts";
import { compileTests, type TestedWork, testStarts } from "./starts.ts";

const IMPORT = /\bimport\s+(static\s+)?([\w.]+?)\.(\p{Lu}[\w$]*|\*)([\w$.*]*)\s*;/gu;

export const studentTestsFor =
  (assignment: Assignment, tested: TestedWork, setup: JavaSetup): Build["withTests"] =>
  async (tests) => {
    const classes = Object.keys({ ...tested.supplied, ...(await tested.own()) });
    const [file = tests.file, ...helpers] = beside([tests.file, ...tests.helpers], classes, assignment);
    const sources = [file, ...helpers].map(({ path, text }) => line("source", path, text, "0")).join("");
    const request = sources + line("student-tests", ...assignment.parts.map(({ entry }) => entry));
    const compiled = await compileTests<{ forbiddenUses: ForbiddenUse[] }>(request, tested, setup);
    const starts = testStarts(
      // With a layout, the work's sources would be written where the tests could read them.
      { ...assignmentWith(assignment, { ...tests, file, helpers }), layout: undefined },
      { ...tested, work: workWith(tested.work, tests), isOnClassPath: false },
      setup,
      async () => compiled,
    );
    return {
      starts: [await starts("public", file.path)],
      forbiddenUses: compiled.forbiddenUses,
      unmetNeeds: () => librariesLacking([file, ...helpers], classes, setup),
    };
  };

/** The student's own classes may have been in other packages than this work's are, or in none. */
function beside(files: readonly SourceFile[], classes: readonly string[], { parts }: Assignment): SourceFile[] {
  const named = (type: string): string[] => classes.filter((name) => `.${name}`.endsWith(`.${type}`));
  const packages = classes.map(packageOf);
  const entries = parts.flatMap(({ entry }) => named(entry).slice(0, 1));
  const home = packageOf(entries[0] ?? "");
  const own = files.map(({ text }) => scanJava(text).packageName);
  return files.map(({ path, text }, i) => {
    const isOfWork = (pkg: string, type: string): boolean =>
      !/^javax?\./.test(pkg) && (type === "*" ? own.includes(pkg) : named(type).length > 0 && !isFramework(pkg));
    const imported = text.replace(IMPORT, (whole, isStatic = "", pkg: string, type: string, rest: string) => {
      if (packages.includes(pkg) || !isOfWork(pkg, type)) return whole;
      const name = named(type)[0] ?? fullName(home, type);
      return name.includes(".") ? `import ${isStatic}${name}${rest};` : "";
    });
    return { path, text: importing(packages.includes(own[i] ?? "") ? imported : inPackage(imported, home), entries) };
  });
}

/** Imports those of the classes that the text names as if they were in its own package. Line numbers are unchanged. */
function importing(text: string, classes: readonly string[]): string {
  const [code, words, { packageName, declares }] = [codeOf(text), wordsIn(text), scanJava(text)];
  const lacking = classes.filter((name) => {
    const type = name.split(".").at(-1) ?? "";
    const isFound =
      ["", packageName].includes(packageOf(name)) || declares.includes(type) || code.includes(`.${type};`);
    return words.includes(type) && !isFound;
  });
  const at = packageName ? code.indexOf(";") + 1 : 0;
  return text.slice(0, at) + lacking.map((name) => ` import ${name};`).join("") + text.slice(at);
}

function librariesLacking(files: readonly SourceFile[], classes: readonly string[], setup: JavaSetup): string[] {
  const known = new Set([...classes, ...setup.libraries.classes].map(packageOf));
  const imported = files.flatMap(({ text }) => Array.from(codeOf(text).matchAll(IMPORT), ([, , pkg = ""]) => pkg));
  const lacking = imported.find((pkg) => LIBRARY.test(pkg) && !known.has(pkg));
  return lacking ? [`the library that has the package ${lacking}`] : [];
}
