import { options, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { place } from "./place.ts";

interface Shortening {
  most: number;
  noun: string;
  /** Distinguishes lists that have the same `noun`. */
  name?: string;
  /** The list starts expanded if this index would otherwise be hidden. */
  wanted?: number;
}

/** The first few items of a long list, and a button that shows the rest. Printing shows them all. */
export function useShortlist<T>(
  all: readonly T[],
  { most, noun, name = noun, wanted = -1 }: Shortening,
): [readonly T[], VNode | null] {
  const [isWhole = wanted >= most, setWhole] = useState(place.isWhole[name]);
  const isPrinting = usePrinting();
  if (all.length <= most || isPrinting) return [all, null];
  const toggle = (): void => {
    place.isWhole[name] = !isWhole;
    setWhole(!isWhole);
  };
  return [
    isWhole ? all : all.slice(0, most),
    <button key="more" type="button" class="more" onClick={toggle}>
      {isWhole ? `Show the first ${most}` : `Show all ${all.length.toLocaleString("en")} ${noun}`}
    </button>,
  ];
}

function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useLayoutEffect(() => {
    const ended = new AbortController();
    addEventListener("beforeprint", () => drawnAtOnce(() => setPrinting(true)), ended);
    addEventListener("afterprint", () => setPrinting(false), ended);
    return () => ended.abort();
  }, []);
  return isPrinting;
}

/** Renders synchronously, since the browser lays out the printed page as soon as `beforeprint` returns. */
function drawnAtOnce(change: () => void): void {
  const { debounceRendering } = options;
  options.debounceRendering = (draw) => draw();
  change();
  options.debounceRendering = debounceRendering;
}
