import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { changeSettings, read, rewrite, succeed } from "../authoring/folders.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { gradeClass, gradeEach } from "../grading/grading.ts";
import { filesIn } from "../handout/kits.ts";
import { projectUsing } from "../unit-tests/packages.ts";
import { below } from "../unit-tests/projects.ts";
import { commandFor, LANGUAGES, labIn, PRICES, projectIn, testsOf } from "./projects.ts";

function add(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

const mistake = (replace) => `- id: free-at-100
  title: The very old go free
  hint: Try the oldest visitor.
  samples: [{ edits: [{ file: tickets.ts, find: "age < 4", replace: "${replace}" }] }]`;

const slipsOf = (lab) => JSON.parse(read(lab, "faulty-versions.json")).slips;

it("adds a version by hand, and asks that a test pass on the other right solutions", async () => {
  const lab = await labIn("typescript", "tests");
  add(lab, {
    "mistakes.yaml": mistake(
      "age < 4 || age == 100 || (age == 200 && age.a.b) || (age == 300 && (() => { for (;;); })())",
    ),
    "hidden/old.test.ts": testsOf("typescript", [[100, 7]])["tickets.test.ts"],
    "samples/strict/tickets.ts": "export const price = (age) => (age < 0 ? NaN : age < 4 ? 0 : age < 65 ? 12 : 7);",
  });
  changeSettings(lab, (settings) => Object.assign(settings, { samples: "samples" }));
  expect(await succeed(["golden", lab])).toMatch(/1 from mistakes\.yaml.*on 1 right sample/s);
  expect(await succeed(["verify", lab])).toContain("2 passed, 0 failed");
  expect((await gradehound(["doctor", lab])).stdout).toContain("cases: 0 public, 2 hidden");

  const { usual, open, crashing, endless, idle } = await gradeEach(
    lab,
    {
      usual: testsOf("typescript"),
      open: testsOf("typescript", PRICES, "expect([price(-1), price(100)]).toEqual([0, 7]);"),
      crashing: testsOf("typescript", [...PRICES, [200, 7]]),
      endless: testsOf("typescript", [...PRICES, [300, 7]]),
      idle: testsOf("typescript", [], "price(200);", "price(300);"),
    },
    "all",
  );
  expect(usual.feedback).toMatch(/The very old go free.*Hint: Try the oldest visitor/s);
  expect(usual.score).toBeLessThan(100);
  expect(open.score).toBe(usual.score);
  expect(open.feedback).toContain("line 7 of tickets.test.ts fails on one right solution");
  expect([crashing.score, endless.score, idle.score]).toEqual([100, 100, 0]);
  expect(idle.feedback).toContain("No assertion was found in 2 tests");

  add(lab, { "mistakes.yaml": mistake("age < 4 || age == 101") });
  expect((await gradehound(["golden", lab])).stderr).toMatch(/mistakes\.yaml:4: .*none of your tests catches/);
});

it("gives no marks for the tests that students are given", async () => {
  const example = testsOf("typescript", [[30, 12]]);
  const stub = { "tickets.ts": "export const price = (age: number): number => -1;" };
  const cwd = projectIn("typescript", below("starter", { ...example, ...stub }));
  await succeed([...commandFor("typescript", "tests"), "--starter", "starter"], { cwd });
  const lab = join(cwd, "lab");
  const { given, all } = await gradeEach(lab, { given: example, all: testsOf("typescript") }, "all");
  expect([given.score, all.score]).toEqual([0, 100]);
  expect(await succeed(["check", lab, join(cwd, "starter")])).toMatch(/gives no marks.*Found 1 test\./s);

  mkdirSync(join(lab, "public"), { recursive: true });
  renameSync(join(lab, "hidden/tickets.test.ts"), join(lab, "public/tickets.test.ts"));
  expect((await gradehound(["golden", lab])).stderr).toContain("students are given catch every faulty version");
});

it("keeps one slip for each way in which the tests fail, and none that a bare call would catch", async () => {
  const lab = await labIn("python", "tests");
  const slips = slipsOf(lab).map(({ from, to }) => `${from} to ${to}`);
  expect(slips).toEqual(expect.arrayContaining(["< to <=", ">= to >"]));
  // It fails the same test as ">" does.
  expect(slips).not.toContain("65 to 66");
  expect(await succeed(["golden", lab, "--check"])).toContain(`${slips.length} in price`);
});

it("lists the wrong versions that the instructor's hidden tests miss, and keeps their cases from students", async () => {
  const prices = [
    [2, 0],
    [30, 12],
    [80, 7],
  ];
  const cwd = projectIn("python", below("test", testsOf("python", prices)));
  await succeed(commandFor("python", "both"), { cwd });
  expect(await succeed(["verify", "lab"], { cwd })).toMatch(/tickets\.py:5: .*\n +differs on price\(6\d\)/);
  await succeed(["kit", "lab", "kit"], { cwd });
  const inKit = Object.keys(filesIn(join(cwd, "kit")));
  expect(inKit).toContain("pytest.ini");
  expect(inKit.filter((path) => /generated\.json|faulty-versions\.json|tickets/.test(path))).toEqual([]);
});

it("names each function that calls a faulty helper, also in code that destructures", async () => {
  const solution = `const sorted = (a, b) => { if (a > b) [a, b] = [b, a]; return [a, b]; };
    export const low = (a, b) => sorted(a, b)[0];
    export const high = (a, b) => sorted(a, b)[1];`;
  const tests = `import { high, low } from "../src/ends.js";
    test("low", () => expect([low(2, 1), low(1, 2)]).toEqual([1, 1]));
    test("high", () => expect(high(2, 1)).toBe(2));`;
  const cwd = folderWith({ "src/ends.js": solution, "test/ends.test.js": tests });
  expect(await succeed(commandFor("typescript", "tests"), { cwd })).toMatch(
    /\d in low or high, \d in low and \d in high/,
  );
});

it("gives the solution its own data files", async () => {
  const solution = LANGUAGES.python.solution["tickets.py"].replace("else 12", 'else int(open("full.txt").read())');
  const cwd = projectIn("python", { "src/tickets.py": solution, "src/full.txt": "12" });
  await succeed(commandFor("python", "tests"), { cwd });
  const { one } = await gradeEach(join(cwd, "lab"), { one: testsOf("python") }, "all");
  expect(one).toMatchObject({ score: 100, clues: undefined });
});

it("marks by the recorded versions alone, and gives no mark if they do not build", async () => {
  const lab = await labIn("typescript", "tests");
  rmSync(join(lab, "reference"), { recursive: true });
  const works = { one: testsOf("typescript") };
  expect((await gradeClass(lab, works)).one.score).toBe(100);
  rewrite(lab, "faulty-versions.json", (text) => text.replace("export function", "export fun"));
  expect((await gradeClass(lab, works)).one).toMatchObject({ status: "error", score: null });
});

it("runs a student's tests on their own code in a check, which fails if one does", async () => {
  const lab = await labIn("python", "both");
  const check = (...tests) =>
    gradehound(["check", lab, folderWith({ ...LANGUAGES.python.solution, ...testsOf("python", ...tests) })]);
  expect(await check()).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/5 of your 5 tests.*no solution/s),
  });
  expect(await check([[65, 8]])).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("7 != 8") });
});

