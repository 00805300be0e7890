import type { Work } from "../intake/submission.ts";
import type { Fault, Outline, Place } from "../plugin.ts";
import type { Runtime } from "../sandbox/sandbox.ts";

export interface Build {
  /** Why a part that was handed in cannot be run, by its id. */
  unbuilt: Record<string, Fault>;
  /** The lines that load the built parts into a runner. */
  prelude: string;
  /** Of the files that the entries use. */
  outlines: Outline[];
  /** Turns a place as the runner names it into the student's own. */
  locate(place: Place): Place;
}

/** A language, set up for one assignment. It sees one submission's files at a time, from memory. */
export interface Toolchain {
  runtime: Runtime;
  build(work: Work): Promise<Build>;
  /** The outlines of a build, with less work. */
  outline(work: Work): Promise<Outline[]>;
  close(): void;
}

export interface CompileError extends Place {
  message: string;
}

const MESSAGE_LENGTH = 600;

export function compileFault(errors: readonly CompileError[]): Fault {
  const lines = errors.map(({ file, line, message }) => `${file}:${line}: ${message.slice(0, MESSAGE_LENGTH)}`);
  const place = errors[0] && { file: errors[0].file, line: errors[0].line };
  return { kind: "unbuilt", message: ["Your code does not compile.", ...lines].join("\n"), place };
}
