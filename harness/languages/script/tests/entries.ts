import type { SourceFile } from "../../../assignment/assignment.ts";
import { testsDoNotCompile } from "../../broken-tests.ts";
import { sourceName } from "../../source-names.ts";
import type { UsedEntry } from "../../survey.ts";
import { javascript } from "../language.ts";
import { readScript } from "../syntax.ts";
import { atExactly, isOwnFile, nearest } from "./paths.ts";

const QUOTED_SCRIPT = /(?<=["'`])[\w./-]+\.[cm]?[jt]s(?=["'`])/g;

/** The solution's files that the tests import or read. */
export const entriesUsedBy = (tests: readonly SourceFile[], solution: readonly SourceFile[]): UsedEntry[] =>
  tests.flatMap((test) => {
    const isTypeScript = sourceName(test.path)?.language === "typescript";
    const reading = readScript({ ...test, isTypeScript, hasLegacyDecorators: false, countsSteps: false });
    const [error] = "errors" in reading && javascript.isTest(test.text) ? reading.errors : [];
    if (error) throw testsDoNotCompile(error);
    const others = tests.filter((other) => other !== test);
    const imported = ("syntax" in reading ? reading.syntax.imports : [])
      .filter(({ specifier }) => isOwnFile(specifier) && !atExactly(specifier, test.path, others))
      .flatMap(({ specifier }) => nearest(specifier, test.path, solution) ?? []);
    // As where a helper reads a script, and runs it in jsdom.
    const read = (/\b(readFile|transformFile)/.test(test.text) && test.text.match(QUOTED_SCRIPT)) || [];
    return [...imported, ...read.flatMap((path) => nearest(path, test.path, solution) ?? [])].map(({ path }) => {
      const name = sourceName(path)?.stem ?? "";
      return { name, path, isIndex: name === "index" };
    });
  });
