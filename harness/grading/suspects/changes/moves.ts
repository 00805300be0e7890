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

/** The edits that put `node` just before or after another statement. */
function moved(node: SyntaxNode, side: "before" | "after", other: SyntaxNode, { nothing }: ChangeSyntax): Edit[] {
  const { file, start, end, text } = node;
  const [code, newLine] = [movedTo(text, node, other), `\n${indentOf(other)}`];
  const line = lineAt(other.source, other.start);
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

/** Out of an inner block, into one, and past a neighbour. */
export function movesIn({ kind, parent, children }: SyntaxNode, syntax: ChangeSyntax): Edit[][] {
  const statements =
    kind === "block" || !parent ? children.filter((one) => !nodesIn(one).some(({ signature }) => signature)) : [];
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
