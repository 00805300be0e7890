import { describe, expect, it } from "vitest";
import { folderWith, gradehound } from "../../gradehound.ts";
import { labFrom } from "../../unit-tests/projects.ts";
import { filesOf, gradeEach } from "../grading.ts";

const headingsIn = ({ feedback }) => feedback.match(/^(LINE|FAIL|MISTAKE) .*/gm);

describe("a KD-tree", () => {
  const base = "submissions/kdtree/java-plain-recursion";

  it("that calls itself on the same node has one problem, which is not where the efficiency case ran out of steps", async () => {
    const work = filesOf(base, ["KDTree.java", "insertHelper(node.left,", "insertHelper(node,"]);
    const line = work["KDTree.java"].split("\n").findIndex((text) => text.includes("insertHelper(node,")) + 1;
    const { work: searched } = await gradeEach("kdtree", { work }, "public", true);

    expect(searched.feedbackBeforeSearch).toContain("overflowed the stack");
    expect(searched.feedbackBeforeSearch).not.toContain("times what this needs");
    expect(headingsIn(searched)).toEqual([`LINE  Look at line ${line} of KDTree.java`]);
  });

  it("that is wrong deep down is shown from its root, and the sentence names the marked entry", async () => {
    const work = filesOf(base, [
      "KDTree.java",
      "insertHelper(node.right, key, id, value, depth + 1)",
      "insertHelper(node.right, key, id, value, depth)",
    ]);
    const { failures } = (await gradeEach("kdtree", { work })).work;
    const trees = failures.flatMap(({ example }) => (example?.replay?.kind === "tree" ? example : []));

    expect(trees.length).toBeGreaterThan(0);
    for (const { summary, replay } of trees) {
      expect([...replay.above, ...replay.expected.nodes][0].depth).toBe(0);
      expect(summary).toContain(`(${replay.expected.nodes[0].key})`);
    }
  });
});

it("gives the line of an import that cannot be linked, and no pattern", async () => {
  const work = filesOf("submissions/squirrel/js-esm-array-methods", [
    "Terrier.js",
    "nearest }",
    "neerest as nearest }",
  ]);
  const line = work["Terrier.js"].split("\n").findIndex((text) => text.includes("neerest")) + 1;
  const { feedback } = (await gradeEach("squirrel", { work })).work;

  expect(feedback).toMatch(new RegExp(`did not load.\\s+Terrier.js:${line}: .*neerest`));
  expect(feedback).not.toContain("Every wrong turn");
});

it("finds the line of a jest test's exit, and of its endless loop", async () => {
  const tests = {
    "tally.test.js": `const { Tally } = require("../src/tally");
test("refuses", () => expect(() => new Tally([]).sum()).toThrow());
test("adds", () => expect(new Tally([3, 4]).sum()).toBe(7));`,
  };
  const tally = (refusal, step) => ({
    "tally.js": `exports.Tally = class {\nconstructor(items) { this.items = items; }\nsum() {\nif (this.items.length === 0) { ${refusal} }\nlet sum = 0;\nlet i = 0;\nwhile (i < this.items.length) {\nsum += this.items[i];\n${step}}\nreturn sum; } };`,
  });
  const refusal = 'throw new Error("empty");';
  const { lab } = await labFrom(tests, tally(refusal, "i++;\n"));
  const lineIn = async (work) =>
    /Look at line (\d+)/.exec((await gradehound(["check", lab, folderWith(work)])).stdout)?.[1];

  expect([await lineIn(tally(`process.exit(1); ${refusal}`, "i++;\n")), await lineIn(tally(refusal, ""))]).toEqual([
    "4",
    "8",
  ]);
});
