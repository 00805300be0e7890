import { expect, it } from "vitest";
import { hiddenNames } from "../../../harness/class/marking/hidden-names.ts";
import { submissionReport } from "../../views/reports.ts";

function shown(student, text, mate = { name: "Bob Ray" }) {
  const work = submissionReport({ id: "a", student, team: "A" });
  const names = hiddenNames([work, submissionReport({ id: "b", student: mate, team: "A" })]);
  const masked = names.mask(text, work);
  expect(names.unmask(masked)).toBe(text);
  return masked.replace(/\[name \w+\]/g, "*");
}

it.each([
  [{ name: "Zoë O'Brien" }, "// Zoe O’Brien in OBrien-Zoë.md", "// * in *.md"],
  [{ name: "Doe, Jane" }, "Jane M. Doe and Bob Ray", "* and *"],
  [{ name: "doejane" }, "@author Jane Doe", "@author *"],
  [{ name: "Max Long", login: "mlong7" }, "long n = Math.max(a, b); // mlong7", "long n = Math.max(a, b); // *"],
  [{ name: "Doe, Jane" }, "JaneDoeProj4/src/Main.java", "*Proj4/src/Main.java"],
  [{ name: "Doe, Jane" }, "package JaneDoeProj4;", "package *Proj4;"],
  [{ name: "Doe, Jane" }, "The files were taken from doe_proj4.zip.", "The files were taken from *_proj4.zip."],
  [{ name: "Doe, Jane" }, "The work was found in jdoe/, which does.", "The work was found in */, which does."],
  [{ name: "Ana Sorensen" }, "sorensenproj4/Main.java analyses", "*4/Main.java analyses"],
  [{ name: "doejane" }, "Doe_Proj4.zip and DoeJaneLab", "*_Proj4.zip and *Lab"],
  [{ name: "Al Go" }, "// an algorithm, by Al Go", "// an algorithm, by *"],
  [{ name: "liwei" }, "li_proj4.zip is a list", "*_proj4.zip is a list"],
  [{ name: "ramanshahpriya" }, "Shah_proj4.zip, by a man called Priya Raman-Shah", "*_proj4.zip, by a man called *"],
  [{ name: "nunezjose" }, "// Author: José Núñez, nunez@example.test", "// Author: *@example.test"],
  [{ name: "obrienmary" }, "Mary O'Brien", "*"],
  [{ name: "Alexander Matthews" }, "A.java and the B.java", "A.java and the B.java"],
])("masks %j", (student, text, masked) => {
  expect(shown(student, text)).toBe(masked);
});
