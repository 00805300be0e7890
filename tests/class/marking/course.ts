import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { builtOnce } from "../../built-once.ts";
import { desk, doublingAssignment, NO_NEGATIVES, ONE_SLIP, RIGHT } from "../../commands/doubling.ts";
import { gradehound } from "../../gradehound.ts";
import { served } from "./served.ts";

export const HOSTILE = '<img src=x onerror="document.title=1"></script>';

const MANUAL = [
  { id: "style", title: "Style", points: 10 },
  { id: "design", title: "Design", points: 10 },
];

const ROSTER = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Doubling (77)",
  "Points Possible,,,,,120",
  ...["Doe, Jane", "Loe, Lee", "Moe, Mary", "Poe, Pat", "Roe, Richard", "Zoe, Sam"].map(
    (name, i) => `"${name}",${4021 + i},,${name.slice(0, 3).toLowerCase()}1,S1,`,
  ),
].join("\n");

export const [DOE, LOE, MOE, POE, ROE, ZOE] = ["doejane", "loelee", "moemary", "poepat", "roerichard", "zoesam"].map(
  (name, i) => `${name}_${4021 + i}`,
);

/** A made-up Canvas class. Loe is late, Moe has two versions, Poe is a near miss, and Zoe handed in nothing. */
const FILES = {
  [`class/${DOE}_901_main.js`]: `// Jane Doe\n${RIGHT}`,
  [`class/${DOE}_902_README.txt`]: `By Doe, Jane.\n${HOSTILE}`,
  [`class/${DOE}_903_notes.md`]: "Doubling is adding twice.",
  "class/loelee_LATE_4022_904_main.js": RIGHT,
  "class/loelee_LATE_4022_905_README.txt": "Sorry.",
  [`class/${MOE}_906_main.js`]: RIGHT,
  [`class/${MOE}_907_main (1).js`]: NO_NEGATIVES,
  [`class/${MOE}_908_README.txt`]: "Two tries.",
  [`class/${POE}_909_main.js`]: ONE_SLIP,
  [`class/${POE}_910_README.txt`]: "Nearly.",
  [`class/${ROE}_911_main.js`]: RIGHT,
  [`class/${ROE}_912_README.txt`]: "Done.",
  "gradebook.csv": ROSTER,
};

export async function gradedCourse() {
  const assignment = await doublingAssignment(MANUAL, { generatedCases: false });
  const course = desk(assignment, FILES);
  const grade = async () => {
    expect(await course.grade("--roster", "gradebook.csv", "--late", "firm")).toMatchObject({ exitCode: 0 });
    return course.path("out");
  };
  await builtOnce(FILES, grade, course.path("out"));
  const cwd = course.path();
  const run = (command, ...args) => gradehound([command, assignment, ...args, "--out", "out"], { cwd });
  return {
    ...course,
    run,
    table: (path) => parse(course.read(path), { bom: true, columns: true }),
    serve: (name) => served(assignment, cwd, "out", name),
  };
}
