import { beforeAll, describe, expect, it } from "vitest";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith } from "../gradehound.ts";
import { doubler, filesOf, gradeClass, gradeEach, lab, lostItems } from "../grading/grading.ts";

const main = (text) => ({ "main.py": text });
const DOUBLE = "print(2 * int(input()))\n";

describe("a Python program", () => {
  const when = (body) => main(`n = int(input())\nif n == 2:\n    ${body}\nprint(2 * n)\n`);
  const FAULTS = {
    crashes: [when("n = [][n]"), "crash", 3, /IndexError/],
    "never ends": [when("while n: pass"), "endless", 3, /./],
    "catches everything": [
      when("while n:\n        try:\n            while n: pass\n        except:\n            pass"),
      "endless",
      5,
      /./,
    ],
    recurses: [when("f = lambda: f()\n    f()"), "endless", 3, /overflowed/],
    "reads too much": [when("input()"), "crash", 3, /EOFError.*\nIt asked for more input/],
    "fills the memory": [when("n = [0] * 10**10"), "memory", 3, /memory/],
    "is slow inside C": [when("sum(range(10**13))"), "timeout", undefined, /time/],
  };
  let reports = {};
  beforeAll(async () => {
    const works = Object.fromEntries(Object.entries(FAULTS).map(([id, [files]]) => [id, files]));
    reports = await gradeEach(await doubler({ seconds: 1, leastSteps: 100_000 }, { scoring: "proportional" }), works);
  });

  it.each(Object.keys(FAULTS))("that %s fails that case alone, and is told where", (id) => {
    const [, kind, line, message] = FAULTS[id];
    const { fault } = reports[id].failures[0].example;

    expect([reports[id].score, fault.kind, fault.place?.line]).toEqual([50, kind, line]);
    expect(fault.message).toMatch(message);
  });
});

it("gives the same random numbers and order of a set in every run", async () => {
  const chance = 'import random\nprint(random.random(), random.Random().random(), *set("abcdefghij"))\n';
  const assignment = await doubler();
  const { one, other } = await gradeEach(assignment, { one: main(chance), other: main(chance) });
  const printed = ({ failures }) => failures[0].example.diff.find(({ kind }) => kind === "actual").text;

  expect(printed(one)).toMatch(/^0\.\d+ 0\.\d+( \w){10}$/);
  expect(printed(other)).toBe(printed(one));
});

it("gives Python work an error on a machine without Python, and grades the rest", async () => {
  const works = {
    python: main(DOUBLE),
    script: { "Main.js": 'console.log(2 * require("fs").readFileSync(0, "utf8"));' },
  };
  const { python, script } = await gradeClass(await doubler(), works, { GRADEHOUND_PYTHON: "no-such-python" });

  expect([python.status, script.score]).toEqual(["error", 100]);
  expect(python.reasons.join()).toContain("No Python 3.10 or later was found");
});

it("holds work that needs a later release than the assignment's, or another program", async () => {
  const assignment = await doubler({}, { releases: { python: "3.10" } });
  const { newer, editor } = await gradeEach(assignment, {
    newer: main(`try:\n    ${DOUBLE}except* ValueError:\n    pass\n`),
    editor: main(`import subprocess\nsubprocess.run("notepad")\n${DOUBLE}`),
  });

  expect(newer).toMatchObject({ status: "held", reasons: [expect.stringContaining("Python 3.11")] });
  expect(editor).toMatchObject({ status: "held", reasons: [expect.stringContaining("other processes")] });
});

it.each([
  ["a plain console lab", {}, {}, true],
  ["a list of languages", { languages: ["java"] }, {}, false],
  ["a supplied file", {}, { "supplied/java/Deck.java": "class Deck {}" }, false],
  ["a supplied file for Python too", {}, { "supplied/java/Deck.java": "", "supplied/python/deck.py": "" }, true],
  ["a judge", { judge: "judge.ts" }, { "judge.ts": "" }, false],
])("an assignment with %s takes Python: %#", (_, settings, files, takesPython) => {
  const manifest = {
    ...{ version: 1, name: "lab", title: "Lab", kind: "program", ...settings },
    parts: [{ id: "main", title: "Main", entry: "Main" }],
    rubric: [{ id: "all", title: "All", points: 100, groups: [{ id: "all", title: "All" }] }],
  };
  const { languages } = loadAssignment(folderWith({ "assignment.json": JSON.stringify(manifest), ...files }));

  expect(languages.includes("python")).toBe(takesPython);
});

