import type { ComponentChildren, VNode } from "preact";
import type { Square } from "../scene.ts";
import { SIDE } from "./art.tsx";

/** In degrees, clockwise from RIGHT. */
export const bearing = (from: Square, to: Square): number =>
  (Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI;

export function At({
  square: [row, col],
  name,
  children,
}: {
  square: Square;
  name?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <g class={name} style={{ transform: `translate(${col * SIDE}px, ${row * SIDE}px)` }}>
      {children}
    </g>
  );
}
