/** What one node declares or refers to, as far as it shows by itself. */
import { posix } from "node:path";
import { isReturn, isThrow, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";

/** Without the types of a method's parameters. */
export const segmentsOf = ({ fullName = "" }: SyntaxNode): string[] => fullName.replace(/\(.*/, "").split(".");

export const isFunction = ({ kind, fullName }: SyntaxNode): boolean => kind === "function" && fullName !== undefined;

export const isClass = ({ kind, fullName }: SyntaxNode): boolean => kind === "other" && fullName !== undefined;

export const isAbstract = ({ type, children }: SyntaxNode): boolean =>
  type !== undefined && !children.some(({ role }) => role === "body");

export const classAround = ({ parent }: SyntaxNode): SyntaxNode | undefined =>
  parent && !isClass(parent) ? classAround(parent) : parent;

export const isReference = (node: SyntaxNode): boolean =>
  node.fullName !== undefined && !isFunction(node) && !isClass(node);

/** It is the member of an object whose class is not known. */
export const isOfUnknown = ({ fullName = "" }: SyntaxNode): boolean => /^[?*]\./.test(fullName);

export const stemOf = ({ file }: SyntaxNode): string => posix.parse(file).name;

/** A named function runs only if its name is used, unless it is called or handed on where it stands, or is an object's method. */
const waitsForItsName = (node: SyntaxNode): boolean =>
  isFunction(node) &&
  !/^(call|member|function|logical|other|expression)$/.test(node.parent?.kind ?? "") &&
  !isReturn(node.parent);

/** What runs when the node does. */
export const bodyOf = (node: SyntaxNode): SyntaxNode[] => [
  node,
  ...node.children.flatMap((child) => (waitsForItsName(child) ? [] : bodyOf(child))),
];

/** A function that only throws, or returns a constant or a parameter, as a starter's does. */
export function isStub({ children, signature }: SyntaxNode): boolean {
  const isEmpty = (node: SyntaxNode): boolean =>
    isThrow(node) ||
    ["...", ...(signature?.parameters ?? [])].includes(node.text) ||
    (/^(block|action|statement|jump|number|text|words|boolean|null|list)$/.test(node.kind) &&
      node.children.every(isEmpty));
  return children.every((child) => child.role !== "body" || isEmpty(child));
}

/** The name of the parameter that takes each of a call's arguments. */
export function parametersOf(callee: SyntaxNode, call: SyntaxNode): Map<SyntaxNode, string> {
  const declared = callee.children.flatMap((child) =>
    child.kind === "other" ? (nodesIn(child).flatMap(({ declares = [] }) => declares)[0] ?? []) : [],
  );
  const names = declared.length > 0 ? declared : (callee.signature?.parameters ?? []);
  const values = call.children.filter(({ role }) => role === "argument" || role === "value");
  return new Map(
    values.map((value, i) => {
      const keyword = value.role === "value" && /(\w+)\s*=[\s(]*$/.exec(call.text.slice(0, value.start - call.start));
      return [value, (keyword ? keyword[1] : names[i]) ?? ""];
    }),
  );
}
