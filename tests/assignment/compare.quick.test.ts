import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areEqual, slightDifference, withoutTolerated } from "../../harness/assignment/lines/compare.ts";

describe.each([
  {
    rules: {},
    equal: [
      ["1482.2222222222222", "1482.2222222222224"],
      ["x = 0.3;", "x = 0.30000000000000004;"],
      ["1.0E-5", "1.0000000000000001e-5"],
      ["100.0", "99.99999999999999"],
    ],
    unequal: [
      ["12.50", "12.5"],
      ["3", "3.0000000000000004"],
      ["1234567890123", "1234567890124"],
      ["0.333333333333", "0.3333333"],
      ["0.000000000001", "0.0000000000010"],
      ["-0.30000000000000004", "0.3"],
      ["a b", "a  b"],
      ["Yes", "yes"],
    ],
  },
  {
    rules: { numbers: 1e-6 },
    equal: [
      ["12.50", "12.5"],
      ["5.0", "5"],
      ["0.0", "-0.0000004"],
      ["2000000.0", "2000001.5"],
    ],
    unequal: [
      ["2000000", "2000001"],
      ["1.5", "1.50001"],
      ["1e999", "2e999"],
    ],
  },
  {
    rules: { space: "any" },
    equal: [
      ["1 2\n3", "\n1\t2   3"],
      ["Name: Hello", "Name:Hello"],
      ["Again?Bye", "Again?\nBye"],
    ],
    unequal: [
      ["1 2", "12"],
      ["a lot", "alot"],
      ["a b", "a b c"],
    ],
  },
  {
    rules: { space: "any", readAt: [7] },
    equal: [["Type it Hello", "Type itHello"]],
    unequal: [["Type it", "Typeit"]],
  },
  { rules: { case: "any" }, equal: [["Élan 1E5", "éLAN 1e5"]], unequal: [["Élan", "Elan"]] },
])("under $rules", ({ rules, equal, unequal }) => {
  it.each(equal)("%j equals %j", (expected, actual) => expect(areEqual(expected, actual, rules)).toBe(true));
  it.each(unequal)("%j differs from %j", (expected, actual) => expect(areEqual(expected, actual, rules)).toBe(false));
});

it("leaves only the differences that cost marks", () => {
  expect(withoutTolerated("0.3\nb\n0.3", "0.30000000000000004\nc\n0.30000000000000004", {})).toBe("0.3\nc\n0.3");
  expect(withoutTolerated("a: 1\nb: 2", "A:1 B:  3", { space: "any", case: "any" })).toBe("a: 1\nb: 3");
});

it("never makes unequal outputs look equal", () => {
  const text = fc.array(fc.constantFrom("a", "A", " ", "\n", ":", "1", ".5", "-")).map((pieces) => pieces.join(""));
  const rules = fc.constantFrom({}, { space: "any" }, { case: "any", numbers: 0.1 });
  fc.assert(
    fc.property(text, text, text, rules, (start, one, other, rules) => {
      const [expected, actual] = [start + one, start + other];
      expect(withoutTolerated(expected, actual, rules) === expected).toBe(areEqual(expected, actual, rules));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it("distinguishes a difference in spacing or letter case from any other", () => {
  const differences = ["Sum:5", "sum: 5", "SUM :5", "Sum: 6"].map((actual) => slightDifference("Sum: 5", actual, {}));

  expect(differences).toEqual(["spacing", "letter case", "spacing and letter case", undefined]);
  expect(["Sum:\n5", "\uFEFFSum: 5"].map((actual) => slightDifference("Sum: 5", actual, {}))).toEqual([
    "line breaks or spacing",
    "an invisible byte order mark",
  ]);
});
