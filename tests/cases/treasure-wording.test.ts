import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import judge from "../../cases/treasure/judge.ts";
import { openCaseFile } from "../../harness/assignment/case-file.ts";
import { score } from "../../harness/grading/score.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";

const judged = loadAssignment("treasure").rubric.filter(
  ({ id }) => !["efficiency", "design", "header", "output-file"].includes(id),
);
const cases = ["public", "hidden"].flatMap((visibility) =>
  readdirSync(`cases/treasure/${visibility}`)
    .filter((name) => name.endsWith(".treasure") && !name.startsWith("large"))
    .map((name) => {
      const golden = openCaseFile(`cases/treasure/${visibility}/${name.replace(".treasure", ".golden")}`);
      const field = judge.read(openCaseFile(`cases/treasure/${visibility}/${name}`));
      return { visibility, field, golden: golden.text, run: judge.cases(field, golden)[0].run };
    }),
);

/** The marks lost, by item, for a program whose history is `print(golden, field)`. */
async function lostBy(print) {
  const traces = cases.map(({ golden, field, run }) =>
    run({ run: async ({ args }) => ({ text: args.includes("-h") ? print(golden, field) : "" }) }),
  );
  const results = judge.judge(await Promise.all(traces)).map((findings, i) => ({ ...cases[i], findings }));
  const lost = score({ rubric: judged }, results).items.filter((item) => item.score < item.maxScore);
  return Object.fromEntries(lost.map((item) => [item.id, item.maxScore - item.score]));
}

const EXAMPLE = {
  node: ({ t, x, y, v }) => `${t} ${x} ${y} ${v}`,
  at: ({ x, y }) => `At ${x},${y}: items within ${x - 5},${y - 5} to ${x + 5},${y + 5}`,
  item: ({ t, x, y, v }) => (v < 0 ? `   ${t} ${x} ${y} ${v}` : `   ${t} ${v} at ${x},${y}`),
  value: ({ v }) => `Player value now ${v}`,
  move: ({ at, items, value }) => [at, ...items, value].join("\n"),
};

/** A right game, in the example's words but for those given. */
const worded = (own) => (golden, field) => {
  const style = { ...EXAMPLE, ...own };
  const tree = golden.slice(0, golden.indexOf("Player")).match(/.+/g) ?? [];
  const nodes = tree.map((line) => {
    const [t, x, y, v] = line.trim().split(" ");
    const indent = line.match(/ */)[0];
    return indent + style.node({ t, x, y, v, depth: indent.length / 2 });
  });
  const moves = field.moves.map(({ position, found, value }, i) => {
    const turn = { n: i + 1, count: found.length, before: field.moves[i - 1]?.value ?? 0, total: value };
    const near = field.items.filter(({ x, y }) => Math.max(Math.abs(x - position.x), Math.abs(y - position.y)) <= 5);
    return style.move({
      ...turn,
      gone: near.filter((item) => !found.includes(item)),
      at: style.at({ ...turn, ...position }),
      items: found.map(({ type: t, x, y, value: v }, k) => style.item({ ...turn, t, x, y, v: v.toFixed(1), k: k + 1 })),
      value: style.value({ ...turn, v: value.toFixed(1) }),
    });
  });
  return [...nodes, style.start ?? style.value({ n: 0, count: 0, before: 0, v: "0.0" }), ...moves, ""].join("\n");
};

const kind = (v) => (v < 0 ? "hazard" : "treasure");

