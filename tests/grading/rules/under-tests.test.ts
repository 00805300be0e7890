import { expect, it } from "vitest";
import { changeSettings } from "../../authoring/folders.ts";
import { gradehound } from "../../gradehound.ts";
import { labFrom } from "../../unit-tests/projects.ts";
import { gradeClass, gradeEach } from "../grading.ts";
import { rubricWith } from "./labs.ts";

it("holds beside unit tests, and tells the library's sort from the student's own", async () => {
  const tests = {
    "sort.test.js":
      'const { ordered } = require("../src/order");\ntest("sorts", () => expect(ordered([2, 3, 1])).toEqual([1, 2, 3]));',
  };
  const exporting = (code) => ({ "order.js": `${code}\nmodule.exports = { ordered };` });
  const own = exporting(
    "function sort(a) { const b = []; for (const x of a) b.splice(b.filter((y) => y < x).length, 0, x); return b; }\nconst ordered = (a) => sort(a);",
  );
  const { lab: folder } = await labFrom(tests, own);
  changeSettings(folder, ({ rubric }) =>
    rubric.push(rubricWith({ in: "ordered", uses: ["loop"], avoids: ["sort"] })[1]),
  );
  expect(await gradehound(["golden", folder])).toMatchObject({ exitCode: 0 });

  const reports = await gradeClass(folder, {
    own,
    once: exporting("const ordered = (a) => { for (let i = 0; i < 1; i++) a = a.toSorted(); return a; };"),
    left: exporting("const ordered = (a) => { for (const x of a) return a.toSorted(); };"),
    empty: exporting("const ordered = (a) => { for (let i = 0; i < 9; i++) {} return a.toSorted(); };"),
    walking: exporting("const ordered = (a) => { for (const x of a) {} return a.toSorted(); };"),
    renamed: {
      "order.js": 'export { arrange as ordered } from "./more.js";',
      "more.js": "export function arrange(a) { for (const x of a) a.sort(); return a; }",
    },
    unpacked: {
      ...exporting('const { arrange: ordered } = require("./more");'),
      "more.js": "exports.arrange = (a) => a.sort();",
    },
    flag: exporting("const ordered = (a) => { let done = false; while (!done) done = true; return a.toSorted(); };"),
    library: exporting("const ordered = (a) => { for (const x of a) a.sort(); return a; };"),
  });

  expect([reports.own.score, reports.own.remarks, reports.library.score]).toEqual([140, [], 100]);
  for (const id of ["once", "left", "empty", "walking", "renamed", "unpacked"]) expect(reports[id].score, id).toBe(100);
  expect(reports.flag.score).toBe(140);
  expect(reports.flag.remarks).toEqual([expect.stringContaining("no case makes order.js:1 repeat")]);
  expect(reports.library.feedback).toContain("In order.js:1: ordered must not use sort, but it does here.");
});

it("judges a function that the work only passes on", async () => {
  const tests = { "test_lab.py": "from lab import gcd\ndef test_gcd(): assert gcd(35, 21) == 7" };
  const euclid = "def gcd(a, b): return gcd(b, a % b) if b else a\n";
  const { lab: folder } = await labFrom(tests, { "lab.py": euclid });
  changeSettings(folder, ({ rubric }) => rubric.push(rubricWith({ in: "gcd", uses: ["recursion"] })[1]));

  const { own, library } = await gradeEach(folder, {
    own: { "lab.py": "from more import euclid as gcd", "more.py": euclid.replaceAll("gcd", "euclid") },
    library: { "lab.py": "from math import gcd" },
  });

  expect([own.score, own.remarks, library.score]).toEqual([140, [], 100]);
  expect(library.feedback).toContain("In lab.py:1: gcd must use recursion, and does not.");
});

it("takes no mark under unit tests for a demonstration, and does for a table that the functions use", async () => {
  const tests = { "test_lab.py": "from lab import twice\ndef test_twice(): assert twice(2) == 4" };
  const plain = "def twice(n): return 2 * n\n";
  const { lab: folder } = await labFrom(tests, { "lab.py": plain });
  changeSettings(folder, ({ rubric }) => rubric.push(rubricWith({ avoids: ["loop", "dict"] })[1]));
  expect(await gradehound(["golden", folder])).toMatchObject({ exitCode: 0 });

  const { demo, table, heir } = await gradeEach(folder, {
    demo: { "lab.py": `${plain}for n in {1: 2}: twice(n)` },
    table: { "lab.py": "TWICE = {2: 4}\ndef twice(n): return TWICE[n]" },
    heir: { "lab.py": `class Table(dict): pass\n${plain}` },
  });

  expect([demo.score, table.score, heir.score]).toEqual([140, 100, 100]);
  expect(demo.remarks).toEqual([expect.stringContaining("lab.py:2 may count as a loop")]);
});
