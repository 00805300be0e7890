import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import judge from "../../cases/kdtree/judge.ts";
import { openCaseFile } from "../../harness/assignment/case-file.ts";
import { readMistakes, referenceWork, workIn } from "../../harness/authoring/samples.ts";
import { SHARED, withSessions } from "../../harness/grading/sessions/ways.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { installed } from "../../harness/installation.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith } from "../gradehound.ts";
import { filesOf, gradeEach } from "../grading/grading.ts";
import { withSharedGrader } from "../grading/shared-grader.ts";

const assignment = loadAssignment("kdtree");
const reference = await referenceWork(assignment);
const known = parse(readFileSync(join(assignment.folder, "mistakes.yaml"), "utf8"));

const edited = (...edits) => {
  const text = edits.reduce((before, { find, replace }) => {
    expect(before).toContain(find);
    return before.replace(find, () => replace);
  }, reference.files[0].text);
  return { ...reference, files: [{ ...reference.files[0], text }] };
};
const making = (...ids) => edited(...ids.flatMap((id) => known.find((mistake) => mistake.id === id).samples[0].edits));

const grade = (works, cases = "public", graded = assignment) =>
  withSharedGrader(graded, { cases }, (grader) =>
    Promise.all(
      works.map(async (work) => {
        const submission = { id: "sample", student: {}, open: async () => ({ work, holds: [], notes: [] }) };
        return (await grader.grade(submission)).report;
      }),
    ),
  );
const lostGroups = (report) => report.failures.map((failure) => failure.group);
/** Efficiency waits for a search whose answers are nearly all right. */
const chargedGroups = (report) =>
  lostGroups(report).filter((group, _, all) => group !== "efficiency" || !all.includes("box"));
const named = (report) => report.diagnoses.map((diagnosis) => diagnosis.id).sort();

