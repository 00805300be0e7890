import { beforeAll, expect, it } from "vitest";
import { gradeClass, lab } from "../grading.ts";

const SOLUTION = `due = 50
while due > 0:
    print("Amount due:", due)
    due -= max(0, int(input()))
print("Change owed:", -due)
`;
const COINS = ["25 25", "10 -5 25 25", "5 25 25", "-10 30 40", "60"];

const inMain = (body, name = "main") =>
  `def ${name}():\n${body.replace(/^(?=.)/gm, "    ")}\nif __name__ == "__main__":\n    ${name}()\n`;

const TWO_FAULTS = `paid = []
while sum(paid) < 50:
    left = 50 - sum(paid)
    print("Amount due:", left)
    text = input()
    paid.append(abs(int(text)) // 10 * 10 or 5)
print("Change owed:", len(paid))
`;

const EXTRA_LINE = `paid = 0
for turn in range(99):
    if paid >= 50:
        break
    print(f"Amount due: {50 - paid}")
    coin = int(input())
    if coin > 5:
        paid += coin
print(f"Amount paid too much: {paid - 50}")
print(f"Change owed: {paid - 50}")
`;

let reports = {};
beforeAll(async () => {
  const cases = COINS.map((coins, i) => [`public/coins${i}.in`, `${coins.replaceAll(" ", "\n")}\n`]);
  const folder = await lab({ "reference/python/Main.py": SOLUTION }, Object.fromEntries(cases));
  const works = {
    rewritten: inMain(TWO_FAULTS, "run"),
    unguarded: inMain(SOLUTION.replace("max(0, int(input()))", "int(input())")),
    extraLine: EXTRA_LINE,
  };
  const inFiles = Object.entries(works).map(([id, text]) => [id, { "Main.py": text }]);
  reports = await gradeClass(folder, Object.fromEntries(inFiles));
});

const linesOf = (id) => reports[id].suspects?.map(({ line }) => line);

it("does not blame a call in whose place the whole solution would work", () => {
  expect(reports.rewritten.score).toBeLessThan(100);
  expect(linesOf("rewritten"), reports.rewritten.feedback).toBeUndefined();
});

it("compares a main function with a solution that has none", () => {
  expect(linesOf("unguarded"), reports.unguarded.feedback).toEqual([5]);
});

it("does not take a line too many for a misprint of the next", () => {
  expect(reports.extraLine.feedback).toContain("+ Amount paid too much: 10");
  expect(reports.extraLine.feedback).not.toContain("The text on line");
});
