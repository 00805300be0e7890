/** Every way to place a second key, and a third below it. Most mistakes show in one of these, and show best there. */

type Point = readonly [x: number, y: number];

const ROOT: Point = [50, 50];
const ACROSS = { w: -1, "": 0, e: 1 };
const UP = { s: -1, "": 0, n: 1 };

const DIRECTIONS = Object.entries(UP).flatMap(([upName, y]) =>
  Object.entries(ACROSS).map(([acrossName, x]) => ({ name: upName + acrossName || "same", x, y })),
);
const DIAGONALS = DIRECTIONS.filter(({ x, y }) => x !== 0 && y !== 0);

const moved = ([x, y]: Point, direction: { x: number; y: number }, far: number): Point => [
  x + far * direction.x,
  y + far * direction.y,
];

const around = ([x, y]: Point): string => `range ${x - 2},${y - 2} ${x + 2},${y + 2}`;

function caseOf(keys: readonly Point[]): string[] {
  const [x = 0, y = 0] = keys.at(-1) ?? [];
  return [
    "tree first 2",
    ...keys.map((key, i) => `insert ${key} ${"abc"[i]} ${i + 1}`),
    "entries",
    ...new Set(keys.map(around)),
    "# Beside the last key, on one axis and then on the other.",
    around([x + 5, y]),
    around([x, y + 5]),
    "range 0,0 100,100",
  ];
}

export function tinyTrees(): Record<string, string[]> {
  const two = DIRECTIONS.map((second) => [`two-keys-${second.name}.calls`, caseOf([ROOT, moved(ROOT, second, 20)])]);
  const three = DIAGONALS.filter(({ x, y }) => x !== y).flatMap((second) => {
    const parent = moved(ROOT, second, 20);
    return DIAGONALS.map((third) => [
      `three-keys-${second.name}-${third.name}.calls`,
      caseOf([ROOT, parent, moved(parent, third, 10)]),
    ]);
  });
  return Object.fromEntries([...two, ...three]);
}