it("gives a test that the quick runner cannot run to the instructor's jest, and holds it where there is none", async () => {
  const solution = "exports.price = (age) => (age < 4 ? 0 : age >= 65 ? 7 : 12); // the-solution";
  const each = `const { price } = require("../src/tickets");
    test.each(${JSON.stringify(PRICES)})("%i", (age, due) => expect(price(age)).toBe(due));`;
  const cwd = projectUsing(["jest"], { "src/tickets.js": solution, "test/tickets.test.js": each });
  await succeed([...commandFor("typescript", "tests"), "--library", "node_modules"], { cwd });
  const timers = { "a.test.js": `jest.useFakeTimers();\n${each}` };
  const reads = `test("reads", () => expect(require("fs").readFileSync("src/tickets.js", "utf8")).toMatch(/65/));`;
  const snapshot = `test("same", () => expect([3, 4, 64, 65].map(require("./tickets").price).join()).toMatchSnapshot());`;
  const saved = '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\nexports[`same 1`] = `"0,12,12,7"`;';
  const works = {
    timers,
    lacking: { "a.test.js": `require("moment");\n${each}` },
    inPlace: {
      "test/a.test.js": `jest.useFakeTimers();\nrequire.resolve("../src/tickets");\n${each}`,
      "README.md": "",
    },
    saved: { "t/a.test.js": snapshot, "t/__snapshots__/a.test.js.snap": saved },
    others: { "b.test.js": `jest.useFakeTimers();\n${reads}\n${snapshot}` },
  };
  const graded = await gradeEach(join(cwd, "lab"), works, "all");
  expect([graded.timers.score, graded.inPlace.score, graded.saved.score]).toEqual([100, 100, 100]);
  expect(graded.lacking.reasons).toEqual([expect.stringContaining("npm package moment")]);
  expect(graded.others.score).toBe(0);
  expect(graded.others.feedback).toContain("line 2 of b.test.js fails on a right solution");

  const without = await gradeEach(await labIn("typescript", "tests"), { timers }, "all");
  expect(without.timers).toMatchObject({ status: "held", reasons: [expect.stringContaining("npm package jest")] });
});

it("refuses a second group beside the students' tests", async () => {
  const lab = await labIn("typescript", "tests");
  changeSettings(lab, ({ rubric }) => rubric[0].groups.push({ id: "name", title: "Name", check: "name" }));
  expect((await gradehound(["golden", lab])).stderr).toMatch(/assignment\.json:\d+: .*no other group/);
});
