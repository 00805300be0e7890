import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { REACH, walk } from "../engine.ts";
import type { Item, Position } from "../scene.ts";
import { Display } from "./display.tsx";

const START: readonly [Position] = [{ x: 0, y: 0 }];

const HEADINGS = [
  { name: "Left", arrow: "←", keys: ["arrowleft", "a"], x: -1, y: 0 },
  { name: "Up", arrow: "↑", keys: ["arrowup", "w"], x: 0, y: 1 },
  { name: "Down", arrow: "↓", keys: ["arrowdown", "s"], x: 0, y: -1 },
  { name: "Right", arrow: "→", keys: ["arrowright", "d"], x: 1, y: 0 },
];

/** The user's moves become a list of positions, which is played just as a positions file is. */
export function Steering({ items }: { items: readonly Item[] }): VNode {
  const [positions, setPositions] = useState<Position[]>([]);
  const moves = useMemo(() => walk(items, positions), [items, positions]);
  const head = (heading: Position, units: number): void =>
    setPositions((earlier) => {
      const { x, y } = earlier.at(-1) ?? START[0];
      return [...earlier, { x: x + heading.x * units, y: y + heading.y * units }];
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    const heading = HEADINGS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (!heading || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    head(heading, event.shiftKey ? 1 : REACH);
  };
  // The game has its page to itself.
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return (
    <fieldset class="steering" aria-label="Game">
      <Display
        items={items}
        moves={moves}
        route={START}
        startsWhole
        onPoint={(position) => setPositions([...positions, position])}
      >
        <div class="helm">
          <p class="note">
            The arrow keys or W, A, S and D move {REACH} units, or 1 with Shift. A click on the field moves straight
            there.
          </p>
          <div class="buttons">
            {HEADINGS.map((heading) => (
              <button key={heading.name} type="button" aria-label={heading.name} onClick={() => head(heading, REACH)}>
                {heading.arrow}
              </button>
            ))}
          </div>
          <div class="buttons">
            <button type="button" onClick={() => setPositions(positions.slice(0, -1))}>
              Undo
            </button>
            <button type="button" onClick={() => setPositions([])}>
              Start again
            </button>
          </div>
        </div>
      </Display>
    </fieldset>
  );
}
