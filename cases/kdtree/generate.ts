import { Dice, type Generator, times } from "gradehound";
import type { Key } from "./calls.ts";
import { tinyTrees } from "./tiny-trees.ts";

const BALANCED_KEYS = 4095;
const SWEEP = 64;

/** Public and hidden cases are of the same kinds, so that a hidden one holds no surprise. */
const generate: Generator = (random, visibility) => {
  const dice = new Dice(random);
  const files: Record<string, string[]> = {
    "seeded-plain.calls": oneTree(dice, "No two keys share a coordinate.", scattered(dice, 2, 30), 16),
    "seeded-ties.calls": oneTree(dice, "Many keys share a coordinate.", crowded(dice, 2, 24), 12),
    "seeded-repeats.calls": oneTree(dice, "Some keys come again.", repeated(dice, scattered(dice, 2, 10)), 6),
    "seeded-k1.calls": oneTree(dice, "One axis.", repeated(dice, scattered(dice, 1, 14)), 6),
    "seeded-k3.calls": oneTree(dice, "Three axes, and no shared coordinate.", scattered(dice, 3, 30), 8),
    "seeded-k4.calls": oneTree(dice, "Four axes, with ties.", crowded(dice, 4, 36), 6),
    "seeded-k5.calls": oneTree(dice, "Five axes, with ties and repeats.", repeated(dice, crowded(dice, 5, 48)), 6),
    "seeded-two-trees.calls": twoTrees(dice),
    "seeded-deep.calls": deep(dice),
    "seeded-efficiency.calls": efficiency(dice),
    ...field(dice, "seeded-crowd", repeated(dice, crowded(dice, 2, 30)), 8),
    ...field(dice, "seeded-sorted", scattered(dice, 2, 30).sort(byFirstAxis), 8),
    ...field(
      dice,
      "seeded-large",
      times(400, () => [dice.between(-90, 90), dice.between(-90, 90)]),
      16,
    ),
    "seeded-shallow.calls": shallow(dice),
    ...(visibility === "public" && tinyTrees()),
  };
  return Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, `${lines.join("\n")}\n`]));
};

export default generate;

const byFirstAxis = ([one = 0]: Key, [other = 0]: Key): number => one - other;

/** Goes above 127, where Java stops caching boxed integers and `==` on them fails. */
function scattered(dice: Dice, k: number, count: number): Key[] {
  const axes = times(k, () => dice.distinct(count, -400, 400));
  return times(count, (index) => axes.map((coordinates) => coordinates[index] ?? 0));
}

/** An order in which keys of two axes, which share no coordinate, make a balanced tree. */
function levelled(keys: readonly Key[], axis = 0): Key[] {
  const sorted = keys.toSorted((one, other) => (one[axis] ?? 0) - (other[axis] ?? 0));
  const middle = sorted.length >> 1;
  const median = sorted[middle];
  if (!median) return [];
  return [median, ...levelled(sorted.slice(0, middle), 1 - axis), ...levelled(sorted.slice(middle + 1), 1 - axis)];
}

/** Different keys on a small grid. */
function crowded(dice: Dice, k: number, count: number): Key[] {
  const side = k === 2 ? 7 : 4;
  const cells = dice.distinct(count, 0, side ** k - 1);
  return cells.map((cell) => times(k, (axis) => 3 * (Math.floor(cell / side ** axis) % side) - 6));
}

/** After every third key, one of those so far comes again. */
const repeated = (dice: Dice, keys: readonly Key[]): Key[] =>
  keys.flatMap((key, index) => (index % 3 === 2 ? [key, dice.oneOf(keys.slice(0, index + 1))] : [key]));

const inserts = (dice: Dice, keys: readonly Key[], prefix: string): string[] =>
  keys.map((key, index) => `insert ${key} ${prefix}${index} ${dice.between(-99, 99)}`);

/** Boxes built around keys. They alternate: with a margin, with keys on the edges, and just missing a key. */
function searches(dice: Dice, keys: readonly Key[], count: number): string[] {
  return times(count, (index) => {
    const spanned = times(1 + Math.ceil((keys[0]?.length ?? 0) / 2), () => dice.oneOf(keys));
    const margin = [2, 0, 1, -1][index % 4] ?? 0;
    const along = times(spanned[0]?.length ?? 0, (axis) => spanned.map((key) => key[axis] ?? 0));
    const low = along.map((coordinates) => Math.min(...coordinates) - margin);
    const high = along.map((coordinates, axis) => Math.max(Math.max(...coordinates) + margin, low[axis] ?? 0));
    return `range ${low} ${high}`;
  });
}

