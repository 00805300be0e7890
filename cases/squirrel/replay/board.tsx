import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Scene, SceneTurn, Square } from "../scene.ts";
import { Fence, Munch, SIDE, Squirrel, SquirrelPrints, Terrier, TerrierPrints, Tree } from "./art.tsx";
import { Choices } from "./choices.tsx";
import { cropTo } from "./crop.ts";
import { type Animal, animalsAfter, type Frame, isSame, squaresOf } from "./frames.ts";
import { At, bearing } from "./placing.tsx";

/** Room for the numbers of the rows and columns, and for a move that leaves the board. */
const MARGIN = 0.75 * SIDE;

/** A small board grows to this width, as long as its squares stay between these sizes. All in pixels. */
const [WIDTH, LEAST_SQUARE, MOST_SQUARE] = [480, 56, 84];

/** On a phone, a board is scrolled before its squares get smaller than this. */
const LEAST_ON_A_PHONE = 26;

/** A single turn shows only the part of a large board that matters. */
function linesShown({ board, turns, wrong }: Scene): [rows: number[], cols: number[]] {
  const [height, width] = [board.length, board[0]?.length ?? 0];
  const [turn, later] = turns;
  const whole: Square[] = [
    [0, 0],
    [height - 1, width - 1],
  ];
  return cropTo(
    turn && wrong && !later ? [turn.from, turn.closest, wrong.closest, wrong.to, wrong.previous] : whole,
    height,
    width,
  );
}

export function Board({ scene, frame }: { scene: Scene; frame: Frame }): VNode {
  const { board } = scene;
  const [rows, cols] = useMemo(() => linesShown(scene), [scene]);
  const isShown = ([row, col]: Square): boolean => rows.includes(row) && cols.includes(col);
  const [left, top] = [(cols[0] ?? 0) * SIDE - MARGIN, (rows[0] ?? 0) * SIDE - MARGIN];
  const [width, height] = [cols.length * SIDE + 2 * MARGIN, rows.length * SIDE + 2 * MARGIN];
  const pixels = Math.min((width / SIDE) * MOST_SQUARE, Math.max(WIDTH, (width / SIDE) * LEAST_SQUARE));
  const ground = useMemo(() => <Ground rows={rows} cols={cols} />, [rows, cols]);
  const obstacles = useMemo(() => <Obstacles board={board} isShown={isShown} />, [board, rows, cols]);
  const scroller = useRef<HTMLDivElement>(null);
  const centre = frame.kind === "start" ? undefined : ((frame.turn.from[1] + 0.5) * SIDE - left) / width;
  useLayoutEffect(() => {
    const { current } = scroller;
    if (current && centre !== undefined) current.scrollLeft = centre * current.scrollWidth - current.clientWidth / 2;
  }, [centre]);
  const played = scene.turns.slice(0, frame.played);
  const latestTracks = new Map(
    played.filter(({ from, to }) => !isSame(from, to)).map((turn) => [`${turn.from}`, turn]),
  );
  const animals = animalsAfter(scene, frame.played).filter(({ square }) => isShown(square));
  const size = `${board.length} rows and ${board[0]?.length} columns`;
  const isCropped = rows.length < board.length || cols.length < (board[0]?.length ?? 0);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="board" ref={scroller} tabIndex={0}>
      <svg
        role="img"
        aria-label={`A board of ${size}. ${animals.map(describe).join(" ")}`}
        viewBox={`${left} ${top} ${width} ${height}`}
        style={{
          width: `min(${pixels}px, ${(68 * width) / height}vh)`,
          minWidth: `${(width / SIDE) * LEAST_ON_A_PHONE}px`,
        }}
      >
        {ground}
        {[...latestTracks].map(([key, turn]) => (
          <Track key={key} turn={turn} />
        ))}
        {obstacles}
        {animals.map((animal, i) => (
          <AnimalView key={i} animal={animal} isHidden={board[animal.square[0]]?.[animal.square[1]] === "F"} />
        ))}
        {frame.kind !== "start" && <Outline square={frame.kind === "turn" ? frame.turn.to : frame.turn.from} />}
        {frame.kind === "turn" && frame.turn.event === "ate" && (
          <At square={[frame.turn.to[0] - 0.9, frame.turn.to[1]]}>
            <Munch />
          </At>
        )}
        {frame.kind === "wrong" && <Choices turn={frame.turn} wrong={frame.wrong} board={board} />}
      </svg>
      {isCropped && <p class="note">This is a part of a board of {size}.</p>}
    </div>
  );
}

const describe = ({ kind, square, fate }: Animal): string =>
  `${kind} ${fate === "playing" ? "" : `${fate} `}at (${square}).`;

function Ground({ rows, cols }: { rows: readonly number[]; cols: readonly number[] }): VNode {
  const [left, top] = [(cols[0] ?? 0) * SIDE, (rows[0] ?? 0) * SIDE];
  const mown = rows.flatMap((row) =>
    cols.filter((col) => (row + col) % 2).map((col) => `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`),
  );
  return (
    <g class="ground">
      <rect x={left} y={top} width={cols.length * SIDE} height={rows.length * SIDE} />
      <path d={mown.join("")} />
      {cols.map((col) => (
        <text key={`col ${col}`} x={(col + 0.5) * SIDE} y={top - 7}>
          {col}
        </text>
      ))}
      {rows.map((row) => (
        <text key={`row ${row}`} x={left - 12} y={(row + 0.6) * SIDE}>
          {row}
        </text>
      ))}
    </g>
  );
}

function Obstacles({ board, isShown }: { board: readonly string[]; isShown(square: Square): boolean }): VNode {
  return (
    <g>
      {Object.entries({ T: Tree, F: Fence }).flatMap(([symbol, Picture]) =>
        squaresOf(board, symbol)
          .filter(isShown)
          .map((square) => (
            <At key={`${square}`} square={square}>
              <Picture />
            </At>
          )),
      )}
    </g>
  );
}

function Track({ turn: { animal, from, to } }: { turn: SceneTurn }): VNode {
  return (
    <At square={from} name="track">
      <g transform={`rotate(${bearing(from, to) + 90} ${SIDE / 2} ${SIDE / 2})`}>
        {animal === "Squirrel" ? <SquirrelPrints /> : <TerrierPrints />}
      </g>
    </At>
  );
}

function AnimalView({ animal, isHidden }: { animal: Animal; isHidden: boolean }): VNode {
  return (
    <At square={animal.square} name={`animal ${animal.fate}`}>
      <g class="picture">
        <g transform={animal.facesLeft ? `matrix(-1 0 0 1 ${SIDE} 0)` : undefined}>
          {animal.kind === "Squirrel" ? <Squirrel /> : <Terrier />}
        </g>
      </g>
      {isHidden && <Fence />}
    </At>
  );
}

function Outline({ square: [row, col] }: { square: Square }): VNode {
  return <rect class="mover" x={col * SIDE} y={row * SIDE} width={SIDE} height={SIDE} rx="5" />;
}
