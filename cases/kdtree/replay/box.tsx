import type { VNode } from "preact";
import type { BoxScene, Outcome, SearchedNode } from "../scene.ts";
import { spelt } from "./keys.ts";

const WIDTH = 420;
const MARGIN = 44;
const MOST_LISTED = 6;

const dot = (radius: number): string => `M${-radius} 0a${radius} ${radius} 0 1 0 0-.01z`;

/** In the order of drawing, so that the wrong points lie on top. */
const MARKS: Record<Outcome, { name: string; shape: string; isWrong?: boolean }> = {
  outside: { name: "Correctly left out", shape: dot(2.5) },
  found: { name: "Correctly returned", shape: dot(4) },
  twice: { name: "Returned more than once", shape: "M-6-6h8v8h-8zM-2-2h8v8h-8z", isWrong: true },
  extra: { name: "Wrongly returned", shape: "M-5-5L5 5M5-5L-5 5", isWrong: true },
  foreign: { name: "Returned, but never inserted in this tree", shape: "M0-7V7M-7 0H7", isWrong: true },
  missed: { name: "Missed", shape: dot(6), isWrong: true },
};

const OUTCOMES = Object.keys(MARKS) as Outcome[];

/** Maps one axis onto the drawing, so that the box and every point fit. */
function scaleOf(
  { low, high, points }: BoxScene,
  axis: number,
  from: number,
  to: number,
): (key: readonly number[]) => number {
  const values = [low, high, ...points.map(({ key }) => key)].map((key) => key[axis] ?? 0);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (key) => from + (to - from) * (most > least ? ((key[axis] ?? 0) - least) / (most - least) : 0.5);
}

export function BoxView({ scene }: { scene: BoxScene }): VNode {
  const { k, low, high, axes, points, more } = scene;
  const groups = OUTCOMES.map((outcome) => ({
    outcome,
    ...MARKS[outcome],
    own: points.filter((point) => point.outcome === outcome),
  })).filter(({ own }) => own.length > 0);
  const height = k === 1 ? 110 : 320;
  const x = scaleOf(scene, axes[0], MARGIN + 20, WIDTH - 20);
  const y = k === 1 ? () => 36 : scaleOf(scene, axes[1], height - MARGIN - 16, 20);
  const [top, bottom] = k === 1 ? [16, 56] : [y(high), y(low)];
  const floor = height - MARGIN + 4;
  return (
    <div class="search">
      <svg role="img" aria-label={`The box from ${spelt(low)} to ${spelt(high)}`} viewBox={`0 0 ${WIDTH} ${height}`}>
        <rect class="plot" x={MARGIN} y="1" width={WIDTH - MARGIN - 1} height={floor} rx="6" />
        <path class="guide" d={`M${x(low)} ${bottom}V${floor}M${x(high)} ${bottom}V${floor}`} />
        <path class="box" d={`M${x(low)} ${top}H${x(high)}V${bottom}H${x(low)}z`} />
        <Ends low={low[axes[0]]} high={high[axes[0]]} at={[x(low), x(high)]} offset={floor + 16} />
        <text x={(WIDTH + MARGIN) / 2} y={height - 4}>
          axis {axes[0]}
        </text>
        {k > 1 && (
          <g transform="rotate(-90)">
            <path class="guide" d={`M${-top} ${MARGIN}V${x(low)}M${-bottom} ${MARGIN}V${x(low)}`} />
            <Ends low={low[axes[1]]} high={high[axes[1]]} at={[-bottom, -top]} offset={MARGIN - 7} />
            <text x={-floor / 2} y="14">
              axis {axes[1]}
            </text>
          </g>
        )}
        {groups.flatMap(({ outcome, shape, name, own }) =>
          own.map(({ key, id }, i) => (
            <path
              key={`${outcome} ${i}`}
              class={`point ${outcome}`}
              d={shape}
              transform={`translate(${x(key)} ${y(key)})`}
            >
              <title>{`${spelt(key)} ${id}: ${name}`}</title>
            </path>
          )),
        )}
      </svg>
      <div class="legend">
        <p>
          The box runs from <b>{spelt(low)}</b> to <b>{spelt(high)}</b>.
        </p>
        {groups.toReversed().map(({ outcome, shape, name, isWrong, own }) => (
          <p key={outcome} class="entry">
            <svg viewBox="-9 -9 18 18" aria-hidden="true">
              <path class={`point ${outcome}`} d={shape} />
            </svg>
            {isWrong ? (
              <span>
                <b>{name}:</b>{" "}
                {own
                  .slice(0, MOST_LISTED)
                  .map(({ key }) => spelt(key))
                  .join(", ")}
                {own.length > MOST_LISTED && " and more"}
              </span>
            ) : (
              name
            )}
          </p>
        ))}
        {k > 2 && <p class="note">Two of the {k} axes are drawn, so a point that looks inside may lie outside.</p>}
        {more > 0 && <p class="note">Points not drawn: {more}</p>}
        {scene.tree && scene.tree.length > 0 && (
          <SearchedTree nodes={scene.tree} isWhole={scene.tree.length >= points.length + more} />
        )}
      </div>
    </div>
  );
}

function SearchedTree({ nodes, isWhole }: { nodes: readonly SearchedNode[]; isWhole: boolean }): VNode {
  return (
    <div class="searched">
      <p class="note">
        {isWhole ? "The correct tree" : "The path down the correct tree"}, with # for the order of insertion:
      </p>
      {nodes.map(({ key, depth, side, order, outcome }) => (
        <p key={order} style={{ paddingLeft: `${depth}em` }}>
          {side && <span class="note">{side} </span>}
          {spelt(key)} #{order} {MARKS[outcome].isWrong && <b>{MARKS[outcome].name}</b>}
        </p>
      ))}
    </div>
  );
}

/** The box's two ends on one axis, as one label where two would collide. */
function Ends({ low, high, at, offset }: { low?: number; high?: number; at: [number, number]; offset: number }): VNode {
  const labels: [number, string][] =
    Math.abs(at[1] - at[0]) > 4 * `${low} ${high}`.length
      ? [
          [at[0], `${low}`],
          [at[1], `${high}`],
        ]
      : [[(at[0] + at[1]) / 2, low === high ? `${low}` : `${low} to ${high}`]];
  return (
    <>
      {labels.map(([place, label]) => (
        <text key={place} class="end" x={place} y={offset}>
          {label}
        </text>
      ))}
    </>
  );
}