function oneTree(dice: Dice, about: string, keys: readonly Key[], boxes: number): string[] {
  const half = Math.floor(keys.length / 2);
  const k = keys[0]?.length ?? 0;
  const early = searches(dice, keys.slice(0, half), boxes / 2);
  const beyond = times(k, () => dice.between(500, 900));
  return [
    `# ${about}`,
    `tree first ${k}`,
    "entries",
    ...inserts(dice, keys.slice(0, half), "a"),
    ...early,
    ...inserts(dice, keys.slice(half), "b"),
    "# The last box again, now that there are more keys.",
    ...early.slice(-1),
    ...searches(dice, keys, boxes / 2),
    `range ${beyond} ${beyond.map((coordinate) => coordinate + 50)}`,
    "entries",
  ];
}

function shallow(dice: Dice): string[] {
  const keys = levelled(scattered(dice, 2, 7));
  return ["# Three full levels.", "tree first 2", ...inserts(dice, keys, "a"), ...searches(dice, keys, 16), "entries"];
}

function twoTrees(dice: Dice): string[] {
  const keys = scattered(dice, 2, 18);
  const turn = (start: string, own: readonly Key[], prefix: string): string[] => [
    start,
    ...inserts(dice, own, prefix),
    ...searches(dice, own, 2),
    "entries",
  ];
  return [
    "# Two trees, used by turns.",
    ...turn("tree first 2", keys.slice(0, 6), "a"),
    ...turn("tree second 2", keys.slice(6, 12), "b"),
    ...turn("use first", keys.slice(12), "c"),
  ];
}

function deep(dice: Dice): string[] {
  const [x, y] = [dice.between(-900, 0), dice.between(0, 900)];
  const around = (place: number): string =>
    `range ${x + 3 * place - 7},${y - 2 * place - 5} ${x + 3 * place + 7},${y - 2 * place + 5}`;
  return [
    "# Sorted keys make a tree of 500 levels, with turns to the right and to the left.",
    "tree first 2",
    `sorted 500 from ${x},${y} by 3,-2`,
    ...[0, dice.between(100, 400), 499].map(around),
    "entries",
  ];
}

function efficiency(dice: Dice): string[] {
  const [start, stride] = [dice.between(2000, 2099), dice.between(4, 9)];
  const end = start + stride * BALANCED_KEYS;
  const [lowest, highest] = [dice.between(200, 299), end + dice.between(1500, 1599)];
  const both = (coordinate: number): string => `${coordinate},${coordinate}`;
  const outer = [start - 200, start - 100, end + 200, end + 100, lowest, highest];
  const [from, to] = [lowest - 2 * SWEEP, highest + SWEEP];
  const edgesAround = (key: number): [number, number] => [key - SWEEP, key + 1];
  const ends = [lowest, highest].map(edgesAround);
  return [
    "# Keys on the diagonal make the same tree whichever axis is compared. Two keys lie below a large balanced",
    "# subtree and two above it, so that a search can skip it on either axis. The boxes hold the lowest key or",
    "# the highest, with no tie and nothing on an edge, so that no other mistake shows here.",
    "tree first 2",
    ...outer.map((coordinate, index) => `insert ${both(coordinate)} a${index} ${index}`),
    `balanced ${BALANCED_KEYS} from ${both(start)} by ${both(stride)}`,
    "# A search that skips one side only is slow at one of the two corners.",
    ...ends.map(([low, high]) => `sweep ${SWEEP} from ${both(low)} ${both(high)} by 1,1`),
    "# A search that skips on one axis only is slow in boxes that span that axis.",
    ...ends.map(([low, high]) => `strips ${SWEEP} from ${from},${low} ${to},${high} by 1,1`),
    ...ends.map(([low, high]) => `strips ${SWEEP} from ${low},${from} ${high},${to} by 1,1`),
  ];
}

/** A treasure file and its positions. Every other position has an item on an edge of its box. */
function field(dice: Dice, name: string, spots: readonly Key[], positions: number): Record<string, string[]> {
  const near = (index: number): string => {
    const [x = 0, y = 0] = dice.oneOf(spots);
    return `${x + (index % 2 === 0 ? dice.between(-4, 4) : dice.oneOf([-5, 5]))} ${y + dice.between(-5, 5)}`;
  };
  return {
    [`${name}.treasure`]: spots.map(
      ([x, y]) => `${dice.oneOf(["g", "s", "h"])} ${x} ${y} ${dice.between(-99, 99) / 2}`,
    ),
    [`${name}.positions`]: times(positions, near),
  };
}
