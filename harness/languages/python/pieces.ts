/** The classes, functions and statements of a file of unit tests, as compiler/survey.py lists them. */
import type { Span } from "../text-syntax.ts";
import type { Facts } from "./compiler.ts";

export interface Piece extends Span {
  name: string;
  kind: "class" | "function" | "other";
  /** The place of its class in the list, or -1. */
  owner: number;
  bases: string[];
  decorators: { name: string; value: string | number | null }[];
  mentions: string[];
  docstring: string | null;
  /** The variables to which it assigns something that a test could change. */
  mutables: string[];
}

export interface Surveyed extends Facts {
  pieces: Piece[];
  /** The lines of the imports whose failure the file is ready for. */
  triedImports: number[];
}

export const isTestFunction = ({ kind, name }: Piece): boolean => kind === "function" && name.startsWith("test");

export const IS_CONFTEST = /(^|\/)conftest\.py$/;

/** Whether it has tests that unittest would not find, or uses what only pytest has. */
export function needsPytest({ pieces, imports }: Surveyed): boolean {
  const isForUnittest = (test: Piece): boolean =>
    (pieces[test.owner]?.bases.length ?? 0) > 0 || !/^(Test|$)/.test(pieces[test.owner]?.name ?? "");
  return imports.some(({ module }) => module === "pytest") || !pieces.filter(isTestFunction).every(isForUnittest);
}