describe("the search for the faulty line", () => {
  const RIGHT = `def weigh(numbers):
    total = 0
    for number in numbers:
        if number < 0:
            number = -number
        total += number * 2
    return total

import sys
numbers = [int(word) for word in sys.argv[1:]]
print(f"Weight: {weigh(numbers) // len(numbers)}")
print("Largest:", max(numbers))
`;
  const SLIPS = {
    "an operator": [6, "* 2", "+ 2"],
    "true division": [11, "//", "/"],
    "a return inside the loop": [7, "    return", "        return"],
    "a statement inside the if": [6, "        total +=", "            total +="],
    "another function": [12, "max(", "min("],
    "a misspelt word": [12, "Largest", "Largst"],
    "a missing colon": [4, "< 0:", "< 0"],
  };
  let reports = {};
  beforeAll(async () => {
    const inputs = ["1 2 3", "-4 5", "7", "-1 -8 3 20", "9 0 2", "6 -6 13", "2 30", "5 4 -3 2"];
    const assignment = await lab(
      `const all = process.argv.slice(2).map(Number);
      console.log("Weight:", Math.floor(all.reduce((sum, n) => sum + 2 * Math.abs(n), 0) / all.length));
      console.log("Largest:", Math.max(...all));`,
      Object.fromEntries(inputs.map((text, i) => [`public/all-${i}.args`, text])),
      { generatedCases: true },
    );
    const works = Object.entries(SLIPS).map(([id, [, find, replace]]) => [id, main(RIGHT.replace(find, replace))]);
    reports = await gradeEach(assignment, Object.fromEntries(works), "all", true);
  });

  it.each(Object.keys(SLIPS))("points at %s", (id) => {
    expect(reports[id].suspects, reports[id].feedback).toEqual([{ file: "main.py", line: SLIPS[id][0] }]);
    expect(reports[id].nearMiss.score).toBe(100);
  });
});

it("charges a search of a list in efficiency cases, and reads a header from a docstring", async () => {
  const keys = ["self.k = k\n", "self.k = k\n        self.keys = []\n"];
  const remember = [
    "        if self.root is None:\n",
    "        self.keys.append(key)\n        if self.root is None:\n",
  ];
  const scan = ["if all(least", "if node.key in self.keys and all(least"];
  const scanning = filesOf("reference/kdtree/python", ...[keys, remember, scan].map((edit) => ["kdtree.py", ...edit]));
  const header = /# Reference.*/.exec(filesOf("reference/squirrel/python")["animal.py"])[0];
  const animals = (text) => filesOf("reference/squirrel/python", ["animal.py", header, text]);
  const { work } = await gradeEach("kdtree", { work: scanning });
  const { signed, blank } = await gradeEach("squirrel", {
    signed: animals('"""\nName: Sample Student\nDate: 2 Jan 2027\n"""'),
    blank: animals("# Name:\n# Date:"),
  });

  expect([lostItems(work), signed.score, blank.score]).toEqual([["efficiency"], 100, 96]);
});

it("holds work that runs out of time on a case that is heavy even for the quicker reference", async () => {
  const heavy = "let sum = 0; for (let i = 0; i < 1e7; i++) sum += i % 2; console.log(sum);";
  const assignment = await lab(heavy, { "public/all-1.in": "" }, { limits: { seconds: 1 } });
  const { work } = await gradeEach(assignment, { work: main("print(sum(int(str(i)[-1]) % 2 for i in range(10**7)))") });

  expect(work).toMatchObject({ status: "held", reasons: [expect.stringContaining("more time")] });
});

it("charges a module only for the method that never ends, and nothing for one that is merely slow", async () => {
  const inRange = (line) => ["kdtree.py", "        found = []\n", `        found = []\n        ${line}\n`];
  const { stuck, slow } = await gradeEach("kdtree", {
    stuck: filesOf("reference/kdtree/python", inRange("while True: pass")),
    slow: filesOf("reference/kdtree/python", inRange("for _ in range(0 if self.root else 500_000): pass")),
  });

  expect([lostItems(stuck), slow.score]).toEqual([["searching", "efficiency"], 100]);
});