const ITEMS = [
  ({ t, x, y, v }) => `${t} at (${x}, ${y}) worth ${v}`,
  ({ t, x, y, v }) => `Found ${kind(v)} ${t} at ${x},${y} worth ${v}`,
  ({ t, x, y, v }) => `${v} points of ${t} @ ${x}/${y}`,
  ({ t, x, y, v }) => `(${x}, ${y}): ${t} = ${v}`,
  ({ t, x, y, v }) => `Item{type='${t}', y=${y}, x=${x}, value=${v}}`,
  ({ t, x, y, v }) => `x=${x} value=${v} y=${y} id=${t}`,
  ({ t, x, y, v }) => JSON.stringify({ key: [Number(x), Number(y)], id: t, value: Number(v) }),
  ({ t, x, y, v }) => [t, x, y, v].join(","),
  ({ t, x, y, v }) => [t, x, y, v].join("-"),
  ({ t, x, y, v }) => [t, x, y, v].join(" - "),
  ({ t, x, y, v }) => `|--${x},${y} ${t} ${v}`,
  ({ t, x, y, v }) => `${t.toUpperCase()} [${x} ${y}] ${v < 0 ? "-" : "+"}$${Math.abs(v)}`,
  ({ t, x, y, v }) => `${t} ${x};${y} ${v.replace(".", ",").replace("-", "−")}`,
  ({ x, y, v }) => `The player’s ${kind(v)} (${x}x${y}): ${v}`.replace("’s", "'s"),
  ({ t, x, y, v }) => `${t}: ${x}${y} ${v}`,
];

const STYLES = [
  ...ITEMS.flatMap((item) => [{ item }, { node: item }]),
  { node: ({ t, x, y, v, depth }) => `[depth ${depth}, axis ${depth % 2}] ${t} (${x}, ${y}) ${v}` },
  { node: ({ t, x, y, v, depth }) => `${t} ${x} ${y} ${v} (level ${depth})` },
  { item: ({ t, x, y, v, k, count }) => `${k} of ${count}: ${t} ${v} at ${x},${y}` },
  { item: ({ t, x, y, v, total }) => `${t} ${v} at ${x},${y} (total ${total})` },
  { item: ({ t, x, y, v }) => `${t} at ${x},${y}: you ${v < 0 ? "lose" : "gain"} ${Math.abs(v)}` },
  { item: ({ t, x, y }) => `Found ${t} at ${x},${y}` },
  { item: ({ t, v }) => `Picked up ${t} worth ${v}` },
  { item: ({ v }) => `Found a ${kind(v)} of value ${v}` },
  { at: ({ x, y }) => `Player moves to (${x}, ${y})` },
  { at: ({ x, y }) => `Looking for treasure within 5 of ${x} ${y}` },
  { at: ({ x, y }) => `row ${y}, column ${x}` },
  { at: ({ x, y, n }) => `Move ${n}: ${x},${y}` },
  { at: ({ x, y, n, count }) => `Move ${n} of 24 to ${x},${y}: ${count} found in 1 search` },
  { at: ({ x, y, n }) => `Step ${n}: ${EXAMPLE.at({ x, y })}` },
  { at: ({ x, y }) => `At ${x},${y}: x in [${x - 5}, ${x + 5}], y in [${y - 5}, ${y + 5}]` },
  { at: ({ x, y }) => `x=${x} (${x - 5}-${x + 5}) y=${y} (${y - 5}-${y + 5})` },
  { at: ({ x, y }) => `Box ${x - 5},${y - 5}..${x + 5},${y + 5} around ${x},${y}` },
  { at: ({ x, y }) => `Searching (${x - 5}, ${y - 5}) to (${x + 5}, ${y + 5})` },
  { at: ({ x, y }) => `Position ${x},${y}\nBox ${x - 5},${y - 5} to ${x + 5},${y + 5}` },
  { at: ({ x, y, before }) => `At ${x},${y} with score ${before}` },
  { value: ({ v }) => v },
  { value: ({ v }) => `Gold - ${v}` },
  { value: ({ v }) => `Score-${v}` },
  { value: ({ v }) => `Purse: ${v < 0 ? "-" : ""}$${Math.abs(v)}` },
  { value: ({ v }) => `Treasure so far: ${v}` },
  { value: ({ v, n }) => `After move ${n} you have ${v}` },
  { value: ({ v, count }) => `Player value now ${v} (${count} items)` },
  { value: ({ v, before }) => `Score goes from ${before} to ${v}`, start: "Starting score: 0" },
  { value: ({ v, before }) => `Score: ${v} (was ${before})` },
  { value: ({ v, before }) => `Points this turn: ${v - before}\nHoard: ${v}`, start: "Hoard: 0" },
  { value: ({ v, count }) => `Total items: ${count}\nGold: ${v}`, start: "Gold: 0" },
  { move: ({ at, items, value }) => `${at}\nFound: [${items.join(";")}]\n${value}` },
  { move: ({ at, items, value }) => `${at} -> ${items.join(",") || "nothing"} -> ${value}` },
  { at: ({ x, y }) => `(${x}, ${y})`, move: ({ at, items, total }) => [...items, `${at} score ${total}`].join("\n") },
  {
    item: ({ t, x, y, v }) => `${t} (${x}, ${y}) ${v}`,
    move: ({ at, items, gone, value }) =>
      [at, ...items, ...gone.map(({ type, x, y, value }) => `${type} ${x} ${y} ${value} is gone`), value].join("\n"),
  },
];

