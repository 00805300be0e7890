import type { Sort, SyntaxTree } from "../syntax-tree.ts";

const SORTS: [type: RegExp, sorts: Sort[]][] = [
  [/^(int|long)$/, ["number", "whole"]],
  [/^(double|float)$/, ["number"]],
  [/^java\.lang\.(Integer|Long|Double)$/, ["number", "object"]],
  [/\[\]$/, ["list"]],
  [/^(boolean|byte|short|char|void|<nulltype>|)$/, []],
];

/** `shift` is for a file that was moved into the tests' package, and so differs from the student's above its code. */
export const treeFrom = ({ file, nodes }: SyntaxTree, shift: number): SyntaxTree => ({
  file,
  nodes: nodes.map((node) => ({
    ...node,
    start: node.start + shift,
    end: node.end + shift,
    sorts: SORTS.find(([type]) => type.test(node.type ?? ""))?.[1] ?? ["object"],
  })),
});
