import { expect, it } from "vitest";
import { loadPlugin } from "../../harness/assignment/plugin/bundle.ts";
import { brokenRules, Dice, restsOnBroken, times } from "../../harness/plugin.ts";
import { folderWith } from "../gradehound.ts";

it("provides its helpers to a plug-in in any folder", async () => {
  const folder = folderWith({
    "one.ts": 'import { Dice } from "gradehound"; export default new Dice(() => 0.5).between(0, 9);',
  });

  expect(await loadPlugin({ folder }, "one.ts")).toBe(5);
});

it("makes choices that reach both ends, and lose nothing in a shuffle", () => {
  const draws = [0, 0.999, 0.4];
  const dice = new Dice(() => draws[draws.push(draws.shift()) - 1]);

  expect(times(3, () => dice.between(1, 6))).toEqual([1, 6, 3]);
  expect(dice.shuffled(["a", "b", "c"])).toEqual(["a", "c", "b"]);
  expect(dice.distinct(3, 1, 3)).toEqual([1, 3, 2]);
  expect(() => dice.distinct(4, 1, 3)).toThrow("There are not 4");
});

it("charges a mistake to the most basic rule that it breaks", () => {
  const breaches = [{ rule: "reads" }, { rule: "adds", restsOn: ["reads"] }, { rule: "prints", restsOn: ["adds"] }];
  const broken = brokenRules(breaches);

  expect([...broken]).toEqual(["reads", "prints"]);
  expect(breaches.map((breach) => restsOnBroken(breach, broken))).toEqual([false, true, false]);
});
