import "./replay.css";
import type { ReplayProps } from "gradehound";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../scene.ts";
import { Board } from "./board.tsx";
import { Caption } from "./caption.tsx";
import { type Frame, framesOf } from "./frames.ts";

const SINGLE_TURN = { start: "Before the turn", wrong: "The turn", turn: "After the turn" };

export default function SquirrelReplay({ scene, Timeline }: ReplayProps<Scene>): VNode {
  const frames = useMemo(() => framesOf(scene), [scene]);
  const frameAt = (step: number): Frame => frames[step] ?? { kind: "start", played: 0 };
  const label = (step: number): string => {
    const frame = frameAt(step);
    if (scene.wrong && scene.turns.length === 1) return SINGLE_TURN[frame.kind];
    return frame.kind === "start" ? "Start" : `Round ${frame.turn.round}, ${frame.turn.animal.toLowerCase()}`;
  };
  const last = frames.length - 1;
  const wrong = frames.findIndex((frame) => frame.kind === "wrong");
  return (
    <Timeline last={last} mark={wrong < 0 ? undefined : { step: wrong, name: "Wrong turn" }} label={label}>
      {(step, isPlaying) => (
        <div class="yard">
          <Board scene={scene} frame={frameAt(step)} />
          <div class="caption" aria-live={isPlaying ? "off" : "polite"}>
            <Caption frame={frameAt(step)} board={scene.board} />
            {wrong >= 0 && step > wrong && <p class="note">From here on, this is the game as it should go.</p>}
            {step === last && scene.ending && <p class="ending">{scene.ending}</p>}
          </div>
        </div>
      )}
    </Timeline>
  );
}
