import { Dice, type Generator, type Random, times, type Visibility } from "gradehound";
import { isHazard, REACH } from "./engine.ts";
import type { Item, Position } from "./scene.ts";

/** Items that are this far apart never share a box, even a box of twice the size. */
const APART = 30;
const LARGE_ITEMS = 2048;
const LARGE_POSITIONS = 3000;
/** Kept small, so that a student's list of the treasure taken stays short. */
const LARGE_FINDS = 6;

/** Items on the root's splitting line and on its right child's, met with that line inside the box or on an edge. */
const TIES = [
  { across: 0, up: 0, playerX: -1, playerY: 1 },
  { across: 0, up: -1, playerX: -REACH, playerY: 1 },
  { across: 0, up: 1, playerX: REACH, playerY: 0 },
  { across: 1, up: 0, playerX: 1, playerY: -1 },
  { across: 2, up: 0, playerX: 0, playerY: REACH },
  { across: -1, up: -1, playerX: 0, playerY: REACH },
  { across: 0, up: 2, playerX: 1, playerY: 1 },
  { across: 3, up: 0, playerX: 1, playerY: -REACH },
  { across: 1, up: 1, playerX: -1, playerY: 1 },
];

interface Layout {
  items: Item[];
  positions: Position[];
}

/**
 * Every kind of case is plain but for its own difficulty: no two items tie on an axis, no coordinate is below zero,
 * values are whole, only "h" is a hazard, and the first position finds something.
 */
class Maker extends Dice {
  /** Each edge and corner of the box, first from one step too far. */
  edges(): Layout {
    const sides = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
    const items = this.scatter(sides.length + 1);
    const positions = items.flatMap((item, index) => {
      const side = sides[index - 1];
      if (!side) return [this.beside(item)];
      return [REACH + 1, REACH].map((far) => ({ x: item.x + side.x * far, y: item.y + side.y * far }));
    });
    return { items, positions };
  }

  /** Every item twice, and a position with nothing in range. */
  returns(): Layout {
    const { items, positions } = this.tour(this.scatter(6));
    const again = this.shuffled(items).map((item) => this.beside(item));
    return { items, positions: [...positions, { x: 900, y: 900 }, ...again] };
  }

  /** Several items in most boxes, on both sides of many splits. */
  crowd(): Layout {
    return this.tour(this.scatter(40, 1), 24);
  }

  /** A tree that is one long branch. */
  sorted(): Layout {
    const [x, y] = [this.between(20, 99), this.between(20, 99)];
    const items = this.scatter(20).map((item, index) => ({ ...item, x: x + index * APART, y: y + index * APART }));
    return this.tour(items, 6);
  }

  ties(): Layout {
    const root = { x: this.between(100, 200), y: this.between(100, 200) };
    const placed = this.scatter(TIES.length).map((item, index) => {
      const { across = 0, up = 0, playerX = 0, playerY = 0 } = TIES[index] ?? {};
      const [x, y] = [root.x + across * APART, root.y + up * APART];
      return { item: { ...item, x, y }, position: { x: x + playerX, y: y + playerY } };
    });
    return { items: placed.map(({ item }) => item), positions: placed.map(({ position }) => position) };
  }

  /** The player keeps away from the shared spots: only their lines in the tree are graded. */
  shared(): Layout {
    const items = this.scatter(7);
    const seconds = items.slice(0, 3).map((item, index) => {
      const value = (index === 0 ? -1 : 1) * this.between(50, 70);
      return { ...item, type: value < 0 ? "h" : item.type === "g" ? "s" : "g", value };
    });
    return { items: [...items, ...seconds], positions: this.tour(items.slice(3)).positions };
  }

  negative(): Layout {
    return this.tour(this.scatter(8).map((item) => ({ ...item, x: item.x - 5 * APART, y: item.y - 5 * APART })));
  }

  fractions(): Layout {
    return this.tour(this.scatter(6).map((item) => ({ ...item, value: item.value + 0.5 })));
  }

  words(): Layout {
    const words: Record<string, string> = { g: "gems", s: "Silk", h: "hail" };
    return this.tour(this.scatter(5).map((item) => ({ ...item, type: words[item.type] ?? item.type })));
  }

  signs(): Layout {
    const { items, positions } = this.tour(this.scatter(4).map((item) => ({ ...item, value: -item.value })));
    return { items, positions: [...positions, ...items.map((item) => this.beside(item))] };
  }

  plain(): Layout {
    return this.tour(this.scatter(4));
  }

  quiet(fraction = 0): Layout {
    const items = this.scatter(6).map((item) => ({ ...item, value: item.value + fraction }));
    return { items, positions: this.tour(items.slice(0, 3)).positions };
  }

