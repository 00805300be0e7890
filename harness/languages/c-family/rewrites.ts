/** Slips in how a branch or a loop holds its body. */
import type { Rewrite } from "../change-syntax.ts";
import { indentOf, isStatement, type SyntaxNode } from "../syntax-tree.ts";

export function cRewrites(node: SyntaxNode): Rewrite[][] {
  const { kind, parent, children } = node;
  const body = kind === "if" || kind === "loop" ? children.at(-1) : undefined;
  if (!parent || !body || !isStatement(body) || /^(block|if)$/.test(body.kind)) return [];
  const { start, end } = body;
  if (body.text === ";") return [[{ start, end, to: "" }]];
  // The layout shows which statements were meant to be inside.
  const following = parent.children.slice(parent.children.indexOf(node) + 1);
  const isOutside = (one: SyntaxNode): boolean =>
    node.source.slice(end, one.start).includes("\n") && indentOf(one).length <= indentOf(node).length;
  const outside = following.findIndex(isOutside);
  const last = (outside < 0 ? following : following.slice(0, outside)).at(-1);
  const head = node.start + node.source.slice(node.start, start).trimEnd().length;
  const braces = last && [
    { start: head, end: head, to: " {" },
    { start: last.end, end: last.end, to: " }", isFollowing: true },
  ];
  return braces ? [braces] : [];
}
