import type { VNode } from "preact";
import type { SceneTurn, Square } from "../scene.ts";
import { type Frame, isSame } from "./frames.ts";

const DIRECTIONS = [
  ["UP_LEFT", "UP", "UP_RIGHT"],
  ["LEFT", "NO_MOVE", "RIGHT"],
  ["DOWN_LEFT", "DOWN", "DOWN_RIGHT"],
];

const EVENTS: Record<SceneTurn["event"], string> = {
  moved: "",
  stayed: "",
  fence: " It hides under the fence.",
  tree: " It climbs the tree and is safe.",
  ate: " It eats the squirrel. Munch!",
};

const named = ([row, col]: Square): string => `(${row},${col})`;

function moveOf(from: Square, to: Square): string {
  if (isSame(from, to)) return `stays at ${named(to)}`;
  const direction = DIRECTIONS[to[0] - from[0] + 1]?.[to[1] - from[1] + 1];
  return `${direction ? `moves ${direction}` : "jumps"} to ${named(to)}`;
}

export function Caption({ frame, board }: { frame: Frame; board: readonly string[] }): VNode {
  if (frame.kind === "start") return <p>The board before any move.</p>;
  const { animal, from, to, closest, event } = frame.turn;
  const opponent = animal === "Squirrel" ? "terrier" : "squirrel";
  if (frame.kind === "turn") {
    return (
      <>
        <p>
          <b>
            {animal} at {named(from)}
          </b>{" "}
          {moveOf(from, to)}.{EVENTS[event]}
        </p>
        {closest && closest[0] >= 0 && (
          <p class="note">
            Its closest {opponent} was at {named(closest)}.
          </p>
        )}
      </>
    );
  }
  const { wrong } = frame;
  const agrees = !wrong.fault && !wrong.previous && `${wrong.closest} ${wrong.to}` === `${closest} ${to}`;
  const isOff = wrong.to && board[wrong.to[0]]?.[wrong.to[1]] === undefined;
  return (
    <>
      <p>
        <b>
          {animal} at {named(from)}
        </b>{" "}
        takes its turn.
      </p>
      <dl class="versus">
        <div class="expected">
          <dt>Expected (solid)</dt>
          {closest && (
            <dd>
              closest {opponent} {named(closest)}
            </dd>
          )}
          <dd>{moveOf(from, to)}</dd>
          {wrong.previous && <dd>previous position {named(from)}</dd>}
        </div>
        <div class="actual">
          <dt>Actual (dashed)</dt>
          {wrong.closest && (
            <dd>
              closest {opponent} {named(wrong.closest)}
            </dd>
          )}
          {wrong.to && (
            <dd>
              {moveOf(from, wrong.to)}
              {isOff && ", off the board"}
            </dd>
          )}
          {wrong.previous && <dd>previous position {named(wrong.previous)}</dd>}
          {wrong.fault && <dd>{wrong.fault}</dd>}
        </div>
      </dl>
      {agrees && <p>The closest and the move are both right here.</p>}
      <p class="note">
        A ring marks the closest {opponent}, an arrow a move, and a square staying put.
        {wrong.previous && " A diamond marks the previous position."}
      </p>
    </>
  );
}
