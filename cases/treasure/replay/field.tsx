import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Box, boxAround, isHazard, isInside, type Move, spotOf } from "../engine.ts";
import type { Item, Position } from "../scene.ts";
import { Camera } from "./camera.ts";
import { SYMBOLS, type SymbolName } from "./symbols.tsx";

const MOST_LABELS = 40;
/** The most moves that are drawn. More would hide the field, and take seconds to paint. */
const LONGEST_TRAIL = 100;

interface FieldProps {
  items: readonly Item[];
  /** The moves so far. */
  moves: readonly Move[];
  player: Position;
  /** The part of the field that must be in view. */
  focus: Box;
  splits: readonly Box[];
  missed: readonly Position[];
  extra: readonly Position[];
  wrongBox?: Box;
  onPoint?(position: Position): void;
}

export function Field({ items, moves, player, focus, splits, missed, extra, wrongBox, onPoint }: FieldProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [{ width, height }, setSize] = useState({ width: 640, height: 440 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setSize(entry.contentRect));
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement);
    return () => observer.disconnect();
  }, []);

  const camera = new Camera(width, height, focus);
  const { view } = camera;
  const reached = new Set(moves.flatMap((move) => move.found).map(spotOf));
  const visible = items.filter((item) => isInside(item, view));
  const treasure = visible.filter((item) => !isHazard(item));
  const size = Math.max(2, Math.min(8, 0.2 * Math.sqrt((width * height) / visible.length)));
  const symbols = (name: SymbolName, spots: readonly Position[], radius = size): VNode => (
    <path class={name} d={spots.map((spot) => `M${camera.point(spot)}${SYMBOLS[name].shape(radius)}`).join("")} />
  );
  const outline = ({ low, high }: Box): string =>
    `M${camera.point(low)}H${camera.x(high.x)}V${camera.y(high.y)}H${camera.x(low.x)}z`;
  const point = (event: MouseEvent): void => {
    const corner = svg.current?.getBoundingClientRect() ?? new DOMRect();
    const { x, y } = camera.positionAt(event.clientX - corner.left, event.clientY - corner.top);
    onPoint?.({ x: Math.round(x) || 0, y: Math.round(y) || 0 });
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the game around the field handles the keys
    <svg ref={svg} role="img" aria-label={`The field, with the player at ${spotOf(player)}`} onClick={point}>
      <Grid camera={camera} />
      <path class="split" d={splits.map((line) => lineInView(line, camera)).join("")} />
      <path class="reach" d={outline(boxAround(player))} />
      {wrongBox && <path class="wrong-box" d={outline(wrongBox)} />}
      <path
        class="trail"
        d={moves
          .slice(-LONGEST_TRAIL)
          .map(({ position }, i) => `${i ? "L" : "M"}${camera.point(position)}`)
          .join("")}
      />
      {symbols(
        "taken",
        treasure.filter((item) => reached.has(spotOf(item))),
      )}
      {symbols("player", [player], Math.min(7, 3 + camera.scale))}
      {symbols(
        "treasure",
        treasure.filter((item) => !reached.has(spotOf(item))),
      )}
      {symbols("hazard", visible.filter(isHazard))}
      {symbols("missed", missed)}
      {symbols("extra", extra)}
      {visible.length <= MOST_LABELS && <Values items={visible} camera={camera} />}
    </svg>
  );
}

/** Treasure is labelled on the left and hazards on the right, unless the edge would cut the label.
 * A label that would cover another is left out. */
function Values({ items, camera }: { items: readonly Item[]; camera: Camera }): VNode {
  const labels: { x: number; y: number; half: number; value: number }[] = [];
  for (const item of items) {
    const half = 4 * String(item.value).length;
    const [left = 0, right = 0] = [-1, 1].map((side) => camera.x(item.x) + side * (half + 13));
    const isOnRight = left < half || (isHazard(item) && right + half <= camera.width);
    const [x, y] = [isOnRight ? right : left, camera.y(item.y) + 4];
    const collides = labels.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < 12);
    if (!collides) labels.push({ x, y, half, value: item.value });
  }
  return (
    <g text-anchor="middle">
      {labels.map(({ x, y, value }) => (
        <text key={`${x} ${y}`} class="worth" x={x} y={y}>
          {value}
        </text>
      ))}
    </g>
  );
}

function lineInView({ low, high }: Box, camera: Camera): string {
  const { view } = camera;
  const from = { x: Math.max(low.x, view.low.x), y: Math.max(low.y, view.low.y) };
  const to = { x: Math.min(high.x, view.high.x), y: Math.min(high.y, view.high.y) };
  return from.x <= to.x && from.y <= to.y ? `M${camera.point(from)}L${camera.point(to)}` : "";
}

function Grid({ camera }: { camera: Camera }): VNode {
  const [xs, ys] = [camera.ticks("x"), camera.ticks("y")];
  const lines = [
    ...xs.map((x) => `M${camera.x(x)} 0V${camera.height}`),
    ...ys.map((y) => `M0 ${camera.y(y)}H${camera.width}`),
  ];
  return (
    <g class="grid">
      <path d={lines.join("")} />
      {xs.map((x) => (
        <text key={`x ${x}`} x={camera.x(x) + 4} y={camera.height - 6}>
          {x}
        </text>
      ))}
      {ys
        .filter((y) => camera.y(y) < camera.height - 20)
        .map((y) => (
          <text key={`y ${y}`} x="6" y={camera.y(y) - 4}>
            {y}
          </text>
        ))}
    </g>
  );
}
