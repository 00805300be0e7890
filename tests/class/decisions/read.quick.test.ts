import { utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readDecisions } from "../../../harness/class/decisions/read.ts";
import { studentFinder } from "../../../harness/class/decisions/students.ts";
import { folderWith } from "../../gradehound.ts";
import { rubric } from "../../views/reports.ts";

const HEADER = "student,decision,item,value,reason\n";
const findStudent = studentFinder([
  { id: "doe-1", student: { name: "Jane Doe", lmsId: "00417" } },
  { id: "doe-2", student: { name: "Jane Doe", email: "jd@example.edu" } },
  { id: "pérez", student: { name: "José Pérez", login: "jp77" } },
]);
function readIn(folder) {
  const decisionsFor = readDecisions(folder, { rubric, findStudent });
  return Object.fromEntries(
    ["doe-1", "doe-2", "pérez"].map((id) => [id, decisionsFor(id)]).filter(([, own]) => own.length),
  );
}
const read = (files) => readIn(folderWith(files));

describe("decision files", () => {
  it.each([
    ["plainly", `${HEADER}pérez,mark,moves,7.5,"Close, but off by one"\n`],
    [
      "with semicolons and a decimal comma",
      "\ufeffstudent;decision;item;value;reason\r\npérez;mark;moves;7,5;Close, but off by one",
    ],
    ["with tabs", "student\tdecision\titem\tvalue\treason\npérez\tmark\tmoves\t7.50\tClose, but off by one\n"],
    [
      "with a title and empty rows",
      `Lab 1,,,,\n,,,,\n${HEADER},,,,\n Pérez , Mark ,Moving,7.5,"Close, but off by one"\n,,,,\n`,
    ],
    [
      "with other columns",
      'Reason,By,Value,Item,Decision,Student\n"Close, but off by one",TA,7.5,moves,mark,josé pérez\n',
    ],
  ])("are read when saved %s", (_, text) => {
    expect(read({ "a.csv": text })).toMatchObject({
      pérez: [{ kind: "item-mark", item: "moves", mark: 7.5, reason: "Close, but off by one" }],
    });
  });

  it("find a student by email, by login, or by an LMS id that lost its zeros", () => {
    const decisions = read({ "a.csv": `${HEADER}417,release,,,ok\nJD@example.edu,release,,,ok\nJP77,release,,,ok\n` });

    expect(Object.keys(decisions)).toEqual(["doe-1", "doe-2", "pérez"]);
  });

  it("are joined, count a repeated row once, and leave editors' files aside", () => {
    const decisions = read({
      "a.csv": `${HEADER}doe-1,mark,display,5,seen\n`,
      "b.CSV": `${HEADER}doe-1,mark,display,5,seen too\ndoe-1,mark,moves,30,agreed\n`,
      "~$a.csv": "\0",
      "empty.csv": "",
    });

    expect(decisions["doe-1"].map(({ row }) => row)).toEqual(["a.csv:2", "b.CSV:3"]);
  });

  it.each([
    ["nobody,release,,,x", '"nobody" matches nobody'],
    ["Jane Doe,release,,,x", "could be doe-1 or doe-2"],
    ["doe-1,mark,,80,", "the reason is missing"],
    ["doe-1,bonus,,5,x", 'no decision "bonus"'],
    ["doe-1,mark,,-5,x", "not a mark"],
    ["doe-1,mark,,85%,x", "not a mark"],
    ["doe-1,mark,,,x", "not a mark"],
    ["doe-1,mark,,850,x", "more than the 105"],
    ["doe-1,mark,moves,41,x", "more than the 40"],
    ["doe-1,mark,style,4,x", "The items are finds, moves, display"],
    ["doe-1,mark,moves,7,5,x", "more cells than the header"],
    ["doe-1,adjust,,five,x", "not an adjustment"],
    ["doe-1,adjust,,-500,x", "more than the 105"],
    ["doe-1,adjust,,-5,", "the reason is missing"],
    ["doe-1,comment,README:1,Good,x", "Its text is the reason"],
    ["doe-1,deduction,display/late,1,x", 'write "deduct"'],
    [",deduction,late,1,x", "as in style/indent"],
    ["doe-1,deduct,display/late,1,", 'belong in the "deduction" row'],
    ["doe-1,constructor,,,x", 'no decision "constructor"'],
    ["doe-1,release,,no,x", "a release has no value"],
    ["doe-1,extension,,2,x", '"2 days"'],
    ["doe-1,submitted,,2026-02-04,x", "needs a time of day"],
  ])("refuse the row %s", (row, cause) => {
    const attempt = () => read({ "a.csv": `${HEADER}${row}\n` });

    expect(attempt).toThrow("a.csv:2: ");
    expect(attempt).toThrow(cause);
  });

  it("name every bad row at once", () => {
    expect(() => read({ "a.csv": `${HEADER}x,release,,,r\ny,release,,,r\n` })).toThrow(/a\.csv:2.*\n.*a\.csv:3/);
  });

  it("are never passed over for lack of a header, or for being a workbook", () => {
    expect(() => read({ "a.csv": "doe-1,release,,,x\n" })).toThrow("the header is missing");
    expect(() => read({ "ta.xlsx": "PK" })).toThrow("Save this as ta.csv");
  });

  it.each(["notes.txt", "week2/ta.csv", "decisions", "fixed/other/main.js"])(
    "stop at %s, which is not read",
    (name) => {
      const files = { "a.csv": `${HEADER}doe-1,files,,fixed/doe,x\n`, "fixed/doe/data.csv": "1,2", ".DS_Store": "" };

      expect(Object.keys(read(files))).toEqual(["doe-1"]);
      expect(() => read({ ...files, [name]: "doe-2,release,,,x" })).toThrow(`${name}: this is not read`);
    },
  );

  it("stop at a workbook that is newer than its CSV", () => {
    const folder = folderWith({ "ta.xlsx": "PK", "ta.csv": HEADER });
    utimesSync(join(folder, "ta.xlsx"), 2000, 2000);
    expect(readIn(folder)).toEqual({});

    utimesSync(join(folder, "ta.csv"), 1000, 1000);
    expect(() => readIn(folder)).toThrow("ta.xlsx: this is newer than ta.csv");
  });

  it("are optional", () => {
    expect(readIn(join(folderWith({}), "decisions"))).toEqual({});
  });
});
