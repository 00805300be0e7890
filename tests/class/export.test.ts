import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { readSheet } from "../../harness/text/sheet.ts";
import { RIGHT } from "../commands/doubling.ts";
import { folderWith, gradehound } from "../gradehound.ts";
import { doubler } from "../grading/grading.ts";
import { zip } from "../intake/fixtures.ts";
import { DUE, PLATFORMS } from "../lms/downloads.ts";

const WORK = { name: "Main.js", right: RIGHT, wrong: "// Your code here\n" };

const DAILY = ["--due", DUE, "--late", "10%"];
const JANES = ["--match", "Jane Doe_5121=jdoe", "--match", "Jane Doe_5122=jdoe2"];

async function graded(platform, policy) {
  const { files, gradebook } = await PLATFORMS[platform](WORK);
  const download = await zip(files);
  const cwd = folderWith({ "download.zip": download, "grades.csv": gradebook });
  const assignment = await doubler();
  const run = (command, ...args) => gradehound([command, assignment, ...args], { cwd });
  const grading = await run("grade", "download.zip", "--roster", "grades.csv", "--no-search", ...policy);
  expect(grading.exitCode, grading.stderr).toBe(0);
  const table = (name) => readSheet(join(cwd, name)).rows.map(({ cells }) => cells);
  const expectDownloadsUnchanged = () => {
    expect(readFileSync(join(cwd, "download.zip"))).toEqual(download);
    expect(readFileSync(join(cwd, "grades.csv"))).toEqual(Buffer.from(gradebook));
  };
  return { cwd, run, table, expectDownloadsUnchanged };
}

// The rows are José, the Jane with the wrong work, the Jane with the right work, Lee (late) and Sam (absent).
describe.each([
  {
    platform: "canvas",
    policy: ["--late", "firm"],
    options: ["--column", "Lab 1"],
    column: 6,
    marks: ["Manual Posting", "20.00", "20", "0", "20", "", "7.00", ""],
  },
  {
    platform: "gradescope",
    policy: DAILY,
    options: ["--column", "5512"],
    column: 6,
    marks: ["Manual Posting", "20.00", "20", "0", "20", "18", "7.00", ""],
  },
  { platform: "moodle", policy: DAILY, column: 4, comments: [9], marks: ["20", "0", "20", "18", "7.00"] },
  { platform: "blackboard", policy: DAILY, column: 5, comments: [8, 9], marks: ["20", "0", "20", "18", "7.00"] },
  { platform: "brightspace", policy: DAILY, options: JANES, column: 5, marks: ["20", "0", "20", "18", "7"] },
])("from $platform's download", ({ platform, policy, options = [], column, comments = [], marks }) => {
  it("fills one column of the gradebook, and gets each student their own feedback", async () => {
    const { cwd, run, table, expectDownloadsUnchanged } = await graded(platform, policy);
    const { exitCode, stdout, stderr } = await run("export", "grades.csv", ...options);

    expect(exitCode, stderr).toBe(0);
    const [before, after] = [table("grades.csv"), table("grades-filled.csv")];
    expect(after.slice(1).map((cells) => cells[column])).toEqual(marks);
    const others = (cells) => cells.filter((_, index) => ![column, ...comments].includes(index));
    expect(after.map(others)).toEqual(before.map(others));
    expect(stdout).toMatch(/Missing.*\n {2}(Sam Roe|Roe, Sam)/);
    expectDownloadsUnchanged();
    expect(stdout).not.toContain("filled before");
    if (platform === "moodle") expect((await run("export", "grades.csv")).stdout).toContain("filled before");

    const zipPath = join(cwd, "grades-filled-feedback.zip");
    // Canvas takes files only for its own uploads, and Blackboard takes none.
    expect(existsSync(zipPath)).toBe(!["blackboard", "gradescope"].includes(platform));
    if (existsSync(zipPath)) {
      const { stdout: inZip } = await execa("unzip", ["-p", zipPath]);
      expect(inZip).toContain("100 out of 100");
    }

    const feedback = comments.length
      ? after.map((cells) => ({ Mark: cells[column], Feedback: cells[comments[0]] })).slice(1, -1)
      : parse(readFileSync(join(cwd, "grades-filled-feedback.csv")), { bom: true, columns: true });
    expect(feedback).toHaveLength(platform === "canvas" ? 3 : 4);
    for (const { Mark, Feedback } of feedback) {
      expect(Feedback).toMatch(new RegExp(`\\b${Mark * 5} ?(/|of|out of) ?100`));
    }
  });
});

it.each([
  ["canvas", ["--column", "Lab 1"], /^Student,ID,.*,Section,Lab 1 \(5512\)$/],
  ["blackboard", [], /^Last Name,First Name,Username,[^|]*\|\d+,Feedback to Learner,Feedback Format$/],
  ["brightspace", JANES, /^OrgDefinedId,Username,Lab 1 Points Grade[^,]*,End-of-Line Indicator$/],
])("gives %s an upload that an old download cannot undo newer marks with", async (platform, options, headings) => {
  const { run, table } = await graded(platform, []);
  const { stdout } = await run("export", "grades.csv", ...options);
  const [header, ...rows] = table("grades-filled-upload.csv");
  const markAt = header.findIndex((heading) => /^Lab.1/.test(heading));

  expect(stdout).toMatch(/Upload to \w+: grades-filled-upload\.csv/);
  expect(header.join()).toMatch(headings);
  // Sam handed in nothing, and has an old mark.
  expect(rows.map((cells) => cells[markAt]).join()).toMatch(/^(Manual Posting,20\.00,)?20,0,20,20$/);
});

it("leaves Brightspace's namesakes for a person, and refuses what would lose data", async () => {
  const { cwd, run, table, expectDownloadsUnchanged } = await graded("brightspace", []);
  symlinkSync("grades.csv", join(cwd, "link.csv"));

  expect((await run("export", "grades.csv")).stdout).toMatch(/Ambiguous.*\n {2}Jane Doe_5121: .*\n {2}Jane Doe_5122: /);
  expect(
    table("grades-filled.csv")
      .slice(1)
      .map((cells) => cells[5]),
  ).toEqual(["20", "", "", "20", "7"]);
  for (const [options, message] of [
    [["--to", "link.csv"], "never overwritten"],
    [["--to", "nowhere/filled.csv"], "cannot be written"],
    [["--out", "elsewhere"], "there is no such file"],
    [["--match", "Jane Doe_5121=nobody"], "no row has the id nobody"],
    [["--match", "Jane Doe_5121=jdoe", "--match", "Jane Doe_5122=jdoe"], "each match the row"],
  ]) {
    expect(await run("export", "grades.csv", ...options)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expectDownloadsUnchanged();
});
