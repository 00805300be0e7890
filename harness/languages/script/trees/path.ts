import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import type { SourceFile } from "../../../assignment/assignment.ts";
import { importedBy } from "../specifiers.ts";
import { childrenOf, parserOptions } from "../syntax.ts";

/** A node of the syntax tree, and those around it. */
export interface Path {
  node: Node;
  parent?: Path;
}

const RUNS = /^TS(As|NonNull|Satisfies)Expression$|^TSTypeAssertion$|^TSParameterProperty$/;

/** Types, imports and the enums of TypeScript must stay as they are. */
const isFixed = (node: Node): boolean =>
  (node.type.startsWith("TS") && !RUNS.test(node.type)) || node.type === "Decorator" || Boolean(importedBy(node));

/** Parents come before their children, in the order of the text. */
export function pathsIn(root: Node, withFixed = false): Path[] {
  const paths: Path[] = [];
  const visit = (path: Path): void => {
    paths.push(path);
    const children = childrenOf(path.node).toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0));
    for (const node of children) if (withFixed || !isFixed(node)) visit({ node, parent: path });
  };
  visit({ node: root });
  return paths;
}

export const isFunction = (node: Node): boolean => "params" in node && "body" in node;

/** From the parent outward. */
export function ancestorsOf({ parent }: Path): Node[] {
  return parent ? [parent.node, ...ancestorsOf(parent)] : [];
}

/** Whether the node is its parent's child under one of these keys. */
export const isAt = ({ node, parent }: Path, ...keys: string[]): boolean =>
  keys.some((key) => {
    const held: unknown = parent && Reflect.get(parent.node, key);
    return held === node || (Array.isArray(held) && held.includes(node));
  });

/** A variable's name, or a member's. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateName") return `#${node.id.name}`;
  const isMember = node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";
  return isMember && !node.computed ? nameOf(node.property) : undefined;
}

/** None if it does not parse. */
export function pathsOf(file: SourceFile): Path[] {
  const request = { ...file, isTypeScript: /ts$/i.test(file.path), hasLegacyDecorators: true, countsSteps: false };
  try {
    return pathsIn(parse(file.text, parserOptions(request)).program, true);
  } catch {
    return [];
  }
}
