import type { Box } from "../engine.ts";
import type { Position } from "../scene.ts";

const MOST_PIXELS_TO_A_UNIT = 20;

const PADDING_PIXELS = 44;

export function boundsOf(positions: readonly Position[]): Box {
  const first = positions[0] ?? { x: 0, y: 0 };
  const [low, high] = [
    { x: first.x, y: first.y },
    { x: first.x, y: first.y },
  ];
  for (const { x, y } of positions) {
    [low.x, low.y] = [Math.min(low.x, x), Math.min(low.y, y)];
    [high.x, high.y] = [Math.max(high.x, x), Math.max(high.y, y)];
  }
  return { low, high };
}

/** The corners of the square that reaches this far from a position. */
export const around = ({ x, y }: Position, units: number): Position[] => [
  { x: x - units, y: y - units },
  { x: x + units, y: y + units },
];

/** Turns the field's units into pixels. Y grows upwards. */
export class Camera {
  /** Pixels to a unit. */
  readonly scale: number;
  private readonly centre: Position;

  constructor(
    readonly width: number,
    readonly height: number,
    { low, high }: Box,
  ) {
    const fit = (pixels: number, units: number): number => Math.max(1, pixels - 2 * PADDING_PIXELS) / units;
    this.scale = Math.min(MOST_PIXELS_TO_A_UNIT, fit(width, high.x - low.x), fit(height, high.y - low.y));
    this.centre = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
  }

  x(x: number): number {
    return Math.round(10 * (this.width / 2 + (x - this.centre.x) * this.scale)) / 10;
  }

  y(y: number): number {
    return Math.round(10 * (this.height / 2 - (y - this.centre.y) * this.scale)) / 10;
  }

  /** For a path's `d`. */
  point({ x, y }: Position): string {
    return `${this.x(x)} ${this.y(y)}`;
  }

  positionAt(left: number, top: number): Position {
    return {
      x: this.centre.x + (left - this.width / 2) / this.scale,
      y: this.centre.y - (top - this.height / 2) / this.scale,
    };
  }

  get view(): Box {
    return { low: this.positionAt(0, this.height), high: this.positionAt(this.width, 0) };
  }

  /** Round numbers in view along one axis, far enough apart to be labelled. */
  ticks(axis: keyof Position): number[] {
    const least = 70 / this.scale;
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
    const first = Math.ceil(this.view.low[axis] / gap);
    return Array.from({ length: Math.floor(this.view.high[axis] / gap) - first + 1 }, (_, i) => (first + i) * gap);
  }
}
