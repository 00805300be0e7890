import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { installed } from "../../../harness/installation.ts";
import { explainEach, filesOf, gradeEach } from "../grading.ts";

/** The TypeScript reference, with known mistakes by their ids and any other edits. */
function making(name, ...mistakes) {
  const known = parse(readFileSync(installed("cases", name, "mistakes.yaml"), "utf8"));
  const editsOf = (id) =>
    known.find((one) => one.id === id).samples[0].edits.map(({ file, find, replace }) => [file, find, replace]);
  return filesOf(
    `reference/${name}/typescript`,
    ...mistakes.flatMap((one) => (Array.isArray(one) ? [one] : editsOf(one))),
  );
}

const graded = async (name, ...mistakes) =>
  (await explainEach(name, { work: making(name, ...mistakes) }, "public", false)).work;
const named = ({ diagnoses }) => [...new Set(diagnoses.map(({ id }) => id))].sort();

describe("known mistakes together", () => {
  it.each([
    ["squirrel", ["avoids-row-zero", "previous-set-after-moving", "terrier-enters-fences-or-trees"]],
    ["squirrel", ["goes-round-again", "last-of-a-tie", "walks-into-its-own-kind"]],
    ["kdtree", ["lists-left-node-right", "null-for-nothing", "only-two-axes-split"]],
  ])("are all named in %s: %j", async (name, ids) => {
    expect(named(await graded(name, ...ids))).toEqual(ids);
  });
});

describe("a known mistake beside an unknown one", () => {
  it.each([
    ["squirrel", "manhattan-distance", ["Animal.ts", "UP_RIGHT: Step = [-1, 1]", "UP_RIGHT: Step = [-1, 2]"]],
    ["kdtree", "repeated-key-changes-id", ["KDTree.ts", "at(high, axis) > split", "at(high, axis) > split + 30"]],
    ["treasure", "prints-tree-in-order", ["hunt.ts", "y + REACH]", "x + REACH]"]],
  ])("is named in %s, and something else is suspected", async (name, id, slip) => {
    const report = await graded(name, id, slip);

    expect(named(report)).toEqual([id]);
    expect(report.feedback.match(/Something else may be wrong too/g)).toHaveLength(1);
    expect(Object.keys(report.unexplained)).not.toEqual([]);
  });

  it("is not said to have company when it is alone", async () => {
    const report = await graded("kdtree", "repeated-key-changes-id");

    expect(named(report)).toEqual(["repeated-key-changes-id"]);
    expect(report.feedback).not.toContain("Something else");
  });
});

describe("a slip that gives a known mistake's answers and many more", () => {
  it.each([
    ["squirrel", ["Animal.ts", "distance < smallest", "distance > smallest"]],
    ["squirrel", ["Animal.ts", "return this.closestRow;", "return this.closestRow + 1;"]],
    ["squirrel", ["Animal.ts", "col >= this.width()", "col <= this.width()"]],
    ["squirrel", ["Animal.ts", "DOWN_LEFT: Step = [1, -1]", "DOWN_LEFT: Step = [1, 1]"]],
    ["kdtree", ["KDTree.ts", "toSearch.push(node.left)", "found.length"]],
    ["treasure", ["hunt.ts", "this.tree.insert(", "this.tre.insert("]],
  ])("gets no name in %s: %j", async (name, slip) => {
    const report = await graded(name, slip);

    expect(report.status).toBe("graded");
    expect(report.score).toBeLessThan(95);
    expect(named(report)).toEqual([]);
  });
});

it("names only what the answers show", async () => {
  const lastLine = await graded("treasure", [
    "proj4.ts",
    '.split("\\n")',
    '.split("\\n").filter((_, i, all) => i < all.length - 1)',
  ]);
  const eitherEnd = await graded("kdtree", ["KDTree.ts", "<= coordinate && coordinate", "<= coordinate || coordinate"]);

  expect(named(lastLine)).toEqual(["drops-a-last-line-without-newline"]);
  expect(eitherEnd.diagnoses.map(({ title }) => title)).toEqual([
    "range() returns every key that it visits, even those outside the box",
  ]);
});

it("says what the failures share where they have no name, and that a starter is one", async () => {
  const skipsAhead = ["Animal.ts", "MOVES.slice(first)", "MOVES.slice(first).filter((_, i) => i !== 2)"];
  const { shared, half } = await gradeEach("squirrel", {
    shared: making("squirrel", skipsAhead),
    half: {
      ...making("squirrel"),
      "Terrier.ts": `// Not begun.\n${filesOf("cases/squirrel/starter/typescript")["Terrier.ts"]}`,
    },
  });

  expect(shared.clues.map(({ title }) => title)).toEqual(
    ["Squirrel", "Terrier"].map((animal) => `${animal}: Every wrong turn needs two or more adjustments`),
  );
  expect(half.feedback).toContain("FAIL  Terrier is still the starter\n\n");
  expect(half.feedback).not.toContain("Your terrier");
  expect(half.diagnoses).toEqual([]);
});

describe("the example of a wrong search", () => {
  it("has three keys at most, in a tree with their order of insertion", async () => {
    const [{ example }] = (await graded("kdtree", "searches-one-side")).diagnoses;

    expect(example.sketch).toMatch(/\(50,50\) #1.*\n +(left|right): \(\d+,\d+\) #2.*<- missed/s);
    expect(example.replay.points.length).toBeLessThan(4);
  });

  it.each(["searches-one-side", "trees-share-a-root", "box-tested-on-any-axis", "high-edge-left-out"])(
    "names the keys that it marks, and calls none outside that is inside, for %s",
    async (id) => {
      const { failures } = await graded("kdtree", id);
      for (const { summary, replay } of failures.flatMap(({ example }) =>
        example?.replay?.kind === "box" ? example : [],
      )) {
        const marked = replay.points.filter(({ outcome }) => !["found", "outside"].includes(outcome));
        const isInside = ({ key }) => key.every((at, axis) => replay.low[axis] <= at && at <= replay.high[axis]);

        expect(summary.match(/\([-\d,]+\)/g).sort()).toEqual(marked.map(({ key }) => `(${key})`).sort());
        expect(replay.points.filter((point) => point.outcome === "extra" && isInside(point))).toEqual([]);
      }
      expect.hasAssertions();
    },
  );
});
