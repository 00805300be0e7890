import { describe, expect, it } from "vitest";
import { checkHeaders } from "../../harness/grading/header-checks.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { filesOf, gradeEach, lostItems } from "./grading.ts";

const assignment = loadAssignment("squirrel");
const asComments = (lines) => lines.map((line) => `//${line}\n`).join("");

/** For a file with these comments above its code and inside it. */
function lackingIn(above, inside = [], first = "") {
  const text = `${first}${asComments(above)}class Squirrel {\n${asComments(inside)}}`;
  const outlines = [{ file: "Squirrel.java", comments: [...above, ...inside] }];
  const source = { language: "java", outlines, documents: {} };
  return checkHeaders(assignment, source, [{ path: "Squirrel.java", text }]).flatMap((finding) =>
    finding.kind === "wrong" ? finding.groups : [],
  );
}
const lacking = (...comments) => lackingIn(comments);

describe("a header", () => {
  it.each([
    "12/28/2026",
    "28.12.26",
    "2026-12-28",
    "20261228",
    "4/27",
    "Nov. 20th '26",
    "31st of December",
    "April twelfth",
    "3 März",
    "5 de abril",
    "2026年4月5日",
    "4 27 26",
    "10-20",
    "27.4.",
    "27APR26",
    "Spring 2026",
    "2026. 4. 27.",
  ])("may spell its date as %s", (date) => {
    expect(lacking(`Jane Doe, ${date}`)).toEqual([]);
  });

  it.each([
    "Jane Doe",
    "jane",
    "@author jdoe",
    "Name: May",
    "Name: AB123456",
    "Name: jd123",
    "李",
    "CS160 - Jane Doe",
    "this is the work of jane",
  ])("may give its name as %s", (name) => {
    expect(lacking(name, "Date: 4/27/26")).toEqual([]);
  });

  it("is not made of the starter's comments, or of labels", () => {
    expect(lacking(" Name:", " Date:")).toEqual(["header-name", "header-date"]);
    expect(lacking(" Name:", " Date: April 27, 2026")).toEqual(["header-name"]);
    expect(lacking("Jane Doe", "step 1 of 3")).toEqual(["header-date"]);
  });

  it.each([
    [
      ["Name:", "Date:", "CS160"],
      ["STEP 1", "Move Left"],
    ],
    [["Name: ______", "Date: ______", "Squirrel.java", "CS 160, Programming Assignment 9"], []],
    [["Name: <your name here>", "Date:"], []],
    [["Name:", "Date:", "Runs from the closest terrier."], []],
    [["@author"], []],
    [["Squirrel.java"], []],
    [[], ["move by one square", "name of the move", "Find Closest"]],
  ])("has no name and no date in %j above the code and %j inside it", (above, inside) => {
    expect(lackingIn(above, inside)).toEqual(["header-name", "header-date"]);
  });

  it.each([
    [["Name:", "Jane Doe", "Date:", "4/27"], []],
    [["Name:", "Date:", "jane doe, 4/27/26"], []],
    [["Name:", "Date:", "Squirrel for CS160 by Jane Doe 4/27/26"], []],
    [
      ["Name:", "Date:"],
      ["Name: Jane Doe", "Date: 4/27"],
    ],
    [[], ["Written by jane on 4/27"]],
    [[], ["Jane Doe", "April 27"]],
  ])("has both in %j above the code and %j inside it", (above, inside) => {
    expect(lackingIn(above, inside)).toEqual([]);
  });

  it.each(["import java.util.*;\n", 'import {\n  a,\n} from "./a"\n', '"use strict";\nconst a = require("./a");\n'])(
    "may follow %j",
    (first) => {
      expect(lackingIn(["Jane Doe", "Date: 4/27"], [], first)).not.toContain("header-name");
    },
  );

  it.each(["10-20 turns", "takes 10-20 turns", "1/2 of the field", "0.5", "2000 steps", "3 separate cases"])(
    "has no date in %s",
    (text) => {
      expect(lacking("Jane Doe", text)).toEqual(["header-date"]);
      expect(lackingIn(["Jane Doe"], [text])).toEqual(["header-date"]);
    },
  );

  it("is read from the syntax tree, so a string is no comment", async () => {
    const inString = (language, file, field) => {
      const files = filesOf(`reference/squirrel/${language}`);
      return {
        ...files,
        [file]: files[file].replace(/^.*/, "").replace(/\}\s*$/, `${field} = "// Jane Doe, 2026-12-28"; }`),
      };
    };
    const reports = await gradeEach("squirrel", {
      java: inString("java", "Animal.java", "String s"),
      script: inString("typescript", "Animal.ts", "s"),
    });

    expect(Object.values(reports).map(lostItems)).toEqual([["header"], ["header"]]);
  });
});
