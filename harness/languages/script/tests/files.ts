import type { Assignment } from "../../../assignment/assignment.ts";
import type { Visibility } from "../../../assignment/plugin/types.ts";
import { testsDoNotCompile } from "../../broken-tests.ts";
import { sourceName } from "../../source-names.ts";
import { compileForRunner } from "../compile.ts";
import type { Parsers } from "../parsers.ts";
import type { Module } from "../runner/modules.ts";
import type { Dialect } from "../runner/tests/payload.ts";

export interface TestFile {
  visibility: Visibility;
  path: string;
  module: Module;
  specifiers: string[];
}

/** An assignment's tests and their helpers, compiled once for the class. */
export interface TestFiles {
  assignment: Assignment;
  files: TestFile[];
}

export async function readTestFiles(assignment: Assignment, parsers: Parsers): Promise<TestFiles> {
  const files: TestFile[] = [];
  for (const visibility of ["public", "hidden"] as const) {
    for (const { path, text } of assignment.tests?.[visibility] ?? []) {
      const source = {
        path,
        text,
        isTypeScript: sourceName(path)?.language === "typescript",
        hasLegacyDecorators: false,
      };
      const reading = await parsers.read({ ...source, countsSteps: false });
      const {
        module,
        errors: [error],
      } = await compileForRunner({ ...source, reading }, true);
      if (error) throw testsDoNotCompile(error);
      const specifiers = "syntax" in reading ? reading.syntax.imports.map(({ specifier }) => specifier) : [];
      files.push({ visibility, path, module, specifiers });
    }
  }
  return { assignment, files };
}

/** Tests that use only globals are taken for jest's, whose matchers ask the least. */
export function dialectOf({ specifiers, module }: TestFile): Dialect {
  if (specifiers.includes("node:test")) return "node";
  return specifiers.includes("vitest") || /\bvi\.\w+\(/.test(module.code) ? "vitest" : "jest";
}
