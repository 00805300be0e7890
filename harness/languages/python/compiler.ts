import type { SourceFile } from "../../assignment/assignment.ts";
import type { Outline } from "../../assignment/plugin/types.ts";
import type { ForbiddenUse } from "../toolchain.ts";
import { warmCompiler } from "../warm-compiler.ts";
import { FLAGS, type Python, packageFolder, starting } from "./interpreter.ts";

export interface Import {
  /** After its leading dots, of which there are `level`. */
  module: string;
  level: number;
  /** Those after `from ... import`. */
  names: string[];
  /** It is at the top level, behind no condition. */
  isCertain: boolean;
}

/** From compiler/facts.py and compiler/forbidden.py. */
export interface Facts {
  imports: Import[];
  tokens: Outline["tokens"];
  forbiddenUses: Omit<ForbiddenUse, "file">[];
  /** The first call that prints, reads or runs the student's own code as the file is imported. */
  callsOnImport: { name: string; line: number }[];
  /** Classes whose `__eq__` never looks at the other object. */
  alwaysEqual: { name: string; line: number }[];
}

export type Answer<T> = ({ error?: undefined } & T) | ({ error: { line: number; message: string } } & Partial<T>);

export interface PythonCompiler {
  /** The minor release whose syntax it accepts. */
  release: number;
  ask<T>(word: "compile" | "tree" | "survey", file: SourceFile): Promise<Answer<T>>;
  close(): void;
}

export async function startCompiler(python: Python, wanted = python.minor): Promise<PythonCompiler> {
  const command = [python.executable, ...FLAGS, ...starting(await packageFolder("compiler", python), "server")];
  const { compile, close } = warmCompiler("Python", command);
  const release = Math.min(wanted, python.minor);
  return {
    release,
    close,
    ask: (word, { path, text }) => compile(`${JSON.stringify({ word, path, text, release })}\n`),
  };
}
