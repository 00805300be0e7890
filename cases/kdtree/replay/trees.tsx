import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Branch, SceneNode, TreeScene } from "../scene.ts";
import { spelt } from "./keys.ts";
import { layOut, type Placed } from "./layout.ts";

const CHARACTER_WIDTH = 7.3;
const MOST_CHARACTERS = 30;
const NODE_HEIGHT = 38;
const LEVEL_HEIGHT = 58;
const DEPTHS_WIDTH = 62;

const contentOf = ({ id, value }: SceneNode): string => `${id}: ${value}`;

const shortened = (text: string): string =>
  text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS - 1)}…` : text;

const describe = (node: SceneNode): string => `${spelt(node.key)} ${contentOf(node)}, at depth ${node.depth}`;

export function Trees({ scene }: { scene: TreeScene }): VNode {
  return (
    <>
      <div class="trees">
        <Tree title="Expected" above={scene.above} branch={scene.expected} k={scene.k} />
        <Tree title="Actual" above={scene.above} branch={scene.actual} k={scene.k} />
      </div>
      <p class="note">
        The heavy outline marks the first entry that differs. The underlined number is the one that a node should split
        on.
      </p>
    </>
  );
}

interface TreeProps {
  title: "Expected" | "Actual";
  above: readonly SceneNode[];
  branch: Branch;
  k: number;
}

function Tree({ title, above, branch, k }: TreeProps): VNode {
  const nodes = [...above, ...branch.nodes];
  const placed = layOut(nodes);
  const longest = Math.max(
    0,
    ...nodes.flatMap((node) => [spelt(node.key), contentOf(node)]).map((text) => text.length),
  );
  const nodeWidth = Math.min(MOST_CHARACTERS, longest) * CHARACTER_WIDTH + 16;
  const x = ({ column }: Placed): number => DEPTHS_WIDTH + nodeWidth / 2 + column * (nodeWidth + 10);
  const y = ({ level }: Placed): number => 3 + level * LEVEL_HEIGHT;
  const width = Math.max(0, ...placed.map(x)) + nodeWidth / 2 + 3;
  const height = Math.max(0, ...placed.map(y)) + NODE_HEIGHT + 3;
  const drawing = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a narrow screen, the node that matters must not start out of sight.
    const frame = drawing.current?.getBoundingClientRect();
    const node = drawing.current?.querySelector(".first")?.getBoundingClientRect();
    if (frame && node) drawing.current?.scrollBy(Math.max(0, node.right + 20 - frame.right), 0);
  }, []);
  const [first] = branch.nodes;
  const verdict = first ? describe(first) : "no further entry";
  return (
    <figure class={title.toLowerCase()}>
      <figcaption>
        <b>{title}:</b> {verdict}
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="drawing" ref={drawing} tabIndex={0}>
        <svg
          role="img"
          aria-label={`${title} tree: ${nodes.map(describe).join("; ")}`}
          viewBox={`0 0 ${width} ${height}`}
          style={{ minWidth: `${0.75 * width}px`, maxWidth: `${width}px` }}
        >
          {[...new Map(placed.map((each) => [each.level, each])).values()].map((each) => (
            <text key={each.level} class="depth" y={y(each) + 23}>
              depth {each.node.depth}
            </text>
          ))}
          <path
            class="edge"
            d={placed
              .map((each) =>
                each.parent ? `M${x(each.parent)} ${y(each.parent) + NODE_HEIGHT}L${x(each)} ${y(each)}` : "",
              )
              .join("")}
          />
          {placed.map((each, i) => (
            <g
              key={i}
              class={i < above.length ? "node above" : i === above.length ? "node first" : "node"}
              transform={`translate(${x(each)} ${y(each)})`}
            >
              <NodeView node={each.node} width={nodeWidth} k={k} />
            </g>
          ))}
        </svg>
      </div>
      {branch.more > 0 && <p class="note">Later entries not drawn: {branch.more}</p>}
    </figure>
  );
}

function NodeView({ node, width, k }: { node: SceneNode; width: number; k: number }): VNode {
  const numbers = node.key.flatMap((number, axis) => [
    axis > 0 && ", ",
    <tspan key={axis} class={axis === node.depth % k ? "axis" : undefined}>
      {number}
    </tspan>,
  ]);
  return (
    <>
      <title>{describe(node)}</title>
      <rect x={-width / 2} width={width} height={NODE_HEIGHT} rx="7" />
      <text y="16">{spelt(node.key).length > MOST_CHARACTERS ? shortened(spelt(node.key)) : ["(", numbers, ")"]}</text>
      <text y="31" class="content">
        {shortened(contentOf(node))}
      </text>
    </>
  );
}
