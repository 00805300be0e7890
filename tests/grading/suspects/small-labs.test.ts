import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { pathsBelow } from "../../../harness/assignment/folders.ts";
import { changeSettings, succeed } from "../../authoring/folders.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import { explainEach, gradeClass, gradeEach, lab as plainLab } from "../grading.ts";

const lab = (reference, files, settings = {}) => plainLab(reference, files, { generatedCases: true, ...settings });

const program = (...lines) => ({
  "Main.js": ['const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);', ...lines].join(
    "\n",
  ),
});
const casesOf = (folder, inputs) =>
  Object.fromEntries(inputs.map((input, i) => [`${folder}/case${i}.in`, `${input}\n`]));
const linesOf = (report) => report.suspects?.map(({ line }) => line);
const generatedIn = (folder) => JSON.parse(readFileSync(join(folder, "generated.json"), "utf8")).cases;

describe("the lowest of three bids", () => {
  const RIGHT = program("console.log(Math.min(...numbers));");
  const STRICT = program(
    "const [a, b, c] = numbers;",
    "if (a < b && a < c) console.log(a);",
    "if (b < a && b < c) console.log(b);",
    "if (c < a && c < b) console.log(c);",
  );
  const DISTINCT = ["1 5 9", "8 2 6", "7 9 1", "9 1 4"];
  const bids = (open, hidden = [], settings = {}) =>
    lab(RIGHT["Main.js"], { ...casesOf("public", open), ...casesOf("hidden", hidden) }, settings);

  it("gets cases within the public ranges, none of them a hidden one, and gives some to the kit", async () => {
    const inputsOf = (folder) => generatedIn(folder).map(({ invocation }) => invocation.stdin.trim());
    const all = inputsOf(await bids(DISTINCT));
    const secret = all.at(-1);
    const folder = await bids(DISTINCT, [secret]);
    const kit = join(folderWith(), "kit");
    await succeed(["kit", folder, kit]);

    expect(all.length).toBeGreaterThan(100);
    expect(all.filter((input) => !/^[1-9] [1-9] [1-9]$/.test(input))).toEqual([]);
    expect(inputsOf(folder).slice(0, -1)).toEqual(all.slice(0, -1));
    expect(inputsOf(folder)).not.toContain(secret);
    const inKit = inputsOf(
      dirname(
        join(
          kit,
          pathsBelow(kit).find((path) => path.endsWith("generated.json")),
        ),
      ),
    );
    expect(inputsOf(folder)).toEqual(expect.arrayContaining(inKit));
    expect(inKit.length / all.length).toBeCloseTo(0.68, 0.7);
    expect(existsSync(join(await bids(DISTINCT, [], { generatedCases: false }), "generated.json"))).toBe(false);
  });

  it("says what the failures share, and finds the same slip at every like place", async () => {
    const { strict } = await gradeEach(await bids([...DISTINCT, "4 4 8", "6 3 3"]), { strict: STRICT }, "public", true);

    // Line 3 can stay as it is, once the later lines take the ties.
    expect(linesOf(strict)).toEqual([4, 5]);
    expect(strict.feedback).toMatch(/fails only when\s+the\s+two\s+smallest\s+numbers\s+are\s+equal/);
    expect(strict.nearMiss.score).toBe(100);
  });

  it("shows an input that fails, and its lines, where only a hidden case does", async () => {
    const { strict } = await gradeClass(await bids(DISTINCT, ["977 977 981"]), { strict: STRICT });
    const [first, second] = strict.counterexample.split(" ").sort();

    expect([strict.score < 100, first]).toEqual([true, second]);
    expect(linesOf(strict)).toEqual([4, 5]);
    expect(strict.feedback).toContain(strict.counterexample);
    expect(strict.feedback).not.toContain("977");
  });

  it("tells staff of full marks for wrong work, and makes the input a case with the command that it gives", async () => {
    const folder = await bids(DISTINCT);
    const { strict, right } = await gradeClass(folder, { strict: STRICT, right: RIGHT });
    expect([strict.score, right.counterexample]).toEqual([100, undefined]);
    expect(strict.stdout).toContain(`it differs from the reference on "${strict.counterexample}"`);
    expect(strict.feedback).not.toContain(strict.counterexample);
    const checked = await gradehound(["check", folder, folderWith(STRICT)]);
    expect(checked).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("This input carries no marks") });

    await succeed(["golden", folder, "--add", /--add (\w+)/.exec(strict.stdout)[1]]);

    const again = await gradeClass(folder, { strict: STRICT, right: RIGHT }, {}, ["--no-search"]);
    expect([again.strict.score < 100, again.right.score]).toEqual([true, 100]);
  });

  it("drops an input on which much of the full-mark work differs", async () => {
    const reports = await gradeClass(await bids(DISTINCT), { one: STRICT, other: STRICT, right: RIGHT });

    expect(reports.one.differsOn.length).toBeGreaterThan(0);
    expect(Object.values(reports).flatMap(({ counterexample }) => counterexample ?? [])).toEqual([]);
  });

  it("gives no line for a change that passes the public cases by chance", async () => {
    const open = ["1 5 9", "2 9 6", "8 3 7", "3 3 3"];
    // With "Math.min" it would pass them all, and still be wrong.
    const work = program("console.log(Math.max(numbers[0], numbers[1]));");
    const [proved, unproved] = [await bids(open), await bids(open, [], { generatedCases: false })];

    expect((await explainEach(unproved, { work })).work.nearMiss.score).toBe(100);
    const { work: report } = await explainEach(proved, { work });
    expect([report.nearMiss, report.suspects]).toEqual([undefined, undefined]);
    expect(report.counterexample).toMatch(/^\d \d \d$/);
  });
});

