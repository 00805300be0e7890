import { beforeAll, expect, it } from "vitest";
import { edited, labFrom } from "../../unit-tests/projects.ts";
import { gradeClass } from "../grading.ts";

const TESTS = {
  "test_marks.py": `import unittest
from marks import *

class T(unittest.TestCase):
    def test_best(self):
        self.assertEqual([best([4, 9, 2]), best([7, 1]), best([3, 5, 8, 6])], [9, 7, 8])
    def test_no_best(self):
        self.assertEqual(best([]), -1)
    def test_rises(self):
        self.assertEqual([rises([1, 2, 1, 5]), rises([3, 3]), rises([2, 4, 6])], [2, 0, 2])
    def test_total(self):
        self.assertEqual([total([1, 2]), total([5, 3, 4])], [3, 12])
`,
};
const GUARD = "    if len(marks) == 0:\n        return -1\n";
const RISES = `    count = 0
    for i in range(1, len(marks)):
        if marks[i] > marks[i - 1]:
            count += 1
    return count
`;
const TOTAL = "def total(marks):\n    return sum(marks)\n";
const SOLUTION = {
  "marks.py": `def best(marks):\n${GUARD}    return max(marks)\n\ndef rises(marks):\n${RISES}\n${TOTAL}`,
};

/** No few lines of it can be mended. */
const OTHER_TASK = `    seen = set()
    while marks:
        seen.add(str(marks[0]))
        marks = marks[1:]
    text = ",".join(sorted(seen))
    text = text.strip()
    return text
`;

/** It is unlike the solution's, so borrowing from that would alter every line. */
const OWN_RISES = `    steps = [b - a for a, b in zip(marks, marks[1:])]
    ups = [step for step in steps if step >= 0]
    return len(ups)
`;

let reports = {};
beforeAll(async () => {
  const { lab } = await labFrom(TESTS, SOLUTION);
  reports = await gradeClass(lab, {
    slip: edited(SOLUTION, [TOTAL, ""], ["] > marks", "] >= marks"]),
    unguarded: edited(SOLUTION, [TOTAL, ""], [GUARD, ""]),
    rewritten: edited(SOLUTION, [RISES, OTHER_TASK], [GUARD, ""]),
    slipBesideRewrite: edited(SOLUTION, [GUARD, OTHER_TASK], [RISES, OWN_RISES]),
    ownTotal: edited(SOLUTION, ["    return sum(marks)\n", OTHER_TASK]),
    unwritten: edited(SOLUTION, [TOTAL, ""]),
  });
});

it.each([
  ["a slip, beside a function that is not written yet", "slip", 9],
  ["missing code, beside a function that is not written yet", "unguarded", 2],
  ["missing code, beside a function that has to be rewritten", "rewritten", 2],
])("points at %s, and claims only what that fixes", (_, id, line) => {
  const { suspects, nearMiss, feedback } = reports[id];

  expect(suspects).toEqual([{ file: "marks.py", line }]);
  expect(feedback.replace(/\s+/g, " ")).toMatch(
    /fix(es)? 1 failed check in the public cases.* Other checks fail even then/,
  );
  expect(feedback).toContain(id === "rewritten" ? "test_rises" : "The test needs total");
  expect(nearMiss).toBeUndefined();
});

it("finds the one line of a slip, beside a function that has to be rewritten", () => {
  expect(reports.slipBesideRewrite.suspects).toContainEqual({ file: "marks.py", line: 13 });
  expect(reports.slipBesideRewrite.suspects.filter(({ line }) => line > 10)).toHaveLength(1);
});

it("points at nothing where a function is only missing", () => {
  expect(reports.unwritten).toMatchObject({ score: 75, remarks: [] });
  expect(reports.unwritten.suspects).toBeUndefined();
});

it("does not point at the first or the last line, where only a whole solution there would help", () => {
  expect([reports.ownTotal.score, reports.ownTotal.suspects]).toEqual([75, undefined]);
});
