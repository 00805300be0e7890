/** Finds which variables and fields are given which values. */
import { functionAround, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { oncePer } from "../../text/once-per.ts";

/** A variable, a field, a key or an export, with one value that it is given. */
export interface Store {
  name: string;
  value: SyntaxNode;
  isDeclaration: boolean;
  isLocal: boolean;
}

/** A script has a node for each declarator, and another for its name. */
export const declaredIn = (node: SyntaxNode): string[] =>
  [node, ...node.children.flatMap((child) => (child.kind === "other" ? nodesIn(child) : child))].flatMap(
    ({ declares = [] }) => declares,
  );

const localsOf = oncePer(
  (owner: SyntaxNode) => new Set(nodesIn(owner).flatMap(({ declares = [], isGlobal }) => (isGlobal ? [] : declares))),
);

/** Whether some function around the node declares the name. */
export function isLocalAt(node: SyntaxNode, name: string): boolean {
  const around = functionAround(node);
  return around !== undefined && (localsOf(around).has(name) || isLocalAt(around, name));
}

/** None unless the node is a value that is stored under a name. */
export function storesOf(value: SyntaxNode): Store[] {
  const { role, parent } = value;
  const holders = role === "value" && parent ? [parent, ...parent.children.filter((one) => one !== value)] : [];
  return holders.flatMap((holder) => {
    const isKey = holder.kind === "other" && holder !== parent && /^[\w$#]+$/.test(holder.text);
    const names =
      holder.declares ?? (isKey ? [holder.text] : holder.role === "target" ? [holder.name ?? []].flat() : []);
    const isVariable = holder.declares !== undefined || holder.kind === "name";
    return names.map((name) => ({
      name,
      value,
      isDeclaration: holder.declares !== undefined,
      isLocal: isVariable && isLocalAt(value, name),
    }));
  });
}

/** Those of the node, and of each value that it is a part of. */
export const storesAround = (node: SyntaxNode): Store[] => [
  ...storesOf(node),
  ...(node.parent ? storesAround(node.parent) : []),
];
