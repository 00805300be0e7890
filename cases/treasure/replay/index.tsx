import "./replay.css";
import { type ReplayProps, someOf } from "gradehound";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { asDouble, spotOf, walk } from "../engine.ts";
import type { Outcome, Position, Scene } from "../scene.ts";
import { Display, MOST_LISTED } from "./display.tsx";
import { Steering } from "./steering.tsx";

export default function TreasureReplay({ scene, Timeline }: ReplayProps<Scene>): VNode {
  return scene.kind === "interactive" ? <Steering items={scene.items} /> : <Walk scene={scene} Timeline={Timeline} />;
}

function Walk({ scene, Timeline }: ReplayProps<Exclude<Scene, { kind: "interactive" }>>): VNode {
  const { items, positions } = scene;
  const played = scene.kind === "walk" ? scene.played : undefined;
  const moves = useMemo(() => played ?? walk(items, positions), [played, items, positions]);
  const route = useMemo(() => [positions[0] ?? { x: 0, y: 0 }, ...positions] as const, [positions]);
  const last = moves.length;
  return (
    <Timeline
      last={last}
      mark={scene.kind === "wrong-move" ? { step: last, name: "Wrong move" } : undefined}
      milliseconds={700}
      label={(step) => (step ? `Move ${step} of ${last}` : "Start")}
    >
      {(step, isPlaying) => {
        const wrong = scene.kind === "wrong-move" && step === last ? scene : undefined;
        const wrongBox =
          wrong && boxIn(wrong.actual) !== boxIn(wrong.expected) ? wrong.actual.box : played?.[step - 1]?.wrongBox;
        return (
          <Display
            items={items}
            moves={moves.slice(0, step)}
            route={route}
            isQuiet={isPlaying}
            missed={wrong && beyond(wrong.expected, wrong.actual)}
            wrongBox={wrongBox}
            extra={wrong && beyond(wrong.actual, wrong.expected)}
          >
            {wrong && (
              <dl class="versus">
                <Reported title="Expected" outcome={wrong.expected} showsBox={wrongBox !== undefined} />
                <Reported title="Actual" outcome={wrong.actual} showsBox={wrongBox !== undefined} />
              </dl>
            )}
            {played && (
              <p class="note">
                This is the game as your program tells it with -h.
                {wrongBox && ` Here it gives the ${boxIn({ box: wrongBox })}, which is dashed.`}
                {last < positions.length && ` ${last} of its ${positions.length} moves can be read there.`}
              </p>
            )}
          </Display>
        );
      }}
    </Timeline>
  );
}

/** What one outcome found more often than the other. */
function beyond(outcome: Outcome, other: Outcome): Position[] {
  const unmatched = other.found.map(spotOf);
  return outcome.found.filter((spot) => {
    const at = unmatched.indexOf(spotOf(spot));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

const boxIn = ({ box }: Pick<Outcome, "box">): string | undefined =>
  box && `box ${spotOf(box.low)} to ${spotOf(box.high)}`;

function Reported({
  title,
  outcome,
  showsBox,
}: {
  title: "Expected" | "Actual";
  outcome: Outcome;
  showsBox: boolean;
}): VNode {
  const { found, value } = outcome;
  return (
    <div class={title.toLowerCase()}>
      <dt>{title}</dt>
      {showsBox && (
        <dd>
          {boxIn(outcome)}
          {title === "Actual" && " (dashed)"}
        </dd>
      )}
      <dd>{found.length > 0 ? `items at ${someOf(found.map(spotOf), MOST_LISTED, " · ")}` : "no items"}</dd>
      <dd>{value === null ? "no value printed" : `value ${asDouble(value)}`}</dd>
    </div>
  );
}
