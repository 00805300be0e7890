import type { Evidence } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Outcome, Position, Scene } from "../scene.ts";
import type { Field } from "./field.ts";
import { boxOf } from "./position-reader.ts";
import type { Step, Transcript } from "./transcript.ts";

/** One position, with what the student's own output had said before it. */
export interface Visit {
  index: number;
  position: Position;
  expected: Step;
  actual: Step;
  wasReported(spot: string): boolean;
  valueBefore?: number;
}

/** Pairs each position with the step that the program printed for it. `strays` belong to none. */
export function pairVisits(
  { positions }: Field,
  expected: Transcript,
  actual: Transcript,
): { visits: (Visit | undefined)[]; strays: Step[] } {
  const visits: (Visit | undefined)[] = positions.map(() => undefined);
  const strays: Step[] = [];
  const spots = positions.map(spotOf);
  const firstReported = new Map<string, number>();
  const goesByName = actual.steps.length !== positions.length;
  let valueBefore: number | undefined = actual.start?.value ?? 0;
  let next = 0;

  for (const [order, step] of actual.steps.entries()) {
    const index = goesByName && step.position ? spots.indexOf(spotOf(step.position), next) : next;
    const [position, expectedStep] = [positions[index], expected.steps[index]];
    if (position && expectedStep) {
      const wasReported = (spot: string): boolean => (firstReported.get(spot) ?? order) < order;
      visits[index] = { index, position, expected: expectedStep, actual: step, wasReported, valueBefore };
      next = index + 1;
    } else {
      strays.push(step);
    }
    for (const spot of step.items.map(spotOf)) firstReported.set(spot, firstReported.get(spot) ?? order);
    valueBefore = step.value?.value;
  }
  return { visits, strays };
}

export function evidenceAt(field: Field, visit: Visit, summary: string, comparison: Evidence["comparison"]): Evidence {
  const replay: Scene = {
    kind: "wrong-move",
    items: field.items,
    positions: field.positions.slice(0, visit.index + 1),
    expected: outcomeOf(visit.expected),
    actual: outcomeOf(visit.actual),
  };
  return { where: placeOf(field, visit.index, visit.position), summary, comparison, replay };
}

export const placeOf = (field: Field, index: number, position: Position): string =>
  `${field.name}, position ${index + 1} (${spotOf(position)})`;

function outcomeOf({ items, value, position }: Step): Outcome {
  return {
    found: items.map(({ x, y }) => ({ x, y })),
    value: value?.value ?? null,
    box: position && boxOf(position),
  };
}
