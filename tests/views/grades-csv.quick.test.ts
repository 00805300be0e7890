import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { renderGrades } from "../../harness/views/grades-csv.ts";
import { submissionReport } from "./reports.ts";

const rowOf = (facts) =>
  parse(renderGrades({ submissions: [submissionReport(facts)] }), { bom: true, columns: true })[0];

describe("grades.csv", () => {
  it.each(["=1+1", "+1", "-1", "@A1", " =1", "＝1"])("keeps the name %j from becoming a formula", (name) => {
    expect(rowOf({ student: { name } }).name).toBe(`'${name}`);
  });

  it.each([
    ["\t=1", "' =1"],
    ["Jane\r\nDoe", "Jane  Doe"],
    ["Jane\x1b[2J\0\u202eDoe", "Jane<U+001B>[2J<U+0000><U+202E>Doe"],
  ])("has no control character for the name %j", (name, cell) => {
    expect(rowOf({ student: { name } }).name).toBe(cell);
  });

  it("keeps an item that is called like another column apart from it", () => {
    const items = [{ id: "score", title: "Score", score: 3, maxScore: 5, groups: [] }];

    expect(rowOf({ score: 80, items })).toMatchObject({ score: "80", "score (item)": "3" });
  });

  it("keeps a name whole, even for a spreadsheet that splits on semicolons", () => {
    const submissions = [submissionReport({ student: { name: "Zoë;=1" } })];

    expect(renderGrades({ submissions })).toContain('"Zoë;=1"');
  });

  it("shows the raw score and the penalty apart, as numbers", () => {
    const adjusted = { rawScore: 80, adjustments: [{ kind: "late-penalty", points: -10 }] };

    expect(rowOf({ score: 70, adjusted })).toMatchObject({
      score: "70",
      "raw score": "80",
      "late penalty": "-10",
      moves: "20",
    });
  });

  it("has no zero for work that was never run", () => {
    const row = rowOf({ status: "held", score: null, language: null, items: [], reasons: ["Damaged."] });

    expect(row).toMatchObject({ score: "", "raw score": "", "needs a person": "Damaged." });
  });
});
