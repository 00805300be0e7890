import type { SceneNode } from "../scene.ts";

export interface Placed {
  node: SceneNode;
  /** In widths of a node, from 0. */
  column: number;
  /** Its row in the drawing. This is not its depth, since a student's depths may be negative or skip numbers. */
  level: number;
  parent?: Placed;
}

/** Takes nodes in the order node, left, right. No two overlap, and a lone child leans to its side. */
export function layOut(nodes: readonly SceneNode[]): Placed[] {
  const depths = [...new Set(nodes.map(({ depth }) => depth))].sort((a, b) => a - b);
  const placed: Placed[] = [];
  for (const node of nodes) {
    const parent = placed.findLast((earlier) => earlier.node.depth === node.depth - 1);
    placed.push({ node, column: 0, level: depths.indexOf(node.depth), parent });
  }
  const childrenOf = (parent?: Placed): Placed[] => placed.filter((each) => each.parent === parent);

  /** Arranges each subtree by itself, then slides it right until it clears those before it. */
  function arrange(roots: readonly Placed[]): Placed[] {
    const done: Placed[] = [];
    for (const root of roots) {
      const children = childrenOf(root);
      const subtree = [root, ...arrange(children)];
      const [first, last] = [children[0], children.at(-1)];
      if (first && last) root.column = (first.column + last.column) / 2 - (first === last ? lean(first) : 0);
      const overlaps = subtree.flatMap((own) =>
        done.filter(({ level }) => level === own.level).map(({ column }) => column + 1 - own.column),
      );
      const shift = overlaps.length > 0 ? Math.max(...overlaps) : 0;
      for (const each of subtree) each.column += shift;
      done.push(...subtree);
    }
    return done;
  }
  arrange(childrenOf());
  const leftmost = Math.min(...placed.map(({ column }) => column));
  for (const each of placed) each.column -= leftmost;
  return placed;
}

const lean = ({ node }: Placed): number => (node.side ? { left: -0.4, right: 0.4 }[node.side] : 0);
