import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { readSubmission } from "../../../harness/intake/single.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import * as projects from "../../unit-tests/projects.ts";
import { explainEach, filesOf, gradeClass, gradeEach, lab as labOf } from "../grading.ts";
import { withSharedGrader } from "../shared-grader.ts";
import { JAVA, JAVASCRIPT, labWithArguments, statisticsLab, TYPESCRIPT, withArguments } from "./statistics-lab.ts";

const { edited } = projects;

/** Each with the line that must be pointed at. */
const SLIPS = {
  "an operator": [13, ["sum += n", "sum -= n"]],
  "a constant in a table": [3, ["2, 3", "2, 4"]],
  "neighbours swapped in a table": [3, ["1, 2, 3", "2, 1, 3"]],
  "another variable": [16, ["high = n;", "high = low;"]],
  "another value of an enum": [5, ["? Sign.PLUS", "? Sign.ZERO"]],
  "a missing - 1": [25, ["(count - 1)", "count"]],
  "a missing break": [18, ['"m"; break;', '"m";']],
  "a negated condition": [15, ["(n < low)", "(!(n < low))"]],
  "a misspelt word": [23, ["Weighted", "Weigted"]],
  "a loop that reads past its table": [13, ["% 3", "% 4"]],
  "a missing bracket": [15, ["(n < low) low", "(n < low low"]],
  "a missing brace": [20, [/"z";\n +\}/, '"z";\n']],
};

let lab = "";
beforeAll(async () => {
  lab = await statisticsLab();
});

const linesOf = (report) => report.suspects?.map(({ line }) => line);
const slipped = (text, ...edits) => edits.reduce((so, [find, replace]) => so.replace(find, replace), text);

describe.each([
  ["Main.java", JAVA],
  ["Main.js", JAVASCRIPT],
  ["Main.ts", TYPESCRIPT],
])("in %s", (file, right) => {
  let reports = {};
  beforeAll(async () => {
    const works = {
      ...Object.fromEntries(Object.entries(SLIPS).map(([name, [, edit]]) => [name, slipped(right, edit)])),
      swapped: slipped(right, ["+ gap(low, high)", "+ gap(high, low)"]),
      two: slipped(right, ["sum += n", "sum -= n"], ["(count - 1)", "count"]),
      unwritten: slipped(right, ["sum += n * WEIGHTS[count % 3];", ""], ["(count - 1)", "count"]),
    };
    const files = Object.entries(works).map(([id, text]) => [id, { [file]: withArguments(text) }]);
    reports = await explainEach(await labWithArguments(), Object.fromEntries(files), "all");
  });

  it.each(Object.keys(SLIPS))("points at %s", (name) => {
    const [line] = SLIPS[name];

    expect(reports[name].suspects).toEqual([{ file, line }]);
    expect(reports[name].feedback).toContain(`Look at line ${line} of ${file}`);
    expect(reports[name].nearMiss.score).toBe(100);
    expect(reports[name].score).toBeLessThan(100);
  });

  it("points at swapped arguments, or at the function that takes them", () => {
    expect([[6], [24]]).toContainEqual(linesOf(reports.swapped));
  });

  it("makes two changes in turn", () => {
    expect(linesOf(reports.two).sort()).toEqual([13, 25]);
    expect(reports.two.feedback).toContain("Two small changes there fix all 7 failed checks");
  });

  it("points at nothing where a change only makes some of the output right", () => {
    expect(reports.unwritten).toMatchObject({ status: "graded", score: 0, remarks: [] });
    expect(reports.unwritten.suspects).toBeUndefined();
    expect(reports.unwritten.nearMiss).toBeUndefined();
  });
});

it("tells staff the change and its mark, and the student only the line", async () => {
  const cwd = folderWith({
    "class/slip/Main.java": slipped(JAVA, ["high = n;", "high = low;"]),
    "class/semicolon/Main.java": slipped(JAVA, ["count++;", "count++"]),
  });
  const { stdout } = await gradehound(["grade", lab, "class", "--out", "out"], { cwd });
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
  const MENDED = "if (n > high) high = n;";

  expect(stdout).toContain(`Main.java:16: "if (n > high) high = low;" to "${MENDED}"`);
  expect(stdout).toMatch(/semicolon: 0, and would be 100\n +Main.java:14: "count\+\+" to "count\+\+;"/);
  expect(read("grades.csv")).toMatch(/semicolon,.*graded,0,100/);
  for (const page of ["feedback/slip.txt", "feedback/slip.html"]) {
    expect(read(page)).toContain("Look at line 16 of Main.java");
    expect(read(page)).not.toMatch(/high = n;|nearMiss/);
  }
});

it("fixes several missing semicolons", async () => {
  const work = { "Main.java": slipped(JAVA, ["count++;", "count++"], ["in.nextInt();", "in.nextInt()"]) };

  expect(linesOf((await explainEach(lab, { work })).work)).toEqual([12, 14]);
});

it("gives no line where few checks fail and another line would do as well, and otherwise says that they are few", async () => {
  const few = await labOf("console.log(1);", { "public/all.in": "" }, { generatedCases: true });
  const { either, one } = await gradeEach(
    few,
    {
      either: { "Main.js": "let count = 0;\ncount += 2;\nconsole.log(count);" },
      one: { "Main.js": "\nconsole.log(Math.max(1, 7));" },
    },
    "public",
    true,
  );

  expect(either).toMatchObject({ status: "graded", score: 0, remarks: [] });
  expect(either.suspects).toBeUndefined();
  expect(linesOf(one)).toEqual([2]);
  expect(one.feedback).toContain("too few checks to prove that the mistake is there");
  expect(one.nearMiss.restsOnFewChecks).toBe(true);
});