  /**
   * Items that rise on both axes, so that they make the same tree whichever axis is compared, and a player who stays
   * by the item at one end. At the low end, a search visits every node if it skips no right branch or none at a split
   * on y. At the high end it does so if it skips no left branch or none at a split on x.
   */
  large(end: "low" | "high"): Layout {
    const rising = this.scatter(LARGE_ITEMS).map((item, rank) => ({
      ...item,
      x: 1000 + rank * APART + this.between(0, 9),
      y: 1000 + rank * APART + this.between(0, 9),
    }));
    const at = end === "low" ? this.between(20, 39) : 2000 + LARGE_ITEMS * APART;
    const home = { type: "g", x: at, y: at + 1, value: this.between(1, 40) };
    const items = branchingOnOneAxis([home, ...(end === "low" ? rising : rising.toReversed())], end === "low" ? 1 : 0);
    const spread = this.shuffled(rising.filter((item) => !isHazard(item))).slice(0, LARGE_FINDS);
    const visited = [...times(LARGE_POSITIONS, () => home), ...spread];
    return { items, positions: visited.map((item) => this.beside(item)) };
  }

  /** Every third item is a hazard. Up to 40 items have different values, so that a value identifies its item. */
  private scatter(count: number, spacing: number = APART): Item[] {
    const [across, up, least] = [this.between(20, 39), this.between(20, 39), this.between(1, 9)];
    const ranks = (): number[] => this.shuffled(times(count, (rank) => rank));
    const [rows, worths] = [ranks(), ranks()];
    return ranks().map((column, index) => {
      const type = "ghs"[index % 3] ?? "g";
      const value = (least + ((worths[index] ?? 0) % 40)) * (type === "h" ? -1 : 1);
      return { type, x: across + column * spacing, y: up + (rows[index] ?? 0) * spacing, value };
    });
  }

  private tour(items: Item[], stops: number = items.length): Layout {
    const visited = this.shuffled(items).slice(0, stops);
    return { items, positions: visited.map((item) => this.beside(item)) };
  }

  private beside({ x, y }: Position): Position {
    return { x: x + this.between(-2, 2), y: y + this.between(-2, 2) };
  }
}

/**
 * An order of insertion in which only the nodes that split on `axis` have two children. Every other node is the
 * farthest of its subtree, so it rules out nothing. The first split sets the nearest item apart from all the rest.
 * The tree fills level by level, so that the first lines alone make such a tree too.
 */
function branchingOnOneAxis(nearestFirst: readonly Item[], axis: number): Item[] {
  const order: Item[] = [];
  const pending = [{ group: nearestFirst, depth: 0 }];
  for (const { group, depth } of pending) {
    const split = depth === axis ? 1 : group.length >> 1;
    const place = depth % 2 === axis ? split : group.length - 1;
    const node = group[place];
    if (!node) continue;
    order.push(node);
    for (const side of [group.slice(0, place), group.slice(place + 1)]) pending.push({ group: side, depth: depth + 1 });
  }
  return order;
}

function files(name: string, { items, positions }: Layout, gap = " ", lineEnd = "\n"): Record<string, string> {
  return {
    [`${name}.treasure`]: items.map(({ type, x, y, value }) => [type, x, y, value].join(gap) + lineEnd).join(""),
    [`${name}.positions`]: positions.map(({ x, y }) => [x, y].join(gap) + lineEnd).join(""),
  };
}

const withoutLastNewline = (texts: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text.trimEnd()]));

/** The hidden cases have a counterpart of each public case that was written by hand. */
function generate(random: Random, visibility: Visibility): Record<string, string> {
  const make = new Maker(random);
  const both = {
    ...files("basic-crowd", make.crowd()),
    ...files("basic-sorted", make.sorted()),
    ...files("large", make.large("low")),
    ...files("large-mirrored", make.large("high")),
  };
  if (visibility === "public") return both;
  return {
    ...both,
    ...files("basic-edges", make.edges()),
    ...files("basic-return", make.returns()),
    ...files("ties", make.ties()),
    ...files("shared", make.shared()),
    ...files("negative", make.negative()),
    ...files("fractions", make.fractions()),
    ...files("types-words", make.words()),
    ...files("types-signs", make.signs()),
    ...files("spacing-tabs", make.plain(), "\t"),
    ...files("spacing-blank-lines", make.plain(), " ", "\n\n"),
    ...files("empty-field", { ...make.plain(), items: [] }),
    ...files("names", make.plain()),
    ...files("quiet", make.quiet()),
    ...files("quiet-fractions", make.quiet(0.5)),
    ...withoutLastNewline(files("spacing-last-line", make.plain())),
  };
}

export default generate satisfies Generator;
