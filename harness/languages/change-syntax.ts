/** How a language spells the small changes that the search tries. Which ones to try is for grading/suspects/ to say. */
import type { SyntaxNode } from "./syntax-tree.ts";
import type { Replacement, Span } from "./text-syntax.ts";

/** Other texts for one piece of code. */
export interface Suggestion {
  /** Those that would fix the commonest slips come first. There are four ranks. */
  byRank: readonly (readonly string[])[];
  /** These two default to the node that the suggestion is for. `within` must be replaced as a whole. */
  at?: Span;
  within?: SyntaxNode;
  /** The same for changes that fix the same slip, though their texts differ. */
  slip?: string;
  /** Whoever makes this slip makes it throughout a file, and not in one function. */
  isHabit?: boolean;
}

/** One piece of a change that is made in the source. */
export interface Rewrite extends Replacement {
  /** It only follows from another, as where a moved statement lands, and its line is not pointed at. */
  isFollowing?: boolean;
  /** For a statement that is taken out to be put back elsewhere: where, in words. */
  movedTo?: string;
}

/** The text around a node, and before each of its changed versions, that chooses among them as the code runs. */
export interface Switch {
  opening: string;
  branches: string[];
  closing: string;
}

/** Expressions with which a build keeps small numbers as it runs, each known by its index. All but `read` are worth 0. */
export interface Tallies {
  read(tally: number): string;
  write(tally: number, value: string): string;
  /** Passes a switch that has no change. */
  pick(number: string): string;
}

export interface ChangeSyntax {
  /** For each operator, the likely ones in its place and then the others. */
  operators: ReadonlyMap<string, readonly (readonly string[])[]>;
  /** Sets of the library's names that are taken for one another. */
  confusedNames: readonly (readonly string[])[];
  booleans: readonly string[];
  /** The word for the current object. */
  self: string;
  /** What takes the place of a statement that is deleted from a block. */
  nothing: string;
  and: string;
  or: string;
  /** Put before an `if`, it joins that to the one above. */
  otherwise: string;
  not(test: string): string;
  jump(word: "break" | "continue" | "return"): string;
  /** Two statements, in the place of `node`. */
  inOrder(first: string, second: string, node: SyntaxNode): string;
  /** These four take an expression statement. */
  returning(action: string): string;
  throwing(action: string): string;
  assigning(target: string, action: string): string;
  unlessNull(value: string, action: string): string;
  assignment(target: string, value: string): string;
  returnIfNull(name: string): string;
  /** Nothing if the variable's type has no items. */
  returnIfEmpty(variable: SyntaxNode, result: string): string | undefined;
  /** What a function of this type often returns when there is nothing to work on. */
  emptyResults(type: string | undefined): string[];
  /** The method that drops the spaces and line breaks at a value's end. None if the value is no text. */
  trimmerOf(value: SyntaxNode): string | undefined;
  /** For slips that are made only in this language. */
  ownSuggestions(node: SyntaxNode): Suggestion[];
  /** For slips that no switch can mend, as in a declaration. Each takes a build, so it must fit little right code. */
  rewrites(node: SyntaxNode): Rewrite[][];
  /** The runner knows it by `number`. Its opening ends a line, and each branch starts one. `noted` is an expression
   * for that number, which a switch with one version runs once. */
  switchFor(node: SyntaxNode, number: number, versions: number, noted: string): Switch;
  tallies: Tallies;
  /** One changed version, written so that it means in the node's place what it meant in the switch. */
  inPlaceOf(node: SyntaxNode, code: string): string;
}

/** From a table in which spaces separate operators, and " ; " ranks. */
export const ranked = (table: Record<string, string>): Map<string, string[][]> =>
  new Map(
    Object.entries(table).map(([operator, ranks]) => [operator, ranks.split(" ; ").map((some) => some.split(" "))]),
  );

/** From a text in which spaces separate names, and commas sets. */
export const setsOf = (text: string): string[][] => text.split(/,\s+/).map((names) => names.split(" "));

/** Whoever makes a slip in one declaration has often made it in the others. */
export const togetherAndAlone = (all: readonly Rewrite[]): Rewrite[][] => [
  ...all.map((one) => [one]),
  ...(all.length > 1 ? [[...all]] : []),
];

/** A function's declaration, with another name. */
export function renamed({ signature, text, start }: SyntaxNode, to: string): Rewrite[] {
  const { name = "" } = signature ?? {};
  const at = start + text.search(new RegExp(`\\b${name}\\s*\\(`));
  return at < start ? [] : [{ start: at, end: at + name.length, to }];
}
