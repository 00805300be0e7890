import { beforeAll, describe, expect, it } from "vitest";
import { edited } from "../../unit-tests/projects.ts";
import { gradeClass } from "../grading.ts";
import { labWithoutReference } from "./without-reference.ts";

const IN_PYTHON = {
  tests: {
    "test_jar.py": `import unittest
from jar import Jar
class T(unittest.TestCase):
    def test_says(self): self.assertEqual(Jar("Al").filled().says(), "Hello Al")
    def test_fills(self): self.assertEqual(Jar("Al").filled().count, 2)
    def test_refuses(self): self.assertRaises(ValueError, Jar("Al").add, 0)`,
  },
  solution: {
    "jar.py": `class Jar:
    def __init__(self, owner):
        self.owner = owner
        self.count = 0
    def add(self, more):
        if more < 1:
            raise ValueError("few")
        self.count += more
    def filled(self):
        self.add(2)
        return self
    def says(self):
        return f"Hello {self.owner}"
`,
  },
  slips: [
    ["self.owner = owner", "owner = owner"],
    ["self.count += more", "count += more"],
    ["self.add(2)", "add(2)"],
    ["self.add(2)", "self.add(self, 2)"],
    ['raise ValueError("few")', 'return ValueError("few")'],
    ['return f"Hello {self.owner}"', 'return "Hello {self.owner}"'],
  ],
};

const GREETING = ["return `Hello $", "{this.owner}`;"].join("");
const IN_JAVASCRIPT = {
  tests: {
    "jar.test.js": `const { Jar } = require("../src/jar");
test("says", () => expect(new Jar("Al").filled().says()).toBe("Hello Al"));
test("fills", () => expect(new Jar("Al").filled().count).toBe(2));
test("refuses", () => expect(() => new Jar("Al").add(0)).toThrow());`,
  },
  solution: {
    "jar.js": `exports.Jar = class Jar {
  constructor(owner) {
    this.owner = owner;
    this.count = 0;
  }
  add(more) {
    if (more < 1) {
      throw new RangeError("few");
    }
    this.count += more;
  }
  filled() {
    this.add(2);
    return this;
  }
  says() {
    ${GREETING}
  }
};`,
  },
  slips: [
    ["this.owner = owner;", "owner = owner;"],
    ["this.add(2);", "add(2);"],
    ['throw new RangeError("few");', 'new RangeError("few");'],
    [GREETING, GREETING.replaceAll("`", '"')],
  ],
};

describe.each(Object.entries({ Python: IN_PYTHON, JavaScript: IN_JAVASCRIPT }))(
  "in a class in %s, with no right solution to borrow from",
  (_, { tests, solution, slips }) => {
    let reports = {};
    beforeAll(async () => {
      const works = slips.map((slip) => [slip[1], edited(solution, slip)]);
      reports = await gradeClass(await labWithoutReference(tests, solution), Object.fromEntries(works));
    });

    it.each(slips)("finds that %s was meant by %s", (right, wrong) => {
      expect(reports[wrong].nearMiss?.changes).toMatchObject([{ from: wrong, to: right }]);
    });
  },
);
