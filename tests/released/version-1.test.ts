import { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { storedIn } from "./stored.ts";

const stored = () => storedIn("version-1");

const MARKS = { doejane_4021: 100, loelee_4025: 0, moemary_4024: "held", poepat_4023: 100, roerichard_4022: 90 };
const FILLED = [
  '"Doe, Jane",4021,,jdoe,S1,100',
  '"Roe, Richard",4022,,rroe,S1,90',
  '"Poe, Pat",4023,,ppoe,S1,100',
  '"Moe, Mary",4024,,mmoe,S1,',
  '"Loe, Lee",4025,,lloe,S1,0',
];

describe("what version 1 stored", () => {
  it("exports its results as they are", async () => {
    const { run, read } = stored();

    expect(await run("export", "summary", "gradebook.csv", "--out", "results")).toMatchObject({ exitCode: 0 });
    expect(read("gradebook-filled.csv").trim().split("\n").slice(2)).toEqual(FILLED);
    expect(read("gradebook-filled-feedback.csv")).toContain("The overflow was mended in the lab");
  });

  it("regrades with its decisions, policy and roster, and exports again", async () => {
    const { run, read, marks } = stored();

    const { exitCode, stdout } = await run("grade", "summary", "download", "--out", "results");

    expect(exitCode).toBe(0);
    expect(stdout).toContain("No marks moved since the last report.");
    expect(stdout).toContain("Roster: gradebook.csv.");
    expect(marks()).toEqual(MARKS);
    expect(read("results/feedback/roerichard_4022.txt")).toContain("Your sum wraps round");
    expect(JSON.parse(read("results/report.json")).submissions.flatMap((s) => s.flags ?? [])).toEqual([]);
    expect(await run("export", "summary", "gradebook.csv", "--out", "results")).toMatchObject({ exitCode: 0 });
    expect(read("gradebook-filled.csv").trim().split("\n").slice(2)).toEqual(FILLED);
  });

  it("regrades one student and keeps the others", async () => {
    const { run, marks } = stored();

    const result = await run("grade", "summary", "download", "--out", "results", "--only", "poepat_4023");

    expect(result).toMatchObject({ exitCode: 0 });
    expect(marks()).toEqual(MARKS);
  });

  it("takes new decisions, and the loss of its old ones, with no download", async () => {
    const { cwd, run, marks, read } = stored();
    rmSync(join(cwd, "download"), { recursive: true });
    const before = JSON.parse(read("results/report.json")).submissions;
    const rows = "student,decision,item,value,reason\ndoejane_4021,adjust,,-5,Oral\nmoemary_4024,release,,,Agreed\n";
    writeFileSync(join(cwd, "results/decisions/decisions.csv"), rows);

    expect(await run("export", "summary", "gradebook.csv", "--out", "results")).toMatchObject({ exitCode: 0 });
    expect(marks()).toEqual({
      doejane_4021: 95,
      loelee_4025: "held",
      moemary_4024: 100,
      poepat_4023: "held",
      roerichard_4022: 80,
    });
    const after = JSON.parse(read("results/report.json")).submissions;
    expect(after).toMatchObject(before.map(({ status, reasons, score, adjusted, decisions, ...found }) => found));
    expect([after[1].reasons, after[3].reasons]).toEqual([
      ["Nothing was handed in."],
      ["The platform marks this work as late."],
    ]);
    expect(read("results/.gradehound/roster.csv")).toContain("Doe, Jane");
  });

  it("exports from its history only the marks that no later decision touches", async () => {
    const { cwd, run, read } = stored();
    const [earlier] = readdirSync(join(cwd, "results/history"));
    await run("export", "summary", "gradebook.csv", "--out", `results/history/${earlier}`);

    expect(read("gradebook-filled.csv")).toContain('jdoe,S1,100\n"Roe, Richard",4022,,rroe,S1,\n');
  });

  it("keeps its results through a late batch, and applies a new decision to them", async () => {
    const { cwd, run, marks } = stored();
    cpSync(join(cwd, "download/doejane_4021_88731_Main.java"), join(cwd, "late/doejane_4021_88740_Main.java"));

    expect(await run("grade", "summary", "late", "--out", "results")).toMatchObject({ exitCode: 0 });
    expect(marks()).toEqual(MARKS);
    appendFileSync(join(cwd, "results/decisions/decisions.csv"), "moemary_4024,release,,,Agreed\n");
    await run("grade", "summary", "late", "--out", "results");
    expect(marks()).toEqual({ ...MARKS, moemary_4024: 100 });
  });

  it("verifies its small assignment with the goldens that it has", async () => {
    expect(await stored().run("verify", "summary")).toMatchObject({ exitCode: 0 });
  });

  it("verifies its copy of a plug-in assignment with the goldens that it has", async () => {
    const { cwd, run } = stored();
    await execa("tar", ["-xzf", "tree.tar.gz"], { cwd });

    const { exitCode, stdout } = await run("verify", "tree");

    expect(stdout).toMatch(/tree: \d{2,} passed, 0 failed/);
    expect(exitCode).toBe(0);
  });
});
