import type { ChangeSyntax, Suggestion } from "../../../languages/change-syntax.ts";
import type { SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Misprint } from "./wording.ts";

/** What a change may draw on: the language, other code of the work's, and a line that it prints wrongly. */
export interface Context {
  syntax: ChangeSyntax;
  /** These three have the commonest first. */
  numbers: string[];
  texts: string[];
  sums: string[];
  /** What one function passes in the same place of its calls to the same callee. */
  argumentsLike(argument: SyntaxNode): string[];
  misprint?: Misprint;
}

/** Suggests changes to one node, or none. */
export type Rule = (node: SyntaxNode, context: Context) => Suggestion[];