it("says which line of the output all the failures share", async () => {
  const work = { "Main.js": slipped(JAVASCRIPT, ["+ gap(low, high)", "+ Math.hypot(low, high, 99)"]) };
  const { feedback } = (await gradeEach(lab, { work })).work;

  expect(feedback.match(/^FAIL.*/gm)).toEqual([
    'FAIL  Every failed case goes wrong only in a line that starts with "Gap:"',
  ]);
});

it("gives the marks before it searches, and does not search right or explained work", async () => {
  const assignment = loadAssignment("kdtree");
  const works = [
    [],
    [["KDTree.ts", "at(key, axis) <=", "at(key, axis) <"]],
    [["KDTree.ts", "toList.push(node.left)", "toList.push(node.right)"]],
  ].map((edits) => folderWith(filesOf("reference/kdtree/typescript", ...edits)));
  const early = [];
  const [right, explained, searched] = await withSharedGrader(
    assignment,
    { cases: "public", searches: true },
    (grader) =>
      Promise.all(
        works.map(async (work) => {
          const tellEarly = (marks) => early.push([marks, work]);
          return (await grader.grade(readSubmission(work, assignment), tellEarly)).report;
        }),
      ),
  );

  expect([right.score, explained.diagnoses.length, searched.suspects.length]).toEqual([100, 1, 1]);
  expect(early).toEqual([[expect.objectContaining({ score: searched.score }), works[2]]]);
  expect(early.map(([marks]) => marks.suspects)).toEqual([undefined]);
});

it("is switched off by the assignment, or for one run", async () => {
  const work = { "Main.js": slipped(JAVASCRIPT, ["sum += n", "sum -= n"]) };
  const exam = await statisticsLab({ search: false });
  const [inExam, searched, unsearched] = await Promise.all([
    gradeClass(exam, { work }),
    gradeClass(lab, { work }),
    gradeClass(lab, { work }, {}, ["--no-search"]),
  ]);
  const checkedInExam = await gradehound(["check", exam, folderWith(work)]);

  expect((await gradehound(["check", lab, folderWith(work)])).stdout).toMatch(/out of 100.*Look at line 13/s);
  expect(checkedInExam).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("out of 100") });
  expect(checkedInExam.stdout).not.toContain("Look at");
  expect(linesOf(searched.work)).toEqual([13]);
  expect(searched.work.stdout).toContain("Near miss");
  for (const { work: report } of [inExam, unsearched]) {
    expect(report).toMatchObject({ status: "graded", score: searched.work.score });
    expect(report.suspects).toBeUndefined();
    expect(report.stdout).not.toContain("Near miss");
  }
});

it("with no sandbox, changes only code that cannot write a file", async () => {
  const slip = slipped(JAVASCRIPT, ["sum += n", "sum -= n"]);
  const checked = async (text, ...flags) =>
    (await gradehound(["check", lab, folderWith({ "Main.js": text }), ...flags])).stdout;
  const tidies = `${slip}\nfs.rmSync("scratch", { force: true });`;

  expect(await checked(slip, "--isolation", "none")).toContain("Look at line 13");
  const unchanged = await checked(tidies, "--isolation", "none");
  expect(unchanged).toMatch(/^FAIL /m);
  expect(unchanged).not.toContain("Look at");
  expect(await checked(tidies)).toContain("Look at line 13");
});

it("points at a recursion that lacks its test for null", async () => {
  const work = filesOf(
    "submissions/kdtree/java-plain-recursion",
    ["KDTree.java", "if (node != null) {\n            answer.add", "answer.add"],
    ["KDTree.java", "depth + 1, answer);\n        }\n    }\n}", "depth + 1, answer);\n    }\n}"],
  );

  expect(linesOf((await explainEach("kdtree", { work })).work)).toEqual([86]);
});

it("tells a slip that is in both animals once, and finds one beside a named mistake", async () => {
  const base = "submissions/squirrel/java-switch-chains";
  const getter = (file) => [file, "return previousCol", "return previousRow"];
  const { both, beside } = await gradeEach(
    "squirrel",
    {
      both: filesOf(base, getter("Squirrel.java"), getter("Terrier.java")),
      beside: filesOf(base, getter("Squirrel.java"), ["Squirrel.java", "distance < minimum", "distance <= minimum"]),
    },
    "public",
    true,
  );

  expect(both.suspects.map(({ file }) => file).sort()).toEqual(["Squirrel.java", "Terrier.java"]);
  expect(both.feedback.match(/^(LINE|FAIL|MISTAKE) /gm)).toEqual(["LINE "]);
  expect(beside.diagnoses.map(({ id }) => id)).toEqual(["last-of-a-tie"]);
  expect(beside.suspects).toEqual(both.suspects.filter(({ file }) => file === "Squirrel.java"));
  expect(beside.feedback).toContain("Something else is wrong too");
});

it.for([
  { tests: projects.JUPITER_TESTS, solution: projects.JAVA_STACK, jars: [projects.JUNIT5, projects.ASSERTJ], line: 9 },
  { tests: projects.VITEST_TESTS, solution: projects.SCRIPT_STACK, jars: [], line: 7 },
])("points at line $line under unit tests", async ({ tests, solution, jars, line }, { skip }) => {
  skip(jars.length > 0 && !projects.hasJars);
  const { lab } = await projects.labFrom(tests, solution, jars);
  const { slip } = await gradeEach(lab, { slip: edited(solution, ["sum += item", "sum -= item"]) }, "public", true);

  expect(linesOf(slip)).toEqual([line]);
});
