import { expect, it } from "vitest";
import { invocationOf, linesOf } from "../../harness/assignment/generated/console.ts";
import { showCall } from "../../harness/assignment/generated/value.ts";
import { Dice } from "../../harness/assignment/plugin/dice.ts";
import { endsEarly, laidOut } from "../../harness/authoring/golden/generated/layout.ts";
import { varied } from "../../harness/authoring/golden/generated/vary.ts";
import { seededRandom } from "../../harness/authoring/golden/random.ts";

/** Each input as its lines of words. */
function variedFrom(inputs) {
  const given = laidOut(inputs.map((stdin) => linesOf({ args: [], stdin })));
  return [...varied(given, 100, { dice: new Dice(seededRandom("test")), constants: [] })]
    .filter(({ input }) => !endsEarly(input))
    .map(({ input }) =>
      invocationOf(input)
        .stdin.trimEnd()
        .split("\n")
        .map((line) => line.split(" ")),
    );
}

it.each([
  ["a count and its line", ["3\n4 9 2", "1\n7", "5\n1 8 3 3 6"], ([[count], items]) => +count === items.length],
  ["a count and its lines", ["2\n4\n9", "1\n7", "4\n1\n8\n3\n6"], ([[count], ...lines]) => +count === lines.length],
  ["a count on the same line", ["3 4 9 2", "1 7", "4 1 8 3 6"], ([[count, ...items]]) => +count === items.length],
  ["a closing zero", ["4\n-9\n0", "7\n0", "1\n8\n-3\n0"], (lines) => lines.flat().indexOf("0") === lines.length - 1],
  ["a sorted line", ["1 4 9", "2 3", "0 5 6 8"], ([items]) => items.join() === items.toSorted((a, b) => a - b).join()],
  ["an index", ["4 9 2\n2", "7 1\n0", "1 8 3 6 5\n4"], ([items, [at]]) => +at < items.length],
  ["two ends", ["1 5", "3 20", "10 12"], ([[low, high]]) => +low <= +high],
  [
    "a grid",
    ["2 2\n1 2\n3 4", "1 3\n5 6 7", "3 2\n1 9\n2 8\n3 7"],
    ([[rows, columns], ...grid]) => grid.length === +rows && grid.every(({ length }) => length === +columns),
  ],
  [
    "commands",
    ["add 3\npop\nend", "add 9\nadd 1\npop\nend"],
    (lines) => lines.every((line) => /^(add \d|pop|end)$/.test(line.join(" "))),
  ],
  [
    "a count, and two lines for each person",
    ["2\nAnn\n20\nMary Ann\n31", "1\nCy\n7", "3\nDi\n40\nEd\n40\nFlo\n2"],
    ([[count], ...lines]) =>
      new RegExp(`^([a-zA-Z ]+,\\d+,){${count}}$`).test(`${lines.map((line) => line.join(" "))},`),
  ],
  [
    "two lines for each item, and a closing word",
    ["tea\n3\njam\n10\ndone", "nut\n25\ndone", "egg\n1\nham\n8\ntea\n2\ndone"],
    (lines) => /^([a-z]{3},\d+,)+done$/.test(lines.join()),
  ],
  [
    "a count, two lines for each person, and a name to look up",
    ["2\nAl\n30\nBo\n41\nBo", "3\nCy\n12\nDi\n55\nEd\n20\nCy", "1\nFay\n33\nHal"],
    ([[count], ...lines]) => new RegExp(`^([a-zA-Z]+,\\d+,){${count}}[a-zA-Z]+$`).test(lines.join()),
  ],
  [
    "a count, its numbers, and one to look for",
    ["2\n4\n9\n9", "1\n7\n3", "4\n1\n8\n3\n6\n2"],
    ([[count], ...lines]) => Number(count) + 1 === lines.length,
  ],
  [
    "a count of pairs",
    ["2\n4\n9\n1\n5", "1\n7\n3", "3\n1\n8\n3\n6\n2\n2"],
    ([[count], ...lines]) => 2 * count === lines.length,
  ],
  ["prices", ["1.50 3", "12.25 10", "0.99 1"], ([[price, count]]) => /^\d+\.\d\d$/.test(price) && /^\d+$/.test(count)],
])("keeps the form of %s", (_, inputs, hasForm) => {
  const all = variedFrom(inputs);

  expect(all.length).toBeGreaterThan(20);
  expect(all.filter((lines) => !hasForm(lines))).toEqual([]);
});

it("leaves alone lists within lists, whose counts it could put out of step", () => {
  expect(laidOut(["1\n2\n5 6", "2\n1\n4\n3\n7 8 9"].map((stdin) => linesOf({ args: [], stdin })))).toEqual([]);
});

const text = (word) => ({ kind: "str", text: word });
const mapOf = (fields) => ({
  kind: "map",
  items: Object.entries(fields).map(([key, value]) => ({
    kind: "pair",
    items: [text(key), typeof value === "string" ? text(value) : { kind: "int", text: String(value) }],
  })),
});
const variedMaps = (...maps) =>
  [
    ...varied(
      maps.map((one) => ({ kind: "f", items: [mapOf(one)] })),
      50,
      { dice: new Dice(seededRandom("test")), constants: [] },
    ),
  ].map(({ input }) => showCall(input));

it("keeps a record's keys, each with its own values, but varies the keys of a map", () => {
  const records = variedMaps(
    { title: "Up", year: 2009 },
    { year: 1979, title: "Alien" },
    { title: "Heat", year: 1995, stars: 4 },
  );
  const counts = variedMaps({ tea: 1 }, { milk: 2, rice: 5 }, { flour: 3, eggs: 6, salt: 1 });
  const field = /"title": "\w+"|"year": (19|20)\d\d|"stars": 4/g;

  expect(records.length).toBeGreaterThan(20);
  expect(records.filter((call) => !/^f\(\{_(, _)+\}\)$/.test(call.replace(field, "_")))).toEqual([]);
  expect(counts.filter((call) => call.includes("milk") && !call.includes("rice"))).not.toEqual([]);
});
