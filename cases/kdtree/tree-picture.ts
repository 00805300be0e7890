import { coordinatesOf, type Reported } from "./requests.ts";
import type { Branch, SceneNode, TreeScene } from "./scene.ts";

const MOST_NODES = 15;
const MOST_INDENTS = 12;

/** One line for each entry, indented by its depth. */
export function drawListing(entries: readonly Reported[]): string {
  const indent = (entry: Reported): string => "  ".repeat(Math.max(0, Math.min(MOST_INDENTS, depthOf(entry))));
  return entries
    .map((entry) => `${indent(entry)}(${entry.key}) ${entry.id} ${entry.value}, depth ${entry.depth}\n`)
    .join("");
}

export function firstDifference(expected: readonly Reported[], actual: readonly Reported[]): number {
  const differs = expected.findIndex((entry, index) => JSON.stringify(entry) !== JSON.stringify(actual[index]));
  return differs < 0 ? expected.length : differs;
}

export function treeScene(k: number, expected: readonly Reported[], actual: readonly Reported[]): TreeScene {
  const start = firstDifference(expected, actual);
  const [due, given] = [nodesOf(expected), nodesOf(actual)];
  markSidesByKey(due, k);
  markSidesByOrder(given);
  const branch = (nodes: readonly SceneNode[]): Branch => {
    const shown = nodes.slice(start, start + MOST_NODES);
    return { nodes: shown, more: Math.max(0, nodes.length - start - shown.length) };
  };
  // In both trees, the next node's parent is on the path to the last node that they share.
  const deepest = Math.max(due[start]?.depth ?? 0, given[start]?.depth ?? 0);
  const above = pathTo(due, start - 1).filter((node) => node.depth < deepest);
  return { kind: "tree", k, above: above.slice(-MOST_NODES), expected: branch(due), actual: branch(given) };
}

/** The nodes of a small tree, or those on the way down to this key. */
export function nodesToShow(k: number, listing: readonly Reported[], key: string): SceneNode[] {
  const nodes = nodesOf(listing);
  markSidesByKey(nodes, k);
  if (nodes.length <= MOST_NODES) return nodes;
  const path = pathTo(
    nodes,
    listing.findIndex((entry) => entry.key === key),
  );
  return path.length <= MOST_NODES ? path : [];
}

const depthOf = (entry: Reported): number => (/^-?\d{1,9}$/.test(entry.depth) ? Number(entry.depth) : -1);

const nodesOf = (entries: readonly Reported[]): SceneNode[] =>
  entries.map((entry) => ({ key: coordinatesOf(entry), id: entry.id, value: entry.value, depth: depthOf(entry) }));

function pathTo(nodes: readonly SceneNode[], index: number): SceneNode[] {
  const path: SceneNode[] = [];
  for (const node of nodes.slice(0, index + 1)) path.splice(node.depth, path.length, node);
  return path;
}

function childrenOf(nodes: readonly SceneNode[]): Map<SceneNode, SceneNode[]> {
  const children = new Map<SceneNode, SceneNode[]>();
  const latest = new Map<number, SceneNode[]>();
  for (const node of nodes) {
    const own: SceneNode[] = [];
    latest.get(node.depth - 1)?.push(node);
    latest.set(node.depth, own);
    children.set(node, own);
  }
  return children;
}

function markSidesByKey(nodes: readonly SceneNode[], k: number): void {
  for (const [parent, children] of childrenOf(nodes)) {
    const axis = parent.depth % k;
    for (const child of children) child.side = (child.key[axis] ?? 0) > (parent.key[axis] ?? 0) ? "right" : "left";
  }
}

/** A student's tree may split by other rules, so the side of an only child is unknown. */
function markSidesByOrder(nodes: readonly SceneNode[]): void {
  for (const [left, right, third] of childrenOf(nodes).values()) {
    if (!left || !right || third) continue;
    left.side = "left";
    right.side = "right";
  }
}
