import type { VNode } from "preact";

/** Each is a path that starts from the item's spot. `size` is about its radius in pixels. */
const circle = (size: number): string => `m${-size} 0a${size} ${size} 0 1 0 0-.01z`;

export const SYMBOLS = {
  taken: { name: "Taken", shape: (size: number) => circle(0.6 * size) },
  treasure: {
    name: "Treasure",
    shape: (size: number) =>
      `m0 ${size}l${-1.1 * size} ${-1.2 * size}l${0.55 * size} ${-0.65 * size}h${1.1 * size}l${0.55 * size} ${0.65 * size}z`,
  },
  hazard: {
    name: "Hazard",
    shape: (size: number) => `m0 ${-1.1 * size}l${1.05 * size} ${1.85 * size}h${-2.1 * size}z`,
  },
  player: { name: "Player", shape: circle },
  missed: { name: "Missed", shape: (size: number) => circle(size + 5) },
  extra: {
    name: "Wrongly reported",
    shape: (size: number) => `m${-size - 4} ${-size - 4}h${2 * size + 8}v${2 * size + 8}h${-2 * size - 8}z`,
  },
};

export type SymbolName = keyof typeof SYMBOLS;

export function Icon({ of }: { of: SymbolName }): VNode {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <path class={of} d={`M0 0${SYMBOLS[of].shape(of === "missed" || of === "extra" ? 5 : 8)}`} />
    </svg>
  );
}
