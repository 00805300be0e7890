import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readSources } from "../../harness/assignment/folders.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { withSharedGrader } from "../grading/shared-grader.ts";

const assignment = loadAssignment("treasure");

function grade(files) {
  const documents = { README: "No help.", "p4-output.txt": "" };
  const work = { language: "typescript", files, entries: { game: "proj4.ts" }, documents };
  const submission = { id: "jane-doe", student: {}, open: async () => ({ work, holds: [], notes: [] }) };
  return withSharedGrader(assignment, { cases: "all" }, async (grader) => (await grader.grade(submission)).report);
}

const program = (text) => [{ path: "proj4.ts", text: `// Jane Doe\n${text}` }];

function referenceWith(...edits) {
  const files = readSources("reference/treasure/typescript").filter(({ path }) => path.endsWith(".ts"));
  for (const [find, replace] of edits) {
    const file = files.find(({ text }) => text.includes(find));
    file.text = file.text.replace(find, replace);
  }
  return files;
}

const lost = (report) => report.failures.map(({ group }) => group);

describe("the marks for the treasure hunt", () => {
  it("are zero for an empty program, even with a header and its documents", async () => {
    expect((await grade(program(""))).score).toBe(0);
  });

  it("are zero for a table of the public answers", async () => {
    const folder = "cases/treasure/public";
    const table = readdirSync(folder)
      .filter((name) => name.endsWith(".golden"))
      .map((name) => [name.replace(".golden", "-treasure.txt"), readFileSync(`${folder}/${name}`, "utf8")]);
    const report = await grade(program(`console.log(new Map(${JSON.stringify(table)}).get(process.argv.at(-2)));`));
    expect(report.score).toBe(0);
  });

  it("for the header, the design and the output file need only an attempt, even one that crashes or does not compile", async () => {
    for (const slip of ["null.x; this.tree.insert(", "this.tree.insert(("]) {
      const { items } = await grade(referenceWith(["this.tree.insert(", slip]));

      expect(
        items.filter(({ score }) => score > 0).map(({ id }) => id),
        slip,
      ).toEqual(["design", "header", "output-file"]);
    }
  });

  it("for following the walk stay when no item is right", async () => {
    const { items } = await grade(referenceWith(["this.tree.insert(", "if (x > 1e12) this.tree.insert("]));

    expect(items.slice(0, 4).map(({ id, score }) => `${id} ${score}`)).toEqual([
      "tree 0",
      "search 0",
      "rules 6",
      "walk 6",
    ]);
  });

  it("are full for a program that searches well but looks through a list for shared spots", async () => {
    const bury = "this.tree.insert(";
    const scan = `(this.seen ??= []).some((spot) => spot.x === x && spot.y === y); this.seen.push({ x, y }); ${bury}`;
    expect((await grade(referenceWith([bury, scan]))).score).toBe(100);
  });

  it("are full for a program that keeps the treasure taken in a list", async () => {
    const list = [
      ["new Set<Item>()", "[] as Item[]"],
      ["this.collected.has(item)", "this.collected.some((taken) => taken === item)"],
      ["this.collected.add(item)", "this.collected.push(item)"],
    ];
    expect((await grade(referenceWith(...list))).score).toBe(100);
  });

  it.each([0, 1])("lose efficiency alone, and all of it, for a search that skips nothing on axis %i", async (axis) => {
    const tests = ["along(high, axis) > split", "along(low, axis) <= split"];
    const report = await grade(referenceWith(...tests.map((test) => [test, `(axis === ${axis} || ${test})`])));
    expect([lost(report), report.score]).toEqual([["efficiency"], 92]);
  });

  it.each([
    ["splits on x alone", ["node.depth % this.k", "0"]],
    ["keeps its earlier finds", ["const found: Entry<V>[] = [];", "const found: Entry<V>[] = (this.found ??= []);"]],
  ])("keep efficiency for a program that %s", async (_, edit) => {
    const { items } = await grade(referenceWith(edit));
    expect(items.find(({ id }) => id === "efficiency").score).toBe(8);
  });

  it("are those that the final value proves, for a program that crashes as it prints the tree", async () => {
    const report = await grade(referenceWith(["if (history) printTree(", "if (history) printTree([null], "]));
    const kept = report.items.filter((item) => item.score === item.maxScore).map((item) => item.id);
    expect(kept).toEqual(["rules", "input", "quiet", "efficiency", "design", "header", "output-file"]);
    expect(report.failures[0].example.fault).toMatchObject({ kind: "crash", place: { file: "history.ts" } });
  });

  it("are lost for a tree without -h, whatever else is wrong, but not for finds from too wide a box", async () => {
    const tree = ["if (history) printTree", "printTree"];
    const wide = ["REACH = 5", "REACH = 200"];
    expect(lost(await grade(referenceWith(tree, ["REACH = 5", "REACH = 4"])))).toEqual(["box", "quiet"]);
    const lostWithWideBox = lost(await grade(referenceWith(wide, ["if (history) {", "{"])));
    expect(lostWithWideBox).toContain("box");
    expect(lostWithWideBox).not.toContain("quiet");
  });

  it("are lost for following the positions when the box does not lie around the player", async () => {
    const report = await grade(referenceWith(["[x + REACH, y + REACH]", "[x + REACH, x + REACH]"]));
    expect(lost(report)).toEqual(["box", "positions"]);
    expect(report.failures[1].example.diff.at(-1).text).toMatch(/^At /);
  });

  it("lose efficiency alone for a scan that is skipped without -h", async () => {
    const report = await grade(
      referenceWith([" && along(high, axis) > split", ""], ["const hunt =", "if (!history) return; const hunt ="]),
    );
    expect(lost(report)).toEqual(["efficiency"]);
  });

  it.each([
    ["crashes", "throw new Error();"],
    ["apologises and ends", 'console.log("Bad file"); process.exit(0);'],
  ])("lose spacing alone for a program that %s at the last newline", async (_, stop) => {
    const check = `if (readFileSync(treasurePath, "utf8").endsWith("\\n")) { ${stop} } const hunt =`;
    const report = await grade(referenceWith(["const hunt =", check]));
    expect(lost(report)).toEqual(["spacing"]);
    expect(report.diagnoses.map(({ id }) => id)).toEqual(["trips-on-the-last-newline"]);
  });

  it.each(["const hunt =", "if (history) printValue", "const turn =", "if (!history)"])(
    "name no mistake in a program that always crashes before `%s`",
    async (place) => {
      const report = await grade(referenceWith([place, `throw new Error("oops"); ${place}`]));
      expect(lost(report)).toContain("finishes");
      expect(report.diagnoses).toEqual([]);
    },
  );

  it.each([
    ["box", ["REACH = 5", "REACH = 10"]],
    ["box", ["REACH = 5", "REACH = 4"]],
    ["tree-order", ["node.depth % this.k", "(node.depth + 1) % this.k"]],
    ["finishes", ["return found;", "return found.length > 0 ? found : null;"]],
    ["quiet", ['args.filter((arg) => arg !== "-h")', "args.slice(1)"]],
    ["names", ["readRows(treasurePath)", 'readRows("treasure.txt")']],
  ])("charge one slip to %s alone: %j", async (group, edit) => {
    expect(lost(await grade(referenceWith(edit)))).toEqual([group]);
  });
});
