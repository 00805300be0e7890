import fc from "fast-check";
import { expect, it, vi } from "vitest";
import judge from "../../cases/treasure/judge.ts";
import { printTree, printTurn, printValue } from "../../reference/treasure/typescript/history.ts";
import { Hunt } from "../../reference/treasure/typescript/hunt.ts";

/** What the reference prints with -h. */
function historyOf(items, positions) {
  const lines = [];
  const log = vi.spyOn(console, "log").mockImplementation((line) => lines.push(`${line}\n`));
  const hunt = new Hunt();
  for (const item of items) hunt.bury(...item);
  printTree(hunt.items());
  printValue(hunt.playerValue);
  for (const position of positions) {
    printTurn(hunt.moveTo(...position));
    printValue(hunt.playerValue);
  }
  log.mockRestore();
  return lines.join("");
}

/** The groups in which a program loses marks, if it prints the reference's history in the words of `reword`. */
async function groupsLost(items, positions, reword = (text) => text) {
  const asText = (rows) => rows.map((row) => `${row.join(" ")}\n`).join("");
  const field = judge.read({
    name: "basic.treasure",
    text: asText(items),
    sibling: (name) => ({ name, text: asText(positions) }),
  });
  const golden = historyOf(items, positions);
  const [only] = judge.cases(field, { text: golden });
  const findings = judge.judge([await only.run({ run: async () => ({ text: reword(golden) }) })]).flat();
  expect(findings.some(({ kind }) => kind === "right")).toBe(true);
  return [...new Set(findings.flatMap(({ kind, groups }) => (kind === "wrong" ? groups : [])))];
}

const ITEMS = [
  ["g", 38, 40, 7],
  ["s", 40, 35, 9],
];
const MIRRORED = [
  [41, 36],
  [36, 41],
];

it("tells two positions apart whose lines have the same numbers", async () => {
  expect(await groupsLost(ITEMS, MIRRORED)).toEqual([]);
});

it("tells them apart in other words too, which cost only the layout's marks", async () => {
  const boxFirst = (text) => text.replace(/^At (\S+): items within (.*)/gm, "Searching $2 around $1");

  expect(await groupsLost(ITEMS, MIRRORED, boxFirst)).toEqual(["position-lines"]);
});

it("tells two items apart that have the same numbers", async () => {
  const items = [
    ["g", 30, 32, 34],
    ["g", 34, 30, 32],
    ["s", 30, 34, 32],
  ];

  expect(await groupsLost(items, [[31, 31]])).toEqual([]);
});

it("finds nothing wrong with the reference on fields so small that numbers often coincide", async () => {
  const number = fc.integer({ min: -2, max: 9 });
  const value = number.filter((one) => one !== 0);
  const items = fc.uniqueArray(fc.tuple(fc.constantFrom("g", "s", "h"), number, number, value), {
    minLength: 1,
    maxLength: 30,
    selector: ([, x, y]) => `${x},${y}`,
  });
  const positions = fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 20 });

  await fc.assert(
    fc.asyncProperty(items, positions, async (...field) => {
      expect(await groupsLost(...field)).toEqual([]);
    }),
    { seed: 341, numRuns: 300 },
  );
});
