import { type TransformFailure, transform } from "esbuild";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { CompileError } from "../../build/toolchain.ts";
import type { Module } from "./runner/modules.ts";
import { isTypeScript, readSyntax, type Syntax } from "./syntax.ts";

export type Script = { kind: "compiled"; syntax: Syntax; module: Module } | { kind: "broken"; errors: CompileError[] };

/** One file to CommonJS, by itself: the compiler opens no file, so no import can lead it to one. */
export async function compileScript(file: SourceFile, countsSteps: boolean): Promise<Script> {
  try {
    const syntax = readSyntax(file);
    const { code, map } = await transform((countsSteps ? syntax.counted : file.text).replace(/^#!/, "//"), {
      loader: isTypeScript(file.path) ? "ts" : "js",
      format: syntax.awaitsAtTopLevel ? "esm" : "cjs",
      target: "node20",
      supported: { "dynamic-import": false },
      define: { "import.meta": "__gradehoundMeta" },
      // A field that is declared again in a subclass then keeps its value, as with the compiler's own defaults.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
      sourcemap: true,
      sourcesContent: false,
      logLevel: "silent",
    });
    const awaits = syntax.awaitsAtTopLevel;
    return {
      kind: "compiled",
      syntax,
      module: {
        path: file.path,
        code: awaits ? (await import("./top-level-await.ts")).requiring(code) : code,
        map,
        awaits,
      },
    };
  } catch (error) {
    return { kind: "broken", errors: errorsIn(file.path, error) };
  }
}

function errorsIn(file: string, error: unknown): CompileError[] {
  if (error instanceof RangeError) return [{ file, line: 1, message: "The code is nested too deeply to be read." }];
  if (error instanceof SyntaxError && "loc" in error) {
    return [{ file, line: (error.loc as { line: number }).line, message: error.message.replace(/ \(\d+:\d+\)$/, "") }];
  }
  const { errors } = error as Partial<TransformFailure>;
  // An error with no place is the compiler's own.
  if (!errors?.[0]?.location) throw error;
  return errors.slice(0, 5).map(({ text, location }) => ({ file, line: location?.line ?? 1, message: text }));
}