const nameOf = (style) => Object.entries(style).join(" ").replace(/\s+/g, " ");

describe("a right game in other words", () => {
  it("is the golden in the example's", () => {
    for (const { golden, field } of cases.filter(({ field }) => field.topic !== "quiet")) {
      expect(worded({})(golden, field).split("\n").sort()).toEqual(golden.split("\n").sort());
    }
  });

  it.each(STYLES.map((style) => [nameOf(style), style]))("loses layout marks alone: %s", async (_, style) => {
    expect(Object.keys(await lostBy(worded(style)))).toEqual(["layout"]);
  });

  it("loses layout marks alone when every kind of line is reworded", async () => {
    const only = (key) => STYLES.filter((style) => Object.keys(style)[0] === key && !style.move);
    const kinds = ["node", "item", "at", "value"].map(only);
    const unfair = [];
    for (let round = 0; round < 60; round++) {
      const style = Object.assign({}, ...kinds.map((styles, i) => styles[(round + 7 * i) % styles.length]));
      const lost = await lostBy(worded(style));
      if (String(Object.keys(lost)) !== "layout") unfair.push([nameOf(style), lost]);
    }
    expect(unfair).toEqual([]);
  });
});

describe("white space alone", () => {
  it.each([
    ["none between x and y in the tree", worded({ node: ({ t, x, y, v }) => `${t} ${x}${y} ${v}` })],
    ["none before a value in the tree", worded({ node: ({ t, x, y, v }) => `${t} ${x} ${y}${v}` })],
    ["none at all inside a line", (t) => t.replaceAll(" ", "")],
    ["no line ends", (t) => t.replaceAll("\n", "")],
    ["a space for each line end", (t) => t.replaceAll("\n", " ")],
    ["a line end for each space", (t) => t.replaceAll(" ", "\n")],
    ["a line end after each colon", (t) => t.replaceAll(": ", ":\n")],
    ["tabs", (t) => t.replace(/ +/g, "\t")],
    ["spaces around each comma and colon", (t) => t.replace(/[,:]/g, " $& ")],
    ["columns", (t) => t.replace(/ (-?[\d.]+)/g, (_, number) => number.padStart(4))],
    ["every line indented", (t) => t.replace(/^/gm, " ")],
  ])("costs at most 2 marks: %s", async (_, print) => {
    const { layout, ...others } = await lostBy(print);
    expect(others).toEqual({});
    expect(layout).toBeLessThanOrEqual(2);
  });
});

describe("a wrong game in other words", () => {
  const own = { item: ITEMS[1], at: ({ x, y, n }) => `Move ${n}: ${x},${y}`, value: ({ v }) => `Gold: ${v}` };

  it.each([
    ["rules", { value: ({ v, before, n }) => `Score after move ${n}: ${v - before}` }],
    ["search", { move: ({ at, items, value }) => [at, ...items.slice(0, 1), value].join("\n") }],
    ["tree", { node: ({ t, x, y, v }) => `${t} at (${x}, ${y}) worth ${Math.abs(v)}` }],
    ["tree", { node: ({ t, x, y }) => `${t} at (${x}, ${y})` }],
  ])("still loses marks for %s", async (item, slip) => {
    expect(Object.keys(await lostBy(worded({ ...own, ...slip })))).toEqual([item, "layout"]);
  });

  it("loses no marks for the search when it prints x twice for a find", async () => {
    expect(Object.keys(await lostBy(worded({ item: (one) => EXAMPLE.item({ ...one, y: one.x }) })))).toEqual([
      "layout",
    ]);
  });
});
