import { describe, expect, it } from "vitest";
import { loadAssignment } from "../../harness/assignment/load.ts";
import { checkPaperwork } from "../../harness/judge/paperwork.ts";
import { filesOf, gradeEach, lostItems } from "../grading.ts";

const assignment = loadAssignment("squirrel");
const lacking = (...comments) =>
  checkPaperwork(assignment, { language: "java", outlines: [{ comments }], documents: {} }).flatMap((finding) =>
    finding.kind === "wrong" ? finding.groups : [],
  );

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
  ])("may spell its date as %s", (date) => {
    expect(lacking(`Jane Doe, ${date}`)).toEqual([]);
  });

  it.each(["Jane Doe", "@author jdoe", "Name: May", "李"])("may give its name as %s", (name) => {
    expect(lacking(name, "Date: 4/27/26")).toEqual([]);
  });

  it("is not made of the starter's comments, or of labels", () => {
    expect(lacking(" Name:", " Date:")).toEqual(["header-name", "header-date"]);
    expect(lacking(" Name:", " Date: April 27, 2026")).toEqual(["header-name"]);
    expect(lacking("Jane Doe", "step 1 of 3")).toEqual(["header-date"]);
  });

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
