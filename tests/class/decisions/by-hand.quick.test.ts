import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDecisions } from "../../../harness/class/decisions/read.ts";
import { studentFinder } from "../../../harness/class/decisions/students.ts";
import { decide } from "../../../harness/class/results/decided.ts";
import { forStudent } from "../../../harness/grading/report/for-student.ts";
import { folderWith } from "../../gradehound.ts";
import { rubric as automatic, submissionReport } from "../../views/reports.ts";

const rubric = { ...automatic, manual: [{ id: "style", title: "Style", points: 10 }] };
const findStudent = studentFinder([{ id: "doe", student: {} }]);
const TIDY = "doe,mark,style,10";
const LONG = ",deduction,style/long,3,Too long";

/** Takes each marker's rows. The work has 80 automatic marks. */
function marked(files, facts = {}) {
  const sheets = Object.entries(files).map(([name, rows]) => [
    `${name}.csv`,
    ["student,decision,item,value,reason,overrules,round", ...rows].join("\n"),
  ]);
  const decisions = readDecisions(folderWith(Object.fromEntries(sheets)), { rubric, findStudent })("doe");
  return decide(submissionReport(facts), decisions, { rubric }, undefined);
}
const outcome = (files, facts) => marked(files, facts).score ?? "held";

describe("marks by hand", () => {
  it.each([
    ["full marks, with no reason", [TIDY], 90],
    ["a deduction", [LONG, "doe,deduct,Style/Long"], 87],
    ["a deduction that is written with its sign", [",deduction,style/long,-3,Too long", "doe,deduct,style/long"], 87],
    [
      "no less than 0 for an item",
      [LONG, ",deduction,style/all,9,No", "doe,deduct,style/long", "doe,deduct,style/all"],
      80,
    ],
    ["several adjustments", [TIDY, "doe,adjust,,-5,Name", "doe,adjust,,+2,Bonus"], 87],
    ["an adjustment of one item, up to its points", [TIDY, "doe,adjust,moves,30,Appeal"], 110],
    ["no less than 0 in all", [TIDY, "doe,adjust,,-100,Copied"], 0],
  ])("give %s", (_, rows, score) => {
    expect(outcome({ ana: rows })).toBe(score);
  });

  it("distinguish work that only awaits them from work held for another reason", () => {
    expect(marked({})).toMatchObject({ status: "held", score: null, awaitsMarking: true });
    expect(marked({}, { status: "held", reasons: ["No README."] }).awaitsMarking).toBeUndefined();
  });

  it("accept a near miss, give nothing twice, and hold the work if it is lost", () => {
    const near = { nearMiss: { score: 100, changes: [{ file: "A.java", line: 3, from: "<", to: "<=" }] } };
    const rows = [TIDY, "doe,accept,,5,One slip"];

    expect(outcome({ ana: rows }, near)).toBe(105);
    expect(outcome({ ana: [...rows, "doe,mark,moves,30,Close"] }, near)).toBe(105);
    expect(outcome({ ana: [TIDY, "doe,accept,,50,One slip"] }, near)).toBe(90);
    expect(outcome({ ana: rows })).toBe("held");
    expect(JSON.stringify(forStudent({}, marked({ ana: rows }, near)))).not.toContain("<=");
  });

  it("flag a comment on a line that the work lacks, and still deliver it", () => {
    const sources = [{ path: "src/A.java", text: "class A {\n}\n" }];
    const result = marked({ ana: [TIDY, "doe,comment,a.java:2,,Good", "doe,comment,A.java:9,,Where?"] }, { sources });

    expect(result.comments.map(({ text }) => text)).toEqual(["Good", "Where?"]);
    expect(result.flags).toEqual([expect.stringContaining("ana.csv:4 (comment on A.java:9) is shown apart")]);
  });
});

describe("several markers", () => {
  const [six, nine] = ["doe,mark,style,6,Untidy", "doe,mark,style,9,Nearly"];

  it.each([
    ["two marks for one item", { ana: [six], ben: [nine] }],
    ["a final mark and an item's", { ana: [six], ben: ["doe,mark,,50,Oral"] }],
    ["a mark and a deduction", { ana: [TIDY], ben: [LONG, "doe,deduct,style/long"] }],
    ["two meanings of a deduction", { ana: [LONG, "doe,deduct,style/long"], ben: [",deduction,style/long,1,Long"] }],
    ["a deduction that nobody made", { ana: ["doe,deduct,style/lnog"] }],
    ["rows that overrule each other", { ana: [`${six},ben`], ben: [`${nine},ana`] }],
    ["a row that overrules somebody else", { ana: [`${six},cy`], ben: [nine] }],
  ])("hold a student over %s", (_, files) => {
    const result = marked(files);

    expect(result).toMatchObject({ status: "held", score: null, flags: [expect.stringMatching(/(ana|ben)\.csv:\d/)] });
    expect(result.awaitsMarking).toBeUndefined();
  });

  it.each([
    ["a mark", { ana: [`${six},Ben.csv`], ben: [nine] }, 86],
    ["in a later round", { ana: [`${six},ben`], ben: [`${nine},ana,2`] }, 89],
    ["the items, by a final mark", { ana: [six], ben: ["doe,mark,,50,Oral,ana"] }, 50],
    ["an adjustment, with none", { ana: [TIDY, "doe,adjust,,-5,Name"], ben: ["doe,adjust,,none,Name,ana"] }, 90],
    ["a deduction's points", { ana: [LONG, "doe,deduct,style/long"], ben: [",deduction,style/long,1,Long,ana"] }, 89],
    ["only what the row is about", { ana: [six, "doe,adjust,,-5,Name"], ben: [`${nine},ana`] }, 84],
  ])("overrule %s", (_, files, score) => {
    expect(outcome(files)).toBe(score);
  });

  it("give the same mark in whatever order the rows stand", () => {
    const pool = [LONG, "doe,deduct,style/long", six, `${nine},ana`, "doe,adjust,,-99,A", "doe,adjust,,7,B", TIDY];
    const orders = fc
      .subarray(pool)
      .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })));
    fc.assert(
      fc.property(orders, ([rows, shuffled]) => outcome({ ana: rows }) === outcome({ ana: shuffled })),
      { seed: 14, numRuns: 60 },
    );
  });
});
