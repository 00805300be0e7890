/** Beginners' slips that lie in a declaration or a statement's form, in work with no right solution to borrow from. */
import { expect, it } from "vitest";
import { edited, hasJars, JUNIT4 } from "../../unit-tests/projects.ts";
import { explainEach } from "../grading.ts";
import { labWithoutReference } from "./without-reference.ts";

const JAVA = {
  tests: {
    "JarTest.java": `import static org.junit.Assert.*; import org.junit.Test;
public class JarTest {
  @Test public void isOwn() { Jar one = new Jar(); one.add(4); new Jar().add(1); one.add(1); assertEquals(2.5, one.mean(), 0); }
  @Test public void keepsMost() { Jar one = new Jar(); one.add(4); one.add(1); assertEquals("#2 4", "" + one); }
  @Test public void isEqual() { assertEquals(new Jar(), new Jar()); }
  @Test public void reads() { assertEquals("A B 3", Jar.read(new java.util.Scanner("3\\n a b\\n"))); }
  @Test public void readsAgain() { assertEquals("C 5", Jar.read(new java.util.Scanner("5\\nc\\n"))); }
}`,
  },
  solution: {
    "Jar.java": `public class Jar {
  private int sum, count, most;
  private String sign;
  public Jar() {
    sign = "#";
  }
  public void add(int n) {
    sum += n; count++;
    if (n > most) {
      sign = sign.trim();
      most = n;
    }
  }
  public double mean() { return 1.0 * sum / count; }
  public String toString() { return sign + count + " " + most; }
  public boolean equals(Object other) { return sum == ((Jar) other).sum; }
  static String read(java.util.Scanner in) {
    int n = in.nextInt(); in.nextLine();
    String name = in.nextLine().trim();
    name = name.toUpperCase();
    return name + " " + n;
  }
}`,
  },
  jars: [JUNIT4],
  slips: [
    [2, ["private int", "private static int"]],
    [5, ['sign = "#"', 'String sign = "#"']],
    [4, ["public Jar()", "public void Jar()"]],
    [9, ["most) {", "most)"], ["n;\n    }", "n;"]],
    [9, ["most) {", "most); {"]],
    [14, ["1.0 * sum / count", "(double) (sum / count)"]],
    [15, ["toString", "ToString"]],
    [16, ["Object other", "Jar other"]],
    [18, [" in.nextLine();", ""]],
    [20, ["name = name.", "name."]],
  ],
};

const PYTHON = {
  tests: {
    "test_jar.py": `import unittest
from jar import *
class T(unittest.TestCase):
    def test_is_own(self): Jar().add(1); self.assertEqual(str(Jar().add(2)), "[2]")
    def test_refuses(self): self.assertRaises(Full, Jar().add(1).add, 1)
    def test_starts_anew(self): tagged("y"); self.assertEqual(tagged(" N"), ["n"])
    def test_agrees(self): self.assertEqual([agrees(word) for word in "yYn"], [1, 1, 0])`,
  },
  solution: {
    "jar.py": `class Full(Exception):
    pass
class Jar:
    size = 1
    def __init__(self):
        self.items = []
    def add(self, item):
        if len(self.items) == self.size:
            raise Full()
        self.items.append(item)
        return self
    def __str__(self):
        return str(self.items)
def tagged(word, tags=()):
    word = word.strip()
    tags += type(tags)([word.lower()])
    return list(tags)
def agrees(word):
    result = 0
    if word in ("y", "Y"):
        result = 1
    return result
`,
  },
  jars: [],
  slips: [
    [4, ["size = 1", "items = []"], ["self.items = []", "self.size = 1"]],
    [9, ["raise Full", "return Full"]],
    [12, ["__str__", "_str_"]],
    [14, ["tags=()", "tags=[]"]],
    [15, ["word = word.", "word."]],
    [20, ['in ("y", "Y")', '== "y" or "Y"']],
    [21, ["result = 1", "result == 1"]],
  ],
};

const JAVASCRIPT = {
  tests: {
    "jar.test.js": `const { sorted } = require("../src/jar");
test("sorts", () => expect(sorted([30, 4, 100])).toEqual([4, 30, 100]));`,
  },
  solution: {
    "jar.js": `exports.sorted = (items) => {
  const copy = [];
  const fill = () => {
    for (const item of items) copy.push(item);
  };
  fill();
  copy.sort((a, b) => a - b);
  return copy;
};`,
  },
  jars: [],
  slips: [
    [4, [" of ", " in "]],
    [6, ["fill();", "fill;"]],
    [7, ["(a, b) => a - b", ""]],
  ],
};

it.for(Object.entries({ Java: JAVA, Python: PYTHON, JavaScript: JAVASCRIPT }))(
  "points at each in %s",
  async ([, { tests, solution, jars, slips }], { skip }) => {
    skip(jars.length > 0 && !hasJars);
    const nameOf = ([, [, wrong]]) => wrong;
    const works = slips.map((slip) => [nameOf(slip), edited(solution, ...slip.slice(1))]);
    const reports = await explainEach(await labWithoutReference(tests, solution, jars), Object.fromEntries(works));
    const found = slips
      .map(nameOf)
      .map((name) => [name, reports[name].suspects?.map(({ line }) => line), reports[name].nearMiss?.score]);

    expect(found).toEqual(slips.map((slip) => [nameOf(slip), [slip[0]], 100]));
  },
);

it.runIf(hasJars)("finds a slip beside a long table in a generic call", async () => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `"${letter}"`).join(", ");
  const solution = {
    "Code.java": `import java.util.*;\nclass Code { static String at(int n) {
      List<String> all = new ArrayList<>(Arrays.asList(${letters}));
      return all.get(n - 1); } }`,
  };
  const tests = {
    "CodeTest.java": `public class CodeTest { @org.junit.Test public void finds() {
      org.junit.Assert.assertEquals("by", Code.at(2) + Code.at(25)); } }`,
  };
  const { early } = await explainEach(await labWithoutReference(tests, solution, [JUNIT4]), {
    early: edited(solution, ["n - 1", "n - 2"]),
  });

  expect(early.suspects).toMatchObject([{ line: 4 }]);
});
