import type { Outline } from "../../assignment/plugin/types.ts";
import type { CompileError, ForbiddenUse } from "../toolchain.ts";
import type { UsedFile } from "../work.ts";

/** Base64 by class name. */
export type Classes = Record<string, string>;

export interface JavacError extends CompileError {
  /** Such as "compiler.err.doesnt.exist". */
  code: string;
  /** The source text that the error points at. */
  quoted: string;
}

export interface Compiled {
  parts: {
    entry: string;
    package: string;
    outcome: { classes: Classes; supplied: Classes } | { errors: JavacError[] };
  }[];
  /** The files that the entries use, each with its name in the runner's stack traces. */
  files: (UsedFile & { inTraces: string })[];
  outlines: Omit<Outline, "comments">[];
  /** The work may load a class by reflection that no source mentions. */
  loadsByName: boolean;
  forbiddenUses: ForbiddenUse[];
}
