import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** The first few of a long list, and a button for the rest. It opens by itself to show the index `wanted`. */
export function useShortlist<T>(
  all: readonly T[],
  most: number,
  noun: string,
  wanted = -1,
): [readonly T[], VNode | null] {
  const [isWhole = wanted >= most, setWhole] = useState<boolean>();
  if (all.length <= most) return [all, null];
  return [
    isWhole ? all : all.slice(0, most),
    <button key="more" type="button" class="more" onClick={() => setWhole(!isWhole)}>
      {isWhole ? `Show the first ${most}` : `Show all ${all.length.toLocaleString("en")} ${noun}`}
    </button>,
  ];
}
