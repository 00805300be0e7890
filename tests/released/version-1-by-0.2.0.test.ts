import { cpSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { rewrite } from "../authoring/folders.ts";
import { marker, served } from "../class/marking/served.ts";
import { folderWith } from "../gradehound.ts";
import { filesIn } from "../handout/kits.ts";
import { hasJars } from "../unit-tests/projects.ts";
import { storedIn } from "./stored.ts";

const stored = () => storedIn("version-1-by-0.2.0");

const MARKS = { doejane_4021: 108, moemary_4024: 90.5, poepat_4023: 87, roerichard_4022: 105 };
const FILLED = [
  '"Doe, Jane",4021,,jdoe,S1,108',
  '"Roe, Richard",4022,,rroe,S1,105',
  '"Poe, Pat",4023,,ppoe,S1,87',
  '"Moe, Mary",4024,,mmoe,S1,90.5',
];

async function expectExport({ run, read }) {
  expect(await run("export", "stack", "gradebook.csv", "--out", "results")).toMatchObject({ exitCode: 0 });
  expect(read("gradebook-filled.csv").trim().split("\n").slice(2)).toEqual(FILLED);
  expect(read("results/feedback/doejane_4021.txt")).toMatch(/Name your constants.*Why a RangeError\?/s);
  expect(read("results/feedback/roerichard_4022.txt")).toMatch(/One sign was wrong.*line 15 of stack\.ts/s);
  expect(read("results/feedback/poepat_4023.txt")).toMatch(/Only one name is unclear.*counts one item too many/s);
}

describe("what 0.2.0 stored", () => {
  it("exports two markers' decisions, a near miss and kept times, with no download", async () => {
    const course = stored();
    rmSync(join(course.cwd, "download"), { recursive: true });

    await expectExport(course);
  });

  it("regrades to the same marks, flags nobody, and exports again", async () => {
    const course = stored();

    const { exitCode, stdout } = await course.run("grade", "stack", "download", "--out", "results");

    expect(exitCode).toBe(0);
    expect(stdout).toContain("No marks moved since the last report.");
    expect(stdout).toContain("Times of submission: times.csv.");
    expect(course.marks()).toEqual(MARKS);
    expect(course.submissions().flatMap(({ flags }) => flags ?? [])).toEqual([]);
    await expectExport(course);
  });

  it("regrades one student and keeps the others", async () => {
    const { run, marks } = stored();

    const result = await run("grade", "stack", "download", "--out", "results", "--only", "poepat_4023");

    expect(result).toMatchObject({ exitCode: 0 });
    expect(marks()).toEqual(MARKS);
  });

  it("opens for marking, where a marker goes on with their file", async () => {
    const { cwd, run, marks } = stored();
    const ana = marker(await served("stack", cwd, "results", "ana"));

    expect((await ana.ask("poepat_4023")).opened.work.score).toBe(87);
    await ana.decide("poepat_4023", "adjust,,-2,Oral");
    await run("export", "stack", "--out", "results");

    expect(marks()).toEqual({ ...MARKS, poepat_4023: 85 });
  });

  it("verifies its vitest and jest assignment, and writes a kit with its data, from the goldens that it has", async () => {
    const { cwd, run } = stored();

    expect(await run("verify", "stack")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("4 passed") });
    expect(await run("kit", "stack", "kit")).toMatchObject({ exitCode: 0 });
    expect(Object.keys(filesIn(join(cwd, "kit")))).toContainEqual(expect.stringMatching(/data\/numbers\.txt$/));
  });

  it("gives no marks where the solution fails a test that it recorded", async () => {
    const { cwd, run, marks } = stored();
    rewrite(cwd, "stack/reference/typescript/stack.ts", (text) => text.replace("RangeError", "Error"));

    expect(await run("grade", "stack", "download", "--out", "results")).toMatchObject({
      exitCode: 3,
      stdout: expect.stringContaining("The solution no longer passes"),
    });
    expect(marks().doejane_4021).toBe("error");
  });

  it.runIf(hasJars)("grades its JUnit assignment with the goldens that it has", async () => {
    const { cwd, read, run } = stored();
    for (const jar of JSON.parse(read("basket/assignment.json")).libraries)
      cpSync(join("/usr/share/java", basename(jar)), join(cwd, "basket", jar), { dereference: true });
    const right = read("basket/reference/java/shop/Basket.java");
    const works = folderWith({ "right/Basket.java": right, "slip/Basket.java": right.replace("+=", "=") });

    expect(await run("grade", "basket", works, "--out", "basket-results")).toMatchObject({ exitCode: 0 });
    expect(JSON.parse(read("basket-results/report.json")).submissions).toMatchObject([{ score: 100 }, { score: 60 }]);
  });
});
