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
])("masks %j", (student, text, masked) => {
  expect(shown(student, text)).toBe(masked);
});