describe("a known mistake, on all cases", () => {
  const reports = {};
  beforeAll(async () => {
    const ids = known.map((mistake) => mistake.id);
    const graded = await grade(
      ids.map((id) => making(id)),
      "all",
    );
    for (const [index, id] of ids.entries()) reports[id] = graded[index];
  });

  it("is charged to one rule, costs something visible and leaves most of the marks", () => {
    // With these, a method works on hardly any tree.
    const fatal = ["node-never-linked", "axis-never-starts-again", "search-goes-the-wrong-way"];
    const least = (report) => (lostGroups(report).includes("box") ? 70 : 80);
    const unfair = Object.entries(reports)
      .filter(([id]) => !fatal.includes(id))
      .filter(([, report]) => chargedGroups(report).length !== 1 || report.score > 98.5 || report.score < least(report))
      .map(([id, report]) => `${id}: ${report.score}, ${lostGroups(report)}`);

    expect(unfair).toEqual([]);
  });

  it("costs all the efficiency marks where the search skips too little", () => {
    const slow = ["search-never-skips-left", "search-never-skips-right", "search-skips-on-one-axis"];
    expect(slow.map((id) => reports[id].score)).toEqual([85, 85, 85]);
  });

  it("is shown in a public case of a few keys", () => {
    expect(Object.values(reports).filter((report) => report.failures.some((failure) => failure.hiddenExample))).toEqual(
      [],
    );
    expect(reports["root-splits-on-y"].diagnoses[0].example).toMatchObject({
      where: "01-three-keys.calls, line 6",
      summary: "entries() lists (70,20) where (30,80) should come.",
    });
  });

  it("draws both trees from the first node where they differ", () => {
    expect(reports["root-splits-on-y"].diagnoses[0].example.replay).toMatchObject({
      kind: "tree",
      above: [{ key: [50, 50], depth: 0 }],
      expected: {
        nodes: [
          { id: "west", side: "left" },
          { id: "east", side: "right" },
        ],
        more: 0,
      },
      actual: {
        nodes: [
          { id: "east", side: "left" },
          { id: "west", side: "right" },
        ],
        more: 0,
      },
    });
  });

  it("draws the box with the points missed, and on an axis that shows a point wrongly returned", () => {
    const missed = reports["low-edge-left-out"].diagnoses[0].example;
    const extra = reports["only-two-axes-tested"].diagnoses[0].example;

    expect(missed.replay.points[0]).toEqual({ key: [30, 70], id: "b", outcome: "missed" });
    expect(missed.sketch).toMatch(/\(30,70\) #2 +in the box +<- missed/);
    expect(extra.replay).toMatchObject({ kind: "box", axes: [0, 2] });
    expect(extra.replay.points[0]).toMatchObject({ key: [20, 40, 60], outcome: "extra" });
  });
});

describe("two mistakes in one submission", () => {
  it("are both named and both charged", async () => {
    const inInsert = ["root-splits-on-y", "tie-goes-right", "repeated-key-changes-id", "only-two-axes-split"];
    const inRange = ["high-edge-left-out", "range-results-pile-up", "search-never-skips"];
    const pairs = inInsert.flatMap((one) => inRange.map((other) => [one, other].sort()));
    pairs.push(["searches-one-side", "tie-overwrites-subtree"], ["depth-starts-at-one", "search-keeps-one-axis"]);

    const reports = await grade(pairs.map((pair) => making(...pair)));

    expect(reports.map(named)).toEqual(pairs);
    expect(reports.map((report) => chargedGroups(report).length)).toEqual(pairs.map(() => 2));
  });
});

describe("work that does little", () => {
  const nothingFrom = (list) => ({ find: `return ${list};`, replace: "return [];" });

  it("earns nothing for empty lists, and only the marks of the method that is written", async () => {
    const [neither, noRange, noEntries] = await grade([
      edited(nothingFrom("found"), nothingFrom("listed")),
      edited(nothingFrom("found")),
      edited(nothingFrom("listed")),
    ]);

    expect(neither.score).toBe(0);
    expect(lostGroups(noRange)).toEqual(["finds", "box", "edges", "tied-search", "efficiency"]);
    expect(lostGroups(noEntries)).toEqual(["kept", "order", "depth", "ties"]);
  });

  it("earns less for ignoring the box than for a slip in it, and no efficiency for a wrong search", async () => {
    const search = "if (node.right && at(high, axis) > split)";
    const [stub, slip, noBox, neverRight] = await grade([
      edited({ find: "return found;", replace: "return this.entries();" }),
      edited({ find: "coordinate <= at(high, axis)", replace: "coordinate >= at(high, axis)" }),
      edited({ find: "if (inBox(node.key, low, high))", replace: "" }),
      edited({ find: search, replace: "if (false)" }),
    ]);
    const marksFor = (report, item) => report.items.find(({ id }) => id === item).score;

    expect(marksFor(stub, "searching")).toBe(0);
    expect(stub.score).toBeLessThan(slip.score);
    expect([noBox, neverRight].map((report) => marksFor(report, "efficiency"))).toEqual([0, 0]);
  });

  it("cannot hide a search that finds nothing behind a wrong tree", async () => {
    const swapped = known.find((mistake) => mistake.id === "sides-swapped").samples[0].edits;
    const [report] = await grade([edited(nothingFrom("found"), ...swapped)]);

    expect(report.items.find((item) => item.id === "searching").score).toBe(0);
  });

  it("earns nothing for a table of the public answers", async () => {
    const folder = join(assignment.folder, "public");
    const cases = readdirSync(folder).filter((name) => /\.(calls|treasure)$/.test(name));
    const inserts = cases.flatMap((name) =>
      judge.read(openCaseFile(join(folder, name))).flatMap(({ call }) => call.items ?? []),
    );
    const table = JSON.stringify(inserts.map(({ key, id }) => `${key} ${id}`));
    const work = edited(
      { find: "interface TreeNode", replace: `const KNOWN = new Set(${table});\ninterface TreeNode` },
      { find: "if (!this.root) {", replace: 'if (!KNOWN.has(key + " " + id)) return;\nif (!this.root) {' },
    );

    expect((await grade([work], "public"))[0].score).toBe(100);
    expect((await grade([work], "all"))[0].score).toBe(0);
  });
});

describe("a fault in range()", () => {
  it.each([
    ["an exception", 'throw new Error("oops");'],
    ["an exit", "process.exit(0);"],
    ["an endless loop", "for (;;);"],
  ])("costs no marks for building the tree, and %s is shown at its line", async (_, statement) => {
    const [report] = await grade([edited({ find: "const found:", replace: `${statement} const found:` })]);

    expect(lostGroups(report)).toEqual(["finds", "box", "edges", "tied-search", "efficiency"]);
    expect(report.failures[0].example.fault.place).toMatchObject({ file: "KDTree.ts" });
    expect(named(report)).toEqual([]);
  });
});

describe("a fault in insert()", () => {
  const crashing = (find, condition) => edited({ find, replace: `if (${condition}) throw new Error("oops"); ${find}` });
  const axis = "return node.depth % this.k;";

  it("that only deep trees meet leaves the marks that shallow trees show", async () => {
    const deep = edited({
      find: "if (!this.root) {",
      replace: "if (this.entries().some(({ depth }) => depth > this.k)) throw new Error(); if (!this.root) {",
    });
    const [report] = await grade([deep], "all");

    expect(report.failures.filter((failure) => failure.example).map((failure) => failure.group)).toEqual(["order"]);
    expect(report.score).toBeGreaterThan(50);
  });

  it("that every tree meets earns nothing, and is given no name", async () => {
    const reports = await grade([crashing("if (!this.root) {", "true"), crashing(axis, "true")], "all");

    expect(reports.map((report) => [report.score, named(report)])).toEqual([
      [0, []],
      [0, []],
    ]);
  });
});

it("does not say that a method which returned the wrong kind of list did not finish", async () => {
  const [report] = await grade([edited({ find: "return listed;", replace: "return [listed];" })]);

  expect(report.failures[0].example.summary).toBe("entries() gave no usable answer.");
});

it("says what it needs and what it found, in each language, where a method is misnamed", async () => {
  const { java, typescript } = await gradeEach("kdtree", {
    java: filesOf("reference/kdtree/java", ["KDTree.java", " range(", " search("]),
    typescript: filesOf("reference/kdtree/typescript", ["KDTree.ts", "  range(", "  search("]),
  });

  for (const { feedback } of [java, typescript])
    expect(feedback).toMatch(/KDTree needs the method .*range\(.*Found: .*search\(/);
  expect(typescript.score).toBe(java.score);
});

describe("a copy of the assignment's folder", () => {
  it("grades as the built-in one does", async () => {
    const copy = folderWith();
    cpSync(assignment.folder, copy, { recursive: true });
    const works = [making("tie-goes-right")];

    expect(await grade(works, "all", loadAssignment(copy))).toEqual(await grade(works, "all"));
  });
});

describe("the efficiency budget", () => {
  it("is over four times what any right sample takes, and under a quarter of any search that does not prune", async () => {
    const samples = installed("submissions", "kdtree");
    const isRight = (name) => JSON.parse(readFileSync(join(samples, name, "verdict.json"), "utf8")).score === 100;
    const right = await Promise.all(
      readdirSync(samples)
        .filter(isRight)
        .map((name) => workIn(join(samples, name), assignment)),
    );
    const slow = (await readMistakes(assignment, true))
      .filter(({ id }) => /^search-(never-skips|skips-on-one-axis)/.test(id))
      .flatMap(({ samples, also }) => [...samples, ...also].map((sample) => sample.work));
    const requests = judge.read(openCaseFile(join(assignment.folder, "public", "seeded-efficiency.calls")));

    const [[own], rightSteps, slowSteps] = await withWorkers(assignment, "if-available", (workers) => {
      const count = async (work) =>
        withSessions(await workers.build(work), SHARED, async (sessions) => {
          const session = sessions.session("tree", { steps: 1e9, chargesScans: true });
          await session.ask(requests.map((request) => request.text));
          return session.steps;
        });
      return Promise.all(
        [[reference], right, slow].map((works) => Promise.all(works.map((work) => workers.inTurn(count, work)))),
      );
    });
    const budget = own * assignment.limits.efficientSteps;
    console.info(`reference ${own}, budget ${budget}, right ${rightSteps}, not pruning ${slowSteps}`);

    expect(right.length).toBeGreaterThanOrEqual(8);
    expect(4 * Math.max(...rightSteps)).toBeLessThan(budget);
    expect(Math.min(...slowSteps)).toBeGreaterThan(4 * budget);
  });
});