describe("the size of a shirt", () => {
  const sizes = (prompt, test, ...more) =>
    program(
      `process.stdout.write("${prompt}");`,
      "const [chest] = numbers;",
      `let size = ${test} ? "small" : "medium";`,
      ...more,
      "console.log(size);",
    );
  const PROMPT = "The wearer's chest in centimetres? ";
  const LARGE = 'if (chest > 110) { size = ["extra", "large"].join(" "); }';
  let folder = "";
  beforeAll(async () => {
    folder = await lab(
      sizes(PROMPT, "chest <= 90", LARGE)["Main.js"],
      casesOf("public", [70, 90, 91, 100, 110, 111, 130]),
    );
  });

  it("names the misspelt words, and goes on to the slip that they hid", async () => {
    const work = sizes("The wearers chest in centimeters? ", "chest < 90", LARGE);
    const unfinished = sizes("The wearers chest in centimetres? ", "chest < 90");
    const reports = await gradeEach(folder, { work, unfinished }, "public", true);

    expect([linesOf(reports.work), reports.work.nearMiss.score]).toEqual([[2, 4], 100]);
    expect(reports.work.feedback).toContain('The text on line 2 has "wearers" in place of "wearer\'s"');
    expect([linesOf(reports.unfinished), reports.unfinished.nearMiss]).toEqual([[2, 4], undefined]);
    expect(reports.unfinished.feedback).toMatch(/Other\s+checks\s+fail\s+even\s+then/);
  });

  it("finds a missing branch with the reference's help, and shows none of its code", async () => {
    const { work } = await gradeClass(folder, { work: sizes(PROMPT, "chest <= 90") });

    expect([linesOf(work), work.nearMiss]).toEqual([[4], undefined]);
    expect(JSON.stringify(work)).not.toContain(".join(");
  });

  it("keeps the lines in a regrade, and searches again only work that has changed", async () => {
    const cwd = folderWith({
      "class/a/Main.js": sizes(PROMPT, "chest < 90", LARGE)["Main.js"],
      "class/b/Main.js": sizes(PROMPT, "chest <= 91", LARGE)["Main.js"],
    });
    const grade = async () => {
      const { stderr } = await gradehound(["grade", folder, "class", "--out", "out"], { cwd });
      const { submissions } = JSON.parse(readFileSync(join(cwd, "out/report.json"), "utf8"));
      return [/faulty lines: 0 of (\d+)/.exec(stderr)?.[1], submissions.map(linesOf)];
    };

    expect(await grade()).toEqual(["2", [[4], [4]]]);
    expect(await grade()).toEqual([undefined, [[4], [4]]]);
    expect(existsSync(join(cwd, "out/history"))).toBe(false);
    writeFileSync(join(cwd, "class/b/Main.js"), `\n${readFileSync(join(cwd, "class/b/Main.js"), "utf8")}`);
    expect(await grade()).toEqual(["1", [[4], [5]]]);
  });
});

