import type { SourceFile } from "../../../assignment/assignment.ts";
import { sourceName } from "../../source-names.ts";
import { readScript } from "../syntax.ts";
import { atExactly, isOwnFile, nearest } from "./paths.ts";

/** The names of the solution's files that the tests import. */
export const entriesUsedBy = (tests: readonly SourceFile[], solution: readonly SourceFile[]): string[] =>
  tests.flatMap((test) => {
    const isTypeScript = sourceName(test.path)?.language === "typescript";
    const reading = readScript({ ...test, isTypeScript, hasLegacyDecorators: false, countsSteps: false });
    const others = tests.filter((other) => other !== test);
    return ("syntax" in reading ? reading.syntax.imports : [])
      .filter(({ specifier }) => isOwnFile(specifier) && !atExactly(specifier, test.path, others))
      .flatMap(({ specifier }) => sourceName(nearest(specifier, solution, ({ path }) => path)?.path ?? "")?.stem ?? []);
  });
