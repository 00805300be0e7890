import { existsSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { join } from "node:path";
import type { SourceFile } from "../../../assignment/assignment.ts";
import { BrokenTests } from "../../broken-tests.ts";
import type { ProjectFile, UsedEntry } from "../../survey.ts";
import { isTypeScriptFile, scriptName } from "../file-names.ts";
import { readScript } from "../syntax.ts";
import { scriptsReadBy } from "./as-text.ts";
import { isTest } from "./is-test.ts";
import { packageOf } from "./needs.ts";
import { atExactly, isOwnFile, nearest } from "./paths.ts";

export const FRAMEWORK = /^(node:test|vitest|@jest\/globals|mocha|chai|expect)(\/|$)/;

export function specifiersIn(file: SourceFile): string[] {
  const isTypeScript = isTypeScriptFile(file.path);
  const reading = readScript({ ...file, isTypeScript, hasLegacyDecorators: false, countsSteps: false });
  const [error] = "errors" in reading && isTest(file.text) ? reading.errors : [];
  if (error) throw new BrokenTests(error);
  return "syntax" in reading ? reading.syntax.imports.map(({ specifier }) => specifier) : [];
}

/** A bare name that matches no installed package must be an alias from the project's configuration. */
function isAlias(specifier: string, { real }: ProjectFile): boolean {
  if (isBuiltin(specifier) || FRAMEWORK.test(specifier) || /^[./]|\.(json|s?css)$/.test(specifier)) return false;
  const folders =
    createRequire(real)
      .resolve.paths(specifier)
      ?.filter((folder) => folder.endsWith("node_modules")) ?? [];
  return !folders.some((folder) => existsSync(join(folder, packageOf(specifier) ?? specifier)));
}

/** The solution's files that the tests import or read. */
export const entriesUsedBy = (tests: readonly ProjectFile[], solution: readonly ProjectFile[]): UsedEntry[] =>
  tests.flatMap((test) => {
    const others = tests.filter((other) => other !== test);
    const imported = specifiersIn(test).flatMap((specifier) => {
      if (isOwnFile(specifier))
        return atExactly(specifier, test.path, others) ? [] : (nearest(specifier, test.path, solution) ?? []);
      const meant =
        isAlias(specifier, test) && nearest(specifier.replace(/^[@~$]/, ""), test.path, [...solution, ...others]);
      return solution.filter((file) => file === meant);
    });
    // For example, a helper may read a script and run it in jsdom.
    const read = scriptsReadBy(test);
    return [...imported, ...read.flatMap((path) => nearest(path, test.path, solution) ?? [])].map(({ path }) => {
      const name = scriptName(path)?.stem ?? "";
      return { name, path, isIndex: name === "index" };
    });
  });
