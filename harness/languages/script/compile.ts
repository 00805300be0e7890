import { type TransformFailure, type TransformOptions, transform } from "esbuild";
import { type CompileError, compileFault } from "../toolchain.ts";
import type { Module } from "./runner/modules.ts";
import type { Reading } from "./syntax.ts";

interface Compiled {
  /** For a file with errors, code that throws them. */
  code: string;
  map: string;
  errors: CompileError[];
}

const NO_MAP = '{"version":3,"sources":[],"mappings":""}';

export interface Compilable {
  path: string;
  /** With its steps counted and its imports settled. */
  text: string;
  reading: Reading;
  isTypeScript: boolean;
  hasLegacyDecorators: boolean;
}

/** One file to JavaScript, by itself: the compiler opens no file, so no import can lead it to one. */
export async function compileScript(file: Compilable, options: TransformOptions): Promise<Compiled> {
  const { path, text, reading, isTypeScript, hasLegacyDecorators: experimentalDecorators } = file;
  if ("errors" in reading) return broken(reading.errors);
  try {
    const { code, map } = await transform(text.replace(/^#!/, "//"), {
      loader: isTypeScript ? "ts" : "js",
      target: `node${process.versions.node}`,
      // A field that is declared again in a subclass then keeps its value, as with the compiler's own defaults.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, experimentalDecorators } },
      sourcemap: true,
      sourcesContent: false,
      logLevel: "silent",
      ...options,
    });
    return { code, map, errors: [] };
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    // An error with no place is the compiler's own.
    if (!errors?.[0]?.location) throw error;
    return broken(errors.map(({ text, location }) => ({ file: path, line: location?.line ?? 1, message: text })));
  }
}

/** The runner loads each file afresh for each case, which only CommonJS allows. */
export async function compileForRunner(
  file: Compilable,
  isForTests: boolean,
): Promise<{ module: Module; errors: CompileError[] }> {
  const awaits = "syntax" in file.reading && file.reading.syntax.awaitsAtTopLevel;
  const { errors, ...compiled } = await compileScript(file, {
    format: awaits ? "esm" : "cjs",
    // A test may expect what only strict code throws, and no plain process is asked after it.
    banner: isForTests && "syntax" in file.reading && file.reading.syntax.hasModuleSyntax ? '"use strict";' : "",
    supported: { "dynamic-import": false, "import-attributes": false, ...(awaits && { using: false }) },
    define: { "import.meta": "__gradehoundMeta" },
  });
  const { code, map } = awaits
    ? await (await import("./top-level-await.ts")).asCommonJs(compiled.code, compiled.map)
    : compiled;
  return { module: { source: file.path, code, map, awaits }, errors };
}

const broken = (errors: CompileError[]): Compiled => ({
  code: `throw new Error(${JSON.stringify(compileFault(errors).message)});`,
  map: NO_MAP,
  errors,
});
