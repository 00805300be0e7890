import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene, SceneTurn, Square } from "../scene.ts";
import { Fence, Munch, SIDE, Squirrel, SquirrelPrints, Terrier, TerrierPrints, Tree } from "./art.tsx";
import { Choices } from "./choices.tsx";
import { type Animal, animalsAfter, type Frame, isSame, squaresOf } from "./frames.ts";
import { At, bearing } from "./placing.tsx";

/** Room for the numbers of the rows and columns, and for a move that leaves the board. */
const MARGIN = 0.75 * SIDE;

/** A small board grows to this width, as long as its squares stay between these sizes. All in pixels. */
const [WIDTH, LEAST_SQUARE, MOST_SQUARE] = [480, 56, 84];

export function Board({ scene, frame }: { scene: Scene; frame: Frame }): VNode {
  const { board } = scene;
  const [rows, cols] = [board.length, board[0]?.length ?? 0];
  const [width, height] = [cols * SIDE + 2 * MARGIN, rows * SIDE + 2 * MARGIN];
  const pixels = Math.min((width / SIDE) * MOST_SQUARE, Math.max(WIDTH, (width / SIDE) * LEAST_SQUARE));
  const ground = useMemo(() => <Ground board={board} />, [board]);
  const obstacles = useMemo(() => <Obstacles board={board} />, [board]);
  const played = scene.turns.slice(0, frame.played);
  const latestTracks = new Map(
    played.filter(({ from, to }) => !isSame(from, to)).map((turn) => [`${turn.from}`, turn]),
  );
  const animals = animalsAfter(scene, frame.played);
  return (
    <svg
      role="img"
      aria-label={`A board of ${rows} rows and ${cols} columns. ${animals.map(describe).join(" ")}`}
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      style={{ width: `min(${pixels}px, ${(68 * width) / height}vh)` }}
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
  );
}

const describe = ({ kind, square, fate }: Animal): string =>
  `${kind} ${fate === "playing" ? "" : `${fate} `}at (${square}).`;

function Ground({ board }: { board: readonly string[] }): VNode {
  const columns = [...(board[0] ?? "")].map((_, col) => col);
  const mown = board.flatMap((_, row) =>
    columns.filter((col) => (row + col) % 2).map((col) => `M${col * SIDE} ${row * SIDE}h${SIDE}v${SIDE}h-${SIDE}z`),
  );
  return (
    <g class="ground">
      <rect width={columns.length * SIDE} height={board.length * SIDE} />
      <path d={mown.join("")} />
      {columns.map((col) => (
        <text key={`col ${col}`} x={(col + 0.5) * SIDE} y={-7}>
          {col}
        </text>
      ))}
      {board.map((_, row) => (
        <text key={`row ${row}`} x={-12} y={(row + 0.6) * SIDE}>
          {row}
        </text>
      ))}
    </g>
  );
}

function Obstacles({ board }: { board: readonly string[] }): VNode {
  return (
    <g>
      {Object.entries({ T: Tree, F: Fence }).flatMap(([symbol, Picture]) =>
        squaresOf(board, symbol).map((square) => (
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
