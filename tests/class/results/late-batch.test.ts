import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { desk, handedIn, NO_NEGATIVES, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";
import { gradehound } from "../../gradehound.ts";

let assignment: string;
beforeAll(async () => {
  assignment = await unsearchedDoubling();
});

const CLASS = { ...handedIn("class/doe", RIGHT), "class/roe/main.js": NO_NEGATIVES, ...handedIn("late/poe", RIGHT) };
const ROSTER = "Student,ID,SIS Login ID,Section,Lab (1)\nDoe,1,doe,A,\nRoe,2,roe,A,\nPoe,3,poe,A,\nMoe,4,moe,A,\n";
const gradeLate = (at, ...flags) => gradehound([...at.args.with(2, "late"), ...flags], { cwd: at.path() });
const refusal = (text) => ({ exitCode: 2, stderr: expect.stringContaining(text) });

describe("a download that lacks students of the last report", () => {
  it("keeps their results and says so, unless told to drop them", async () => {
    const at = desk(assignment, CLASS);
    await at.grade();
    const feedback = at.read("out/feedback/roe.txt");

    expect((await gradeLate(at)).stdout).toContain("kept from the last report: doe and roe.");
    expect(at.scores()).toEqual({ doe: 100, poe: 100, roe: "held" });
    expect(at.read("out/feedback/roe.txt")).toBe(feedback);
    await gradeLate(at, "--drop-missing");
    expect(at.scores()).toEqual({ poe: 100 });
  });

  it("does not turn them into absentees of a kept roster", async () => {
    const at = desk(assignment, { ...CLASS, "roster.csv": ROSTER });
    await at.grade("--roster", "roster.csv");
    await gradeLate(at);

    expect(at.scores()).toEqual({ doe: 100, moe_4: "held", poe: 100, roe: "held" });
  });

  it("applies their decisions as they are added and deleted", async () => {
    const at = desk(assignment, { ...CLASS, ...handedIn("fixed", NO_NEGATIVES) });
    await at.grade();
    at.decide("roe,release,,,agreed", "doe,mark,,70,oral");
    await gradeLate(at);
    expect(at.scores()).toEqual({ doe: 70, poe: 100, roe: 60 });

    at.decide("doe,files,,../../fixed,wrong upload");
    await gradeLate(at);
    expect(at.scores()).toEqual({ doe: 60, poe: 100, roe: "held" });

    at.decide();
    expect(await gradeLate(at)).toMatchObject(refusal("have changed for doe"));
  });

  it("works their penalties out afresh, but does not choose among attempts that it lacks", async () => {
    const at = desk(assignment, {
      ...handedIn("class/1-9 - Jane Doe - Feb 5, 2026 900 AM", RIGHT),
      ...handedIn("class/2-9 - Al Roe - Feb 3, 2026 900 AM", NO_NEGATIVES),
      ...handedIn("class/2-9 - Al Roe - Feb 5, 2026 900 AM", RIGHT),
      ...handedIn("late/3-9 - Bo Poe - Feb 6, 2026 900 AM", RIGHT),
    });
    await at.grade("--due", "2026-02-04 UTC", "--late", "10");
    at.decide("Jane Doe,extension,,1 day,agreed");
    await gradeLate(at);

    expect(at.scores()).toEqual({ "Al Roe_2": 90, "Bo Poe_3": 80, "Jane Doe_1": 100 });
    expect(await gradeLate(at, "--late", "firm")).toMatchObject(refusal("have changed for Al Roe_2"));
  });

  it("compares the new work with theirs, and a team's once", async () => {
    const code = `${RIGHT}${"for (let i = 0; i < 2; i++) if (i > n && [i, n].length === 3) throw new Error(i);\n".repeat(3)}
      class Box { constructor(a) { this.a = a ?? {}; } get size() { while (!this.a) this.a = -1; return typeof this.a; } }`;
    const team = (folder, ...members) => ({
      ...handedIn(`${folder}/submission_1`, code),
      [`${folder}/submission_metadata.yml`]: `submission_1:\n  :submitters:\n${members.map((one) => `  - :email: ${one}\n`).join("")}`,
    });
    const at = desk(assignment, { ...team("class", "a", "b"), ...team("late", "c", "d") });
    const leads = () =>
      at.report().similar.flatMap(({ left, right, rightSources }) => (rightSources ? [] : left + right));
    await at.grade();
    expect(leads()).toEqual([]);

    await gradeLate(at);
    expect(leads()).toEqual(["ac"]);
  });

  it("keeps no second result for a student whose id has changed", async () => {
    const at = desk(assignment, {
      "class/doe_1_70_main.js": RIGHT,
      "class/team_101_2_71_main.js": RIGHT,
      "roster.csv": ROSTER,
    });
    await at.grade();
    renameSync(at.path("class/doe_1_70_main.js"), at.path("class/smith_1_70_main.js"));
    await at.grade("--roster", "roster.csv");

    expect(Object.keys(at.scores())).toEqual(["moe_4", "poe_3", "smith_1", "team_101_2"]);
  });
});

describe("one report", () => {
  it.each([
    ["rubric", "assignment.json", (text) => text.replace('"points":60', '"points":50')],
    ["goldens", "hidden/positive.golden", (text) => text.replace("848484", "1")],
  ])("never mixes marks from before and after the %s changed", async (_, file, change) => {
    const own = await unsearchedDoubling();
    const at = desk(own, CLASS);
    await at.grade();
    const before = at.read("out/report.json");
    writeFileSync(join(own, file), change(readFileSync(join(own, file), "utf8")));

    expect(await gradeLate(at)).toMatchObject(refusal("earlier marks of doe and roe"));
    expect(await at.grade("--only", "doe")).toMatchObject(refusal("Leave out --only"));
    expect(await at.grade("--only", "doe", "--dry-run")).toMatchObject({ exitCode: 0 });
    expect(at.read("out/report.json")).toBe(before);
    expect(await at.grade()).toMatchObject({ exitCode: 0 });
    expect(await gradeLate(at)).toMatchObject({ exitCode: 0 });
  });
});
