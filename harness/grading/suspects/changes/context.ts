import type { ChangeSyntax, Suggestion } from "../../../languages/change-syntax.ts";
import type { SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Misprint } from "./wording.ts";

/** What the failures suggest. */
export interface Hints {
  misprints: readonly Misprint[];
  /** Numbers and quoted texts from the smallest inputs that fail. */
  inputs: readonly string[];
}

/** What a change may draw on besides: the language, and other code of the work's. */
export interface Context extends Hints {
  syntax: ChangeSyntax;
  /** These three have the commonest first. */
  numbers: string[];
  texts: string[];
  sums: string[];
  /** The names of the work's methods, and of the fields that it reaches through its own object. */
  ownMembers: ReadonlySet<string | undefined>;
  /** The work's own classes of exception. */
  exceptions: ReadonlySet<string | undefined>;
  /** What one function passes in the same place of its calls to the same callee. */
  argumentsLike(argument: SyntaxNode): string[];
  /** The members of a variable that its function uses, and that may have its type. */
  membersOf(variable: SyntaxNode): string[];
  /** The expression statements of the same function. */
  actionsBeside(action: SyntaxNode): readonly SyntaxNode[];
}

/** Suggests changes to one node, or none. */
export type Rule = (node: SyntaxNode, context: Context) => Suggestion[];
