import type { Box, Key } from "./calls.ts";
import { compare } from "./checks.ts";
import type { Question } from "./questions.ts";
import { coordinatesOf, type Reported } from "./requests.ts";
import type { BoxScene, Outcome, ScenePoint } from "./scene.ts";
import { nodesToShow } from "./tree-picture.ts";

const MOST_POINTS = 60;
const MOST_ROWS = 10;

const WORDS: Record<Outcome, string> = {
  found: "in the box",
  outside: "outside",
  missed: "in the box   <- missed",
  extra: "outside      <- returned",
  foreign: "not inserted <- returned",
  twice: "in the box   <- returned more than once",
};

export function boxScene(question: Question, box: Box, entries: readonly Reported[]): BoxScene {
  const { missed, extra, stale, twice, pairs } = compare(question, entries);
  const marked = (outcome: Outcome, keys: readonly string[]): [string, Outcome][] => keys.map((key) => [key, outcome]);
  const orders = new Map([...new Set(question.inserted.map(({ key }) => `${key}`))].map((key, i) => [key, i + 1]));
  const found = pairs.map((pair) => pair.actual.key);
  const outcomes = new Map([
    ...marked("found", found),
    ...marked("missed", missed),
    ...[...extra, ...stale].flatMap((key) => marked(orders.has(key) ? "extra" : "foreign", [key])),
    ...marked("twice", twice),
  ]);
  const known = [...question.inserted, ...entries.map((entry) => ({ ...entry, key: coordinatesOf(entry) }))];
  const points = new Map<string, ScenePoint>();
  // A list that all trees share can hold keys of another k, which have no place in this picture.
  for (const { key, id } of known.filter((item) => item.key.length === question.k)) {
    if (!points.has(`${key}`)) points.set(`${key}`, { key, id, outcome: outcomes.get(`${key}`) ?? "outside" });
  }
  const rank = ({ key, outcome }: ScenePoint): number =>
    outcome === "found" || outcome === "outside" ? Math.max(...gaps(key, box)) : -1;
  const shown = [...points.values()].sort((one, other) => rank(one) - rank(other)).slice(0, MOST_POINTS);
  const axes = tellingAxes(shown[0]?.key ?? box.low, box);
  const tree = nodesToShow(question.k, question.tree(), `${shown[0]?.key}`).map(({ key, depth, side }) => ({
    ...{ key, depth, side },
    order: orders.get(`${key}`) ?? 0,
    outcome: outcomes.get(`${key}`) ?? "outside",
  }));
  return { kind: "box", k: question.k, ...box, axes, points: shown, more: points.size - shown.length, tree };
}

/** How far the key lies outside the box, on each axis. */
const gaps = (key: Key, { low, high }: Box): number[] =>
  key.map((coordinate, axis) => Math.max(0, (low[axis] ?? 0) - coordinate, coordinate - (high[axis] ?? 0)));

/** An axis on which the key is outside the box, or else on its edge, must be in the picture. */
function tellingAxes(key: Key, box: Box): [number, number] {
  const outside = gaps(key, box).findIndex((gap) => gap > 0);
  const onEdge = key.findIndex((coordinate, axis) => coordinate === box.low[axis] || coordinate === box.high[axis]);
  return [0, Math.min(key.length - 1, Math.max(1, outside >= 0 ? outside : onEdge))];
}

/** Draws the tree if it is known, with any wrong point that is not in it. Otherwise draws only the points. */
export function sketchBox({ low, high, points, more, tree = [] }: BoxScene): string {
  const nodes = tree.map(({ key, depth, side, order, outcome }) => ({
    name: `${"  ".repeat(depth)}${side ? `${side}: ` : ""}(${key}) #${order}`,
    outcome,
  }));
  const isWanted = ({ key, outcome }: ScenePoint): boolean =>
    tree.length === 0 || !(["found", "outside"].includes(outcome) || tree.some((node) => `${node.key}` === `${key}`));
  const others = points
    .filter(isWanted)
    .slice(0, MOST_ROWS)
    .map(({ key, id, outcome }) => ({ name: `(${key}) ${id}`, outcome }));
  const rows = [...nodes, ...others];
  const width = Math.max(0, ...rows.map((row) => row.name.length));
  const unlisted = more + points.length - rows.length;
  const shown = tree.length > 0 ? "the correct tree, with # for the order of insertion" : "the keys in or near it";
  return [
    `The box from (${low}) to (${high}), and ${shown}:`,
    ...rows.map(({ name, outcome }) => `  ${name.padEnd(width)}   ${WORDS[outcome]}`),
    ...(unlisted > 0 ? [`  and ${unlisted} more`] : []),
  ].join("\n");
}