it("finds the condition that lacks a value, and a statement in the wrong place", async () => {
  const closed = (test) =>
    program("const [day] = numbers;", `if (${test}) console.log("closed");`, 'else console.log("open");');
  const days = await lab(closed("day % 3 === 0")["Main.js"], {
    ...casesOf("public", [1, 2, 3, 5, 6, 9, 10]),
    ...casesOf("hidden", [4, 7, 8]),
  });
  const sum = (...lines) => program("let sum = 0;", "for (const number of numbers) {", "  sum += number;", ...lines);
  const sums = await lab(sum("}", "console.log(sum);")["Main.js"], casesOf("public", ["1 2", "4 9 3", "7", "2 2 8 5"]));
  const found = async (folder, work) => linesOf((await explainEach(folder, { work })).work);

  expect(await found(days, closed("day === 3 || day === 6"))).toEqual([3]);
  expect(await found(sums, sum("  console.log(sum);", "}"))).toEqual([5]);
});

it('takes any prompts under "prompts": "any", but no other results', async () => {
  const asking = (first, second, result) => ({
    "Main.py": `a = int(input(${JSON.stringify(first)}))\nprint(${JSON.stringify(second)})\nb = int(input())\nprint(${result})\n`,
  });
  const files = { "reference/python/Main.py": asking("Width? ", "Height?", "a * b")["Main.py"] };
  const folder = folderWith({
    ...files,
    ...casesOf("public", ["2\n3", "5\n4", "9\n9", "1\n7"]),
    "assignment.json": readFileSync(join(await lab("console.log(1)", { "public/a.in": "" }), "assignment.json")),
  });
  changeSettings(folder, (settings) => Object.assign(settings, { compare: { prompts: "any" } }));
  await succeed(["golden", folder]);
  const reports = await gradeEach(
    folder,
    {
      own: asking("Area, version 2\nHow wide: ", "Height:\n>", "a * b"),
      silent: { "Main.py": "print(int(input()) * int(input()))" },
      labelled: asking("Width? ", "Height?", '"Area:", a * b'),
      slip: asking("How wide: ", "How high:", "a + b"),
    },
    "public",
    true,
  );

  expect(Object.values(reports).map(({ score }) => score)).toEqual([100, 100, 0, 0]);
  expect([reports.own.counterexample, linesOf(reports.slip)]).toEqual([undefined, [4]]);
});

it("takes an accent however it is encoded, and names other characters that look alike", async () => {
  const printing = (text) => ({ "Main.js": `console.log("${text}");` });
  const folder = await lab(printing("caf\\u00e9")["Main.js"], { "public/all.in": "" });
  const { apart, cyrillic } = await gradeEach(folder, {
    apart: printing("cafe\\u0301"),
    cyrillic: printing("c\\u0430f\\u00e9"),
  });

  expect([apart.score, cyrillic.score]).toEqual([100, 0]);
  expect(cyrillic.feedback).toMatch(/look alike: it has "а" <U\+0430>\s+in\s+place\s+of\s+"a"\s+<U\+0061>/);
});

it("types no amount at a menu, takes a last digit for rounding, and finds a case that falls through", async () => {
  const till = ({ ending = "break;", round = "total" } = {}) => ({
    "Main.js": `const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const ask = async (prompt) => { process.stdout.write(prompt); return Number((await lines.next()).value); };
(async () => { for (let total = 0, choice; (choice = await ask("Choice: ")) !== 3; ) switch (choice) {
  case 1: { const price = await ask("Price: "); total += price > 50 ? price / 2 : price; }
    if (total > 90) console.log("Full"); else console.log("Added");
    ${ending}
  default: console.log((${round}).toFixed(1));
} })();`,
  });
  const inputs = ["1 1.25 2 3", "2 3", "1 60.5 1 80.25 1 45.0 2 3", "1 2.04 1 3.5 2 2 3"].map((input) =>
    input.replaceAll(" ", "\n"),
  );
  const folder = await lab(till()["Main.js"], casesOf("public", inputs));
  const typed = generatedIn(folder).map(({ invocation }) => invocation.stdin.replaceAll("\n", " "));
  const works = { nudged: till({ round: "total + 0.004" }), through: till({ ending: "" }) };
  const { nudged, through } = await gradeEach(folder, works, "public", true);

  expect(typed.length).toBeGreaterThan(30);
  expect(typed.filter((input) => !/^(1 \d+\.\d+ |2 )*3 $/.test(input))).toEqual([]);
  expect([nudged.score, nudged.counterexample, linesOf(through)]).toEqual([100, undefined, [5]]);
});
