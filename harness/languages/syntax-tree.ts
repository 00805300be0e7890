/** The syntax tree that every language's parser hands over, with just what the search for faulty lines needs. */

import type { Span } from "./text-syntax.ts";
import { textIn, type Work } from "./work.ts";

/** An `action` is an expression used as a statement. A `jump` is a break, continue or return with nothing after it. */
const STATEMENTS = ["block", "if", "loop", "switch", "case", "jump", "action", "statement"] as const;

/** `words` are the inside of a literal, a `step` is `++` or `--`, and `other` is neither a statement nor a value. */
export type NodeKind =
  | (typeof STATEMENTS)[number]
  | ("number" | "text" | "words" | "boolean" | "null" | "list")
  | ("name" | "member" | "index" | "call" | "function" | "expression")
  | ("logical" | "equality" | "comparison" | "arithmetic" | "unary" | "step" | "assignment")
  | "other";

/** What a node is to its parent. A `value` is stored, returned, or put in a list or a text. */
export type Role = "test" | "else" | "body" | "target" | "value" | "index" | "callee" | "argument" | "loop-step";

/** What a value is, roughly. */
export type Sort = "number" | "whole" | "text" | "boolean" | "list" | "object" | "function";

/** Brackets make no node, and lie outside the span of what they hold. */
interface NodeFacts extends Span {
  kind: NodeKind;
  role?: Role;
  /** A choice between it and other code can stand in its place. */
  isReplaceable?: boolean;
  /** It runs only as the work is loaded. */
  runsOnce?: boolean;
  /** Where the compiler knows types. For a function, that of its result. */
  type?: string;
  /** All that it may be. Absent where nothing is known. */
  sorts?: readonly Sort[];
  /** For a name or a member: that name, whether the library declares it, and the others that would fit there. */
  name?: string;
  isLibrary?: boolean;
  otherNames?: string[];
  /** For a name: an assignment to it here would declare another variable. */
  isOuter?: boolean;
  /** For what may be a number: the variables in scope that could stand for it, the nearest first. */
  variables?: string[];
  /** For a function that may return nothing: those of its parameters that can be null. */
  nullable?: string[];
  /** For a function or a method that has a name. */
  signature?: { name: string; parameters: string[] };
  /** The variables that it declares. */
  declares?: string[];
  /**
   * For a function or a class, and for what refers to one or to the library: its dotted name, through any alias. Where
   * there are types, a method's parameter types follow in brackets. Where there are none, the member of an unknown
   * object is "?.name" if some built-in object has such a member, and "*.name" if none does.
   */
  fullName?: string;
  /**
   * For a type of the library, or a class whose bases are no nodes: the dotted names of the types above it. For a method
   * of the library: its dotted names in those.
   */
  above?: string[];
  /** For a literal or a comprehension: the name of the collection that it makes. */
  makes?: string;
  /** For a name or a member: it is a variable that lies outside every function and object. */
  isGlobal?: boolean;
  /** For an expression: it is a loop, as a comprehension is. */
  repeats?: boolean;
  /** For a loop: the code after it would not compile if it could end. */
  mustNotEnd?: boolean;
}

export interface SyntaxTree {
  file: string;
  /** Each comes after its parent, whose place in this list it gives. A list can be sent however deep the tree is. */
  nodes: (NodeFacts & { parent: number })[];
  /** The names that it takes from another module at its top level, and so may pass on. They make no nodes. */
  imported?: (Span & { name: string; fullName: string })[];
}

export interface SyntaxNode extends NodeFacts {
  file: string;
  /** The whole file's text, and this node's. */
  source: string;
  text: string;
  parent?: SyntaxNode;
  children: SyntaxNode[];
}

export function nodesOf({ file, nodes }: SyntaxTree, source: string): SyntaxNode[] {
  const linked: SyntaxNode[] = [];
  for (const facts of nodes) {
    const parent = linked[facts.parent];
    const node = { ...facts, file, source, text: source.slice(facts.start, facts.end), parent, children: [] };
    parent?.children.push(node);
    linked.push(node);
  }
  return linked;
}

export const isStatement = ({ kind }: SyntaxNode): boolean => STATEMENTS.some((one) => one === kind);

export const isReturn = (node: SyntaxNode | undefined): boolean => /^return\b/.test(node?.text ?? "");

export const isThrow = ({ text }: SyntaxNode): boolean => /^(throw|raise)\b/.test(text);

export const mayBe = ({ sorts }: SyntaxNode, sort: Sort): boolean => sorts?.includes(sort) ?? true;

/** A value of no known sort may be anything but a function. */
export const sortsOverlap = (one?: readonly Sort[], other?: readonly Sort[]): boolean =>
  one && other ? one.some((sort) => other.includes(sort)) : !(one ?? other)?.includes("function");

export const isWithin = (node: SyntaxNode, { file, start, end }: SyntaxNode): boolean =>
  file === node.file && start <= node.start && node.end <= end;

export function functionAround({ parent }: SyntaxNode): SyntaxNode | undefined {
  return parent && parent.kind !== "function" ? functionAround(parent) : parent;
}

/** An operand, with the brackets that it stands in. */
export function bracketed({ source, start, end }: SyntaxNode): Span & { text: string } {
  while (source[start - 1] === "(" && source[end] === ")") [start, end] = [start - 1, end + 1];
  return { start, end, text: source.slice(start, end) };
}

/** Of a node with two operands, or of a step. */
export function operatorOf({ source, start, end, children: [left, right] }: SyntaxNode): Span & { text: string } {
  const [from = start, to = end] = right ? [left?.end, right.start] : left?.start === start ? [left.end] : [];
  const { 0: text = "", index = 0 } = /[^\s\w()\\]+|\w[\w ]*\w/.exec(source.slice(from, to)) ?? {};
  return { start: from + index, end: from + index + text.length, text };
}

/** None unless it is an operation. Python has chains, such as `a < b <= c` and `a or b or c`. */
export function operatorsOf(node: SyntaxNode): (Span & { text: string })[] {
  const { kind, children } = node;
  if (!/^(arithmetic|comparison|equality|logical|assignment|step)$/.test(kind)) return [];
  const length = Math.max(1, children.length - 1);
  return Array.from({ length }, (_, i) => operatorOf({ ...node, children: children.slice(i) }));
}

/** The node and all below it, parents first. */
export const nodesIn = (node: SyntaxNode): SyntaxNode[] => [node, ...node.children.flatMap(nodesIn)];

/** The white space that starts the node's first line. */
export const indentOf = ({ source, start }: SyntaxNode): string =>
  /^[ \t]*/.exec(source.slice(source.lastIndexOf("\n", start - 1) + 1, start))?.[0] ?? "";

/** Code that stood at one node, with its later lines indented to stand at another. */
export const movedTo = (code: string, from: SyntaxNode, to: SyntaxNode): string =>
  code.replaceAll(`\n${indentOf(from)}`, `\n${indentOf(to)}`);

/** A node that stands alone for each name that the file takes from another module. */
export const importedIn = ({ file, imported = [] }: SyntaxTree, source: string): SyntaxNode[] =>
  nodesOf({ file, nodes: imported.map((facts) => ({ ...facts, kind: "name", parent: -1 })) }, source);

export const nodesOfAll = (trees: readonly SyntaxTree[], work: Work): SyntaxNode[] =>
  trees.flatMap((tree) => nodesOf(tree, textIn(work, tree.file)));
