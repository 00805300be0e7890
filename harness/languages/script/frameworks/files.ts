import type { Assignment } from "../../../assignment/assignment.ts";
import type { Visibility } from "../../../assignment/plugin/types.ts";
import { GraderError } from "../../../errors.ts";
import { BrokenTests } from "../../broken-tests.ts";
import { compileForRunner } from "../compile.ts";
import { isTypeScriptFile } from "../file-names.ts";
import { parseScript } from "../parsers.ts";
import type { Module } from "../runner/modules.ts";
import type { Reading } from "../syntax.ts";

export interface TestFile {
  visibility: Visibility;
  path: string;
  text: string;
  reading: Reading;
  module: Module;
  specifiers: string[];
  /** Otherwise it is a helper. */
  declaresTests: boolean;
}

const DECLARES = /(?<![.\w])[xf]?(describe|it|test|suite|context|specify)(\.\w+)*\s*[(`]/;

/** An assignment's tests and their helpers, compiled once for the class. */
export interface TestFiles {
  assignment: Assignment;
  files: TestFile[];
  /** They are a student's, and must not read the work. */
  areStudents?: boolean;
}

export async function readTestFiles(assignment: Assignment): Promise<TestFiles> {
  const files: TestFile[] = [];
  for (const visibility of ["public", "hidden"] as const) {
    for (const { path, text } of assignment.tests?.[visibility] ?? []) {
      const source = {
        path,
        text,
        isTypeScript: isTypeScriptFile(path),
        hasLegacyDecorators: false,
      };
      const reading = await parseScript({ ...source, countsSteps: false });
      const {
        module,
        errors: [error],
      } = await compileForRunner({ ...source, reading }, true);
      if (error) throw new BrokenTests(error);
      const specifiers = "syntax" in reading ? reading.syntax.imports.map(({ specifier }) => specifier) : [];
      files.push({ visibility, path, text, reading, module, specifiers, declaresTests: DECLARES.test(text) });
    }
  }
  return { assignment, files };
}

export function fileAt(files: readonly TestFile[], visibility: Visibility, path: string): TestFile {
  const file = files.find((one) => one.visibility === visibility && one.path === path);
  if (file) return file;
  throw new GraderError("A test file is not JavaScript or TypeScript.");
}
