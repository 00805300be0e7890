import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** These elements use the arrow keys and Space themselves. */
const KEEPS_KEYS = "input, select, textarea, pre";

/** The replay that has the focus, or else the one that fills most of the screen. */
function chosenAmong(replays: readonly Element[], target: Element): Element | undefined {
  const heightInView = (replay: Element): number => {
    const { top, bottom } = replay.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  const focused = replays.find((replay) => replay.contains(target));
  if (focused || target.matches(KEEPS_KEYS)) return focused;
  return replays.filter((replay) => heightInView(replay) > 0).sort((a, b) => heightInView(b) - heightInView(a))[0];
}

/** Sends key presses to a replay even when it does not have the focus. */
export function useKeys<T extends HTMLElement>(onKeyDown: (event: KeyboardEvent) => void): RefObject<T | null> {
  const own = useRef<T>(null);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.altKey || event.ctrlKey || event.metaKey || !(event.target instanceof Element)) return;
      if (chosenAmong([...document.querySelectorAll(".timeline")], event.target) === own.current) onKeyDown(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
  return own;
}
