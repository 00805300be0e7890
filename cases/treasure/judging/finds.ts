import type { Evidence } from "gradehound";
import { boxAround, isHazard, isInside, REACH, spotOf } from "../engine.ts";
import type { Item, Position } from "../scene.ts";
import type { Field } from "./field.ts";
import { compareLines, type Line } from "./lines.ts";
import { boxOf } from "./position-reader.ts";
import { briefly, type Rule, right, type Verdict, VOID, wrong } from "./verdict.ts";
import { evidenceAt, type Visit } from "./visits.ts";

/** An item in the box at one position. */
export interface Encounter {
  item: Item;
  /** It was in the box at an earlier position too. */
  isRepeat: boolean;
  /** So far out that a box of the wrong size or shape, such as a diamond, would miss it. */
  isOnRim: boolean;
}

export function encountersOf({ items, positions }: Field): Encounter[][] {
  const met = new Set<Item>();
  return positions.map((position) => {
    const box = boxAround(position);
    return items
      .filter((item) => isInside(item, box))
      .map((item) => {
        const isRepeat = met.has(item);
        met.add(item);
        return { item, isRepeat, isOnRim: Math.abs(item.x - position.x) + Math.abs(item.y - position.y) >= REACH };
      });
  });
}

export function ruleOf({ item, isRepeat, isOnRim }: Encounter): Rule {
  if (isRepeat && !isHazard(item)) return "treasure-once";
  if (isOnRim) return "box";
  if (isRepeat) return "hazard-again";
  return isHazard(item) ? "hazard-found" : "treasure-found";
}

/** What became of one item in the box, given what the program itself had reported before. */
export function judgeEncounter(field: Field, visit: Visit, encounter: Encounter): Verdict {
  const { item, isRepeat, isOnRim } = encounter;
  const spot = spotOf(item);
  const line = visit.actual.items.find((found) => spotOf(found) === spot);
  const rule = ruleOf(encounter);
  const explain = (summary: string) => (): Evidence => itemEvidence(field, visit, summary);
  const what = `${isHazard(item) ? "hazard" : "treasure"} at ${spot}`;
  // An earlier miss, or an earlier find outside the box, has been charged already.
  if (isRepeat !== visit.wasReported(spot)) return VOID;

  if (rule === "treasure-once") {
    if (!line) return isOnRim ? VOID : right(rule);
    const summary = `The ${what} was taken earlier, but your program lists it again.`;
    return wrong(rule, line.value === 0 ? "again, worth nothing" : "again", explain(summary));
  }
  if (line) return right(rule);
  const search: Rule[] = ["treasure-found", "hazard-found"];
  const summary = `The ${what} is in the box${isRepeat ? " again" : ""}, but your program does not list it.`;
  if (rule === "box" || isOutsideOwnBox(item, visit)) {
    return wrong("box", "missed", explain(summary), isRepeat ? [...search, "hazard-again"] : search);
  }
  return wrong(rule, "missed", explain(summary), isRepeat ? search : []);
}

/** Checked separately from finding the item, so that a bug in printing it costs no marks for the search. */
export function judgeLabels(field: Field, visit: Visit, encounter: Encounter): Verdict {
  const { item } = encounter;
  const line = visit.actual.items.find((found) => spotOf(found) === spotOf(item));
  if (!line || ruleOf(encounter) === "treasure-once") return VOID;
  if (line.value === item.value && (line.type ?? item.type) === item.type) return right("item-lines");
  const summary = `Your program finds the item at ${spotOf(item)}, but gives it the wrong type or value.`;
  const explain = (): Evidence => itemEvidence(field, visit, summary);
  return wrong("item-lines", `${line.type} worth ${line.value}`, explain, ["tree-items"]);
}

function isOutsideOwnBox(item: Position, { position, actual }: Visit): boolean {
  if (!actual.position?.corners || spotOf(actual.position) !== spotOf(position)) return false;
  return !isInside(item, boxOf(actual.position));
}

export function judgeOutsiders(field: Field, visit: Visit, encounters: readonly Encounter[]): Verdict {
  const inside = new Set(encounters.map(({ item }) => spotOf(item)));
  const outside = [...new Set(visit.actual.items.map(spotOf))].filter((spot) => !inside.has(spot)).sort();
  if (outside.length === 0) return right("box");
  const summary = `Your program lists an item at ${outside[0]}, but the box holds none there.`;
  return wrong("box", briefly(outside), () => itemEvidence(field, visit, summary), ["tree-items"]);
}

export function judgeDoubles(field: Field, visit: Visit): Verdict {
  const spots = visit.actual.items.map(spotOf).sort();
  if (spots.length === 0) return VOID;
  const doubles = spots.filter((spot, index) => spot === spots[index - 1]);
  if (doubles.length === 0) return right("listed-once");
  const summary = `Your program lists the item at ${doubles[0]} more than once at this position.`;
  return wrong("listed-once", briefly(doubles), () => itemEvidence(field, visit, summary), ["box", "tree-items"]);
}

function itemEvidence(field: Field, visit: Visit, summary: string): Evidence {
  const { expected, actual } = visit;
  // Items may come in any order, so the expected ones are sorted into the student's order.
  const spots = actual.items.map(spotOf);
  const due = expected.items.toSorted((a, b) => spots.indexOf(spotOf(a)) - spots.indexOf(spotOf(b)));
  const graded = new Set<Line>([...actual.items, ...actual.others]);
  const printed = actual.lines.filter((line) => graded.has(line));
  return evidenceAt(field, visit, summary, compareLines(due, printed));
}
