import type { VNode } from "preact";
import type { Square } from "../scene.ts";
import { SIDE } from "./art.tsx";
import { type Frame, isSame } from "./frames.ts";
import { At, bearing } from "./placing.tsx";

type WrongTurn = Pick<Extract<Frame, { kind: "wrong" }>, "turn" | "wrong">;

/** The right turn and the student's, laid over each other. */
export function Choices({ turn, wrong, board }: WrongTurn & { board: readonly string[] }): VNode {
  const isOnBoard = ([row, col]: Square): boolean => board[row]?.[col] !== undefined;
  const within = (value: number, size = 0): number => Math.max(-1, Math.min(size, value));
  const to: Square | undefined = wrong.to && [within(wrong.to[0], board.length), within(wrong.to[1], board[0]?.length)];
  const mistaken = `${wrong.closest}` === `${turn.closest}` ? undefined : wrong.closest;
  const apart = to && isSame(to, turn.to) ? 6 : 0;
  return (
    <g transform={`translate(${SIDE / 2} ${SIDE / 2})`}>
      <g class="expected">
        {turn.closest && isOnBoard(turn.closest) && <Ring square={turn.closest} radius={21} />}
        <Move from={turn.from} to={turn.to} aside={-apart} />
        {wrong.previous && <Diamond square={turn.from} />}
      </g>
      <g class="actual">
        {mistaken && isOnBoard(mistaken) && <Ring square={mistaken} radius={21} />}
        {to && <Move from={turn.from} to={to} aside={apart} />}
        {wrong.previous && isOnBoard(wrong.previous) && <Diamond square={wrong.previous} />}
      </g>
    </g>
  );
}

function Stroke({ d }: { d: string }): VNode {
  return (
    <>
      <path class="halo" d={d} />
      <path class="stroke" d={d} />
    </>
  );
}

function Ring({ square, radius }: { square: Square; radius: number }): VNode {
  return (
    <At square={square}>
      <Stroke d={`M${-radius} 0a${radius} ${radius} 0 1 0 0-.01z`} />
    </At>
  );
}

function Diamond({ square }: { square: Square }): VNode {
  return (
    <At square={square} name="previous">
      <Stroke d="M0-24L24 0L0 24L-24 0z" />
    </At>
  );
}

/** An arrow, or a frame round an animal that stays. */
function Move({ from, to, aside }: { from: Square; to: Square; aside: number }): VNode {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) * SIDE;
  const half = SIDE / 2 + aside / 2;
  return (
    <At square={from}>
      {length === 0 ? (
        <Stroke d={`M${-half} ${-half}H${half}V${half}H${-half}z`} />
      ) : (
        <g transform={`rotate(${bearing(from, to)}) translate(0 ${aside})`}>
          <Stroke d={`M15 0H${length - 7}`} />
          <path class="head" d={`M${length + 4} 0l-12 7v-14z`} />
        </g>
      )}
    </At>
  );
}
