/** Statements that stand in the wrong place. */
import type { ChangeSyntax } from "../../../languages/change-syntax.ts";
import { indentOf, movedTo, nodesIn, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import { lineAt } from "../../../text/lines.ts";
import type { Edit } from "../edits.ts";

const at = ({ file }: SyntaxNode, start: number, to: string): Edit => ({
  file,
  start,
  end: start,
  from: "",
  to,
  isFollowing: true,
});

/** A misplaced brace, or a wrong indent, leaves several statements on the wrong side of a block's end. */
const SEVERAL = [2, 3, 4];

/** The edits that put the statements from `node` to `last` just before or after another. */
function moved(
  node: SyntaxNode,
  side: "before" | "after",
  other: SyntaxNode,
  { nothing }: ChangeSyntax,
  last = node,
): Edit[] {
  const [{ file, start, source }, { end }] = [node, last];
  const text = source.slice(start, end);
  const [code, newLine] = [movedTo(text, node, other), `\n${indentOf(other)}`];
  const line = lineAt(source, other.start);
  return [
    { file, start, end, from: text, to: nothing, movedTo: `${side} the statement that starts on line ${line}` },
    side === "before" ? at(other, other.start, code + newLine) : at(other, other.end, newLine + code),
  ];
}

/** The statements of a branch's or a loop's last block. */
function innerOf({ kind, children }: SyntaxNode): SyntaxNode[] {
  const block = kind === "if" || kind === "loop" ? children.at(-1) : undefined;
  return block?.kind === "block" ? block.children : [];
}

/** Through any `else if`. */
const lastIn = ({ kind, children }: SyntaxNode): SyntaxNode | undefined => {
  const last = children.at(-1);
  return kind === "block" ? last : kind === "if" && last ? lastIn(last) : undefined;
};

const movableIn = ({ kind, parent, children }: SyntaxNode): SyntaxNode[] =>
  kind === "block" || !parent ? children.filter((one) => !nodesIn(one).some(({ signature }) => signature)) : [];

/** One statement: out of an inner block, into one, and past a neighbour. */
export function movesIn(node: SyntaxNode, syntax: ChangeSyntax): Edit[][] {
  const statements = movableIn(node);
  return statements.flatMap((outer, i) => {
    const [previous, next] = [statements[i - 1], statements[i + 1]];
    const inner = innerOf(outer);
    const [first, last] = [inner[0], inner.at(-1)];
    // An `else` inside a loop often holds what should follow the loop.
    const otherwise = outer.kind === "loop" ? last?.children.find(({ role }) => role === "else") : undefined;
    const early = otherwise && lastIn(otherwise);
    return [
      early && moved(early, "after", outer, syntax),
      last && moved(last, "after", outer, syntax),
      last && next && moved(next, "after", last, syntax),
      first && first !== last && moved(first, "before", outer, syntax),
      first && previous && moved(previous, "before", first, syntax),
      next && moved(outer, "after", next, syntax),
    ].flatMap((edits) => (edits ? [edits] : []));
  });
}

/** An inner block that ends several statements earlier, or later. */
export const otherEndsIn = (node: SyntaxNode, syntax: ChangeSyntax): Edit[][] =>
  movableIn(node).flatMap((outer) => {
    const inner = innerOf(outer);
    const [last, following] = [inner.at(-1), node.children.slice(node.children.indexOf(outer) + 1)];
    return SEVERAL.flatMap((count) => {
      const [leaving, joining] = [inner.slice(1).at(-count), following[count - 1]];
      return [
        leaving && moved(leaving, "after", outer, syntax, last),
        last && following[0] && joining && moved(following[0], "after", last, syntax, joining),
      ].flatMap((edits) => (edits ? [edits] : []));
    });
  });

/** `else if` for `if`, in each of a row of them that lack an `else`, and last in the whole row. */
export function chainsIn({ children }: SyntaxNode, { otherwise }: ChangeSyntax): Edit[][] {
  const isOpen = (node: SyntaxNode | undefined): boolean => {
    const next = node?.children.find(({ role }) => role === "else");
    return node?.kind === "if" && (!next || isOpen(next));
  };
  const joins = children
    .filter((node, i) => node.kind === "if" && node.role !== "else" && isOpen(children[i - 1]))
    .map((node): Edit => ({ ...at(node, node.start, otherwise), isFollowing: false }));
  return [...joins.map((one) => [one]), ...(joins.length > 1 ? [joins] : [])];
}
