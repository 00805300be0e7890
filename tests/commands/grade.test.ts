import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { feedbackPath } from "../../harness/class/results/names.ts";
import { gradehound, REFUSED } from "../gradehound.ts";
import { desk, handedIn, NO_NEGATIVES, ONLY_PUBLIC, RIGHT, unsearchedDoubling } from "./doubling.ts";

let assignment: string;
beforeAll(async () => {
  assignment = await unsearchedDoubling();
});

const CLASS = { ...handedIn("class/doe", RIGHT), ...handedIn("class/roe", NO_NEGATIVES), "class/poe/main.js": RIGHT };
const snapshot = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && readFileSync(path, "utf8")];
  });

describe("grade", () => {
  it("writes the report, the grades, the page and each student's feedback", async () => {
    const at = desk(assignment, { ...CLASS, ...handedIn("class/-Zoë O'Moe", RIGHT) });
    const { exitCode, stdout, stderr } = await gradehound(["grade", assignment, "class"], { cwd: at.path() });
    const out = "reports/doubling";

    expect(exitCode).toBe(0);
    expect(at.scores(out)).toEqual({ doe: 100, roe: 60, poe: "held", "-Zoë O'Moe": 100 });
    expect(stdout).toMatch(/roe +javascript +60\/100 +negative/);
    expect(stdout).toMatch(/Needs a person\n +poe: .*README/);
    expect(stderr).toContain("Grading 4 submissions");
    expect(at.read(out, "grades.csv")).toContain("roe,,,,javascript,graded,60,100");
    expect(at.read(out, "index.html")).toContain("<!doctype html>");
    expect(at.read(out, feedbackPath("-Zoë O'Moe", "txt"))).toContain("100 out of 100");
    expect(readdirSync(at.path(out, "feedback"))).toHaveLength(8);
  });

  it("keeps every decision, says whose marks moved and why, and keeps the earlier report", async () => {
    const at = desk(assignment, { ...CLASS, ...handedIn("mended", RIGHT) });
    await at.grade();
    at.decide("poe,release,,,came by email", "doe,mark,display,5,lovely", "roe,files,,../../mended,wrong upload");
    const decisions = snapshot(at.path("out/decisions"));
    const second = await at.grade();
    const third = await at.grade();

    expect(second.stdout).toContain("poe: held -> 100\n    hold released (ta.csv:2: came by email)");
    expect(second.stdout).toMatch(/roe: 60 -> 100\n.*wrong upload.*\n.*the work changed: negative 0 -> 40/);
    expect(third.stdout).toContain("No marks moved");
    expect(at.scores()).toEqual({ doe: 105, poe: 100, roe: 100 });
    expect(snapshot(at.path("out/decisions"))).toEqual(decisions);
    expect(readdirSync(at.path("out/history")).map((name) => at.scores(`out/history/${name}`))).toEqual([
      { doe: 100, poe: "held", roe: 60 },
    ]);
  });

  it("flags a changed mark when the work changes, to staff alone", async () => {
    const at = desk(assignment, CLASS);
    await at.grade();
    at.decide("roe,mark,,70,oral suiteResult");
    writeFileSync(at.path("class/roe/main.js"), RIGHT);

    expect((await at.grade()).stdout).toMatch(/Needs a person[\s\S]*roe: ta\.csv:2 .*the work has changed/);
    expect(at.scores().roe).toBe(70);
    expect(at.read("out/feedback/roe.txt") + at.read("out/feedback/roe.html")).not.toContain("ta.csv");
  });

  it("changes nothing on a dry run, or for a bad decision", async () => {
    const at = desk(assignment, CLASS);
    expect(await at.grade("--dry-run")).toMatchObject({ exitCode: 0 });
    expect(existsSync(at.path("out"))).toBe(false);

    await at.grade();
    at.decide("roe,mark,,70,agreed");
    const before = snapshot(at.path("out"));
    expect((await at.grade("--dry-run")).stdout).toContain("roe: 60 -> 70");
    expect(snapshot(at.path("out"))).toEqual(before);

    at.decide("row,mark,,70,agreed");
    expect(await at.grade()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/ta\.csv:2: "row" matches nobody/),
    });
    expect(at.scores().roe).toBe(60);
  });

  it("regrades one student, and shows staff the hidden failure that the student never sees", async () => {
    const at = desk(assignment, CLASS);
    await at.grade();
    writeFileSync(at.path("class/doe/main.js"), ONLY_PUBLIC);
    writeFileSync(at.path("class/roe/main.js"), RIGHT);
    const { exitCode, stdout } = await at.grade("--only", "doe");

    expect(exitCode).toBe(0);
    expect(stdout).toContain("848484");
    expect(at.scores()).toEqual({ doe: 40, poe: "held", roe: 60 });
    expect(at.read("out/feedback/doe.txt") + at.read("out/feedback/doe.html")).not.toMatch(/424242|848484/);
    expect(await at.grade("--only", "doe", "--late", "firm")).toMatchObject(REFUSED);
  });

  it("writes no report of one student alone", async () => {
    const at = desk(assignment, CLASS);

    expect((await at.grade("--only", "roe")).stdout).toContain("60 out of 100");
    expect(existsSync(at.path("out/report.json"))).toBe(false);
  });

  it("remembers the due date, the policy and the roster, and works penalties out afresh", async () => {
    const at = desk(assignment, {
      ...handedIn("class/Jane Doe_731_assignsubmission_file", RIGHT),
      "worksheet.csv": [
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)",
        'Participant 731,Jane Doe,Submitted for grading,,100.00,"Friday, 6 February 2026, 9:15 AM",-',
        "Participant 732,Richard Roe,No submission,,100.00,-,-",
      ].join("\n"),
    });
    const scores = () => Object.values(at.scores());
    const policy = ["--due", "2026-02-04 23:59 Europe/Paris", "--late", "10%"];
    expect((await at.grade(...policy)).stdout).toMatch(/They are held\.\n.*--roster/);
    expect(scores()).toEqual(["held"]);

    await at.grade(...policy, "--roster", "worksheet.csv");
    rmSync(at.path("worksheet.csv"));
    expect((await at.grade()).stdout).toMatch(
      /Due 2026-02-04 23:59 Europe\/Paris.*Kept.*\nRoster: worksheet\.csv.*Kept/,
    );
    expect(scores()).toEqual([80, "held"]);

    expect((await at.grade("--due", "2026-02-05 Europe/Paris")).stdout).toContain("late penalty 20 -> 10");
    await at.grade("--no-due", "--no-roster");
    expect(scores()).toEqual([100]);
  });

  it("takes times from a file, keeps them with the grace and the cap, and holds only those who lack one", async () => {
    const at = desk(assignment, {
      ...Object.assign({}, ...["doe", "moe", "poe", "roe"].map((id) => handedIn(`class/${id}`, RIGHT))),
      ...handedIn("later/poe", RIGHT),
      "times.csv":
        "Lab 1\nStudent;Submitted\nDOE;5.2.2026 0:10\nmoe;2026-02-04T23:30Z\nroe;1 March 2026 9:00\nzoe;5.2.2026 0:10",
      "mended.csv": "student,submitted\npoe,2026-02-04 12:00\nroe,2026-02-06 12:00",
    });
    const policy = ["--due", "2026-02-04 23:59 Europe/Paris", "--late", "10%", "--grace", "15m", "--late-cap", "30"];

    expect((await at.grade(...policy, "--times", "times.csv")).stdout).toContain('times.csv:6: "zoe" matches nobody');
    rmSync(at.path("times.csv"));
    expect((await at.grade()).stdout).toMatch(/15 minutes of grace.*at most 30 points.*Kept.*\nTimes.*Kept/);
    expect(at.scores()).toEqual({ doe: 100, moe: 90, poe: "held", roe: 70 });

    await gradehound(["grade", assignment, "later", "--out", "out", "--times", "mended.csv"], { cwd: at.path() });
    expect(at.scores()).toEqual({ doe: 100, moe: 90, poe: 100, roe: 80 });
    await at.grade("--no-due", "--no-times");
    expect(at.scores()).toEqual({ doe: 100, moe: 100, poe: 100, roe: 100 });
  });

  it("does not lend a kept time to work that was handed in after the file was given", async () => {
    const attempt = (time) => ({
      [`class/Lab 1_doe_attempt_${time}_main.js`]: RIGHT,
      [`class/Lab 1_doe_attempt_${time}_README`]: "Read me.",
    });
    const at = desk(assignment, {
      ...attempt("2026-02-06-12-00-00"),
      "times.csv": "student,submitted\ndoe,2026-02-04 12:00",
    });
    await at.grade("--due", "2026-02-04 UTC", "--late", "10%", "--late-cap", "30", "--times", "times.csv");
    expect(await at.grade()).toMatchObject({ exitCode: 0 });
    expect(at.scores()).toEqual({ doe: 100 });

    await setTimeout(1000);
    const now = new Date().toISOString().slice(0, 19).replace(/[T:]/g, "-");
    for (const [path, text] of Object.entries(attempt(now))) writeFileSync(at.path(path), `${text}\n// Again`);
    await at.grade();
    expect(at.scores()).toEqual({ doe: 70 });
  });

  it("grades the attempt that met a firm due date, and tells staff of the later one", async () => {
    const at = desk(assignment, {
      ...handedIn("class/5120-9034 - Jane Doe - Feb 4, 2026 900 PM", NO_NEGATIVES),
      ...handedIn("class/5120-9034 - Jane Doe - Feb 5, 2026 900 AM", RIGHT),
    });

    expect((await at.grade("--due", "2026-02-04 UTC")).stdout).toContain("an earlier one was graded");
    expect(Object.values(at.scores())).toEqual([60]);
    at.decide("Jane Doe,extension,,1 day,agreed");
    await at.grade();
    expect(Object.values(at.scores())).toEqual([100]);
  });

  it("never takes its own results for a student's work, nor writes among a student's files", async () => {
    const at = desk(assignment, CLASS);
    await at.grade("--out", "class/results/lab");
    expect(await at.grade("--out", "class/results/lab")).toMatchObject({ exitCode: 0 });

    expect(Object.keys(at.scores("class/results/lab"))).toEqual(["doe", "poe", "roe"]);
    expect(await at.grade("--out", "class/doe/results")).toMatchObject(REFUSED);
    expect(await at.grade("--out", "class")).toMatchObject(REFUSED);
  });

  it("stops before grading when somebody's file is in the way", async () => {
    const at = desk(assignment, { ...CLASS, "out/index.html": "The course's home page" });
    const { exitCode, stderr } = await at.grade();

    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("index.html")]);
    expect(stderr).not.toContain("Grading");
    expect(at.read("out/index.html")).toBe("The course's home page");
  });

  it("gives no score and exits with 3 when the grader fails", async () => {
    const broken = await unsearchedDoubling();
    rmSync(join(broken, "hidden/positive.golden"));
    const at = desk(broken, handedIn("class/doe", RIGHT));

    expect(await at.grade()).toMatchObject({ exitCode: 3, stdout: expect.stringContaining("no score") });
    expect(at.scores()).toEqual({ doe: "error" });
  });

  it("uses the sandbox again unless --isolation none is given each time", async () => {
    const at = desk(assignment, handedIn("class/doe", RIGHT));
    await at.grade("--isolation", "none");
    expect(at.report().isolation).toBe("none");

    await at.grade();
    expect(at.report().isolation).not.toBe("none");
  });
});
