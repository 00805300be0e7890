/** An editor adds an import when a word is completed by mistake. It compiles wherever that library happens to be. */
import { lineAt } from "../../text/lines.ts";
import type { Work } from "../work.ts";
import type { JavacError } from "./compiler.ts";
import { codeOf } from "./scan.ts";
import { LIBRARY } from "./unmet-needs.ts";

const IMPORT = /\bimport +(?:static +)?([\w.*]+) *;/g;
const OF_SOME_JDKS = /^(javafx|javax|jdk|sun)\./;

/** The work without the imports of libraries that did not compile, if there are any. Offsets are unchanged. */
export function withoutFailedImports(work: Work, errors: readonly JavacError[]): Work | undefined {
  const files = work.files.map(({ path, text }) => {
    const lines = errors.flatMap(({ file, line }) => (file === path ? line : []));
    const failed = (lines.length > 0 ? [...codeOf(text).matchAll(IMPORT)] : []).filter(
      ({ index, 1: name = "" }) =>
        (LIBRARY.test(name) || OF_SOME_JDKS.test(name)) && lines.includes(lineAt(text, index)),
    );
    const blanked = (rest: string, { index, 0: { length } }: RegExpExecArray): string =>
      rest.slice(0, index) + " ".repeat(length) + rest.slice(index + length);
    return { path, text: failed.reduce(blanked, text) };
  });
  return files.some(({ text }, i) => text !== work.files[i]?.text) ? { ...work, files } : undefined;
}
