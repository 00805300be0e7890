import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readTreasureFile } from "../../cases/kdtree/treasure-file.ts";
import { readItems, readPositions } from "../../cases/treasure/files.ts";
import { readField } from "../../cases/treasure/judging/field.ts";
import { InputError } from "../../harness/errors.ts";

const file = (name, text, positions = "") => ({
  name,
  text,
  sibling: (other) => file(other, positions),
  reject(line, cause) {
    throw new InputError(`${name}:${line}: ${cause}`);
  },
});

describe("reading treasure and positions files", () => {
  it("takes tabs, extra spaces, blank lines and a missing last newline as ordinary", () => {
    expect(readItems(file("t", "\n  gold\t-3  +4 2.5 \n\nh 0 7 -1"))).toEqual([
      { type: "gold", x: -3, y: 4, value: 2.5 },
      { type: "h", x: 0, y: 7, value: -1 },
    ]);
    expect(readPositions(file("p", "1\t2\n\n"))).toEqual([{ x: 1, y: 2 }]);
  });

  it.each([
    ["g 1 2 3\n\ng 1 2\n", /^t:3: expected a type, x, y and a value/],
    ["g,1,2,3\n", /^t:1: .* Separate the fields with spaces or tabs/],
    ["type x y value\n", /^t:1: x must be a whole number, but is "x"/],
    ["g 1 2.5 3\n", /^t:1: y must be a whole number/],
    ["g 1 2 3,5\n", /^t:1: the value must be a number/],
    ["g 3000000000 2 3\n", /^t:1: x must lie between/],
    ["g 1 2 1e999\n", /^t:1: the value must have at most 15 digits/],
  ])("names the line and the cause for %j", (text, message) => {
    expect(() => readItems(file("t", text))).toThrow(message);
  });

  it.each([
    ["g 1000000000 -1000000000 999999999999999", true],
    ["g 1000000001 0 1", false],
    ["g 0 0 1e15", false],
    [`${"g".repeat(40)} 0 0 1`, true],
    [`${"g".repeat(41)} 0 0 1`, false],
    [`g 0 0 1.${"0".repeat(39)}`, false],
  ])("has the same limits as the kdtree assignment: %s", (line, isTaken) => {
    for (const read of [readItems, readTreasureFile]) {
      const reading = expect(() => read(file("t.treasure", line)));
      (isTaken ? reading.not : reading).toThrow(InputError);
    }
  });

  it("gives finite numbers or a clear error for damaged input", () => {
    const piece = fc.constantFrom(
      "g",
      " ",
      " ",
      "\t",
      "\n",
      "1",
      "20",
      "-",
      ".",
      "e",
      ",",
      "\u001b",
      "NaN",
      "g 1 2 3\n",
    );
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
        let items = [];
        try {
          items = readItems(file("t", text));
        } catch (error) {
          outcomes.add("refused");
          return error instanceof InputError && /^t:\d+: /.test(error.message);
        }
        if (items.length > 0) outcomes.add("read");
        return items.every(({ x, y, value }) => Number.isInteger(x) && Number.isInteger(y) && Number.isFinite(value));
      }),
      { seed: 4, numRuns: 2000 },
    );
    expect(outcomes.size).toBe(2);
  });
});

describe("a case that would ask what is not graded", () => {
  it.each([
    ["g 1 2 3\n\ng 50 50 0\n", /^a.treasure:3: .*value is zero/],
    ["g 50 50 3\nh 50 50 -3\n", /^a.treasure:1: .*value is zero/],
    ["g 1 2 0.1\n", /^a.treasure:1: .*multiple of 0.5/],
    ["g 1 2 3\ns 1 2 4\n", /^a.treasure:2: .*shared spot that the player reaches/],
    ["g 1 2 1000000\n", /^a.positions:1: .*a million/],
  ])("is refused: %j", (text, message) => {
    expect(() => readField(file("a.treasure", text, "1 1\n"))).toThrow(message);
  });
});
