import { expect, it } from "vitest";
import { readClass } from "../../harness/lms/download/class.ts";
import { feedbackZip } from "../../harness/lms/feedback-zip.ts";
import { fill } from "../../harness/lms/gradebook/fill.ts";
import { matchAll } from "../../harness/lms/gradebook/match.ts";
import { readGradebook } from "../../harness/lms/gradebook/read.ts";
import { describeRemarks } from "../../harness/lms/gradebook/summary.ts";
import { CAT, fileWith, pets, zip } from "../intake/fixtures.ts";

const gradebook = readGradebook(fileWith("grades.csv", "Student,ID,Section,Lab (1)\nPoe,4025,A,\nMoe,4026,A,\n"));
const target = { gradebook, column: gradebook.columns.at(-1), scale: { maximum: 10, decimalMark: "." } };
const adjustedBy = (kind) => ({ adjusted: { rawScore: 10, adjustments: [{ kind, points: -1 }] } });

/** `changes` are to the reports, by the students' ids in Canvas. */
async function exported(names, changes = {}) {
  const download = fileWith("download.zip", await zip(Object.fromEntries(names.map((name) => [name, CAT]))));
  const reports = (await readClass(download, pets)).map(({ id, student }) => ({
    ...{ id, student, status: "graded", score: 9, maxScore: 10, reasons: [] },
    ...changes[student.lmsId],
  }));
  const filling = fill(target, matchAll(reports, gradebook), () => "");
  const { bytes, leftOut } = await feedbackZip(gradebook, filling.delivered, () => ({ text: "", page: "" }), reports);
  const causes = leftOut.map(({ person, cause }) => `${person.id}: ${cause}`);
  return { hasZip: bytes !== undefined, causes, remarks: describeRemarks(target, filling).join("\n") };
}

it.each([
  ["two students handed in one file", ["poe_4025_7_Cat.java", "moe_4026_7_Cat.java"], {}, 2],
  [
    "the team mate is held",
    ["poe_4025_7_Cat.java", "moe_4026_7_Cat.java"],
    { 4026: { status: "held", score: null } },
    1,
  ],
  ["a group's uploader has a mark of their own", ["redteam_4025_7_Cat.java"], { 4025: adjustedBy("changed-mark") }, 1],
])("writes no feedback that Canvas would post to a whole group, where %s", async (_, names, changes, count) => {
  const { hasZip, causes } = await exported(names, changes);

  expect([hasZip, causes]).toEqual([false, Array(count).fill(expect.stringContaining("the whole group"))]);
});

it("writes feedback with a changed mark for a student who worked alone", async () => {
  const { hasZip, causes } = await exported(["poe_4025_7_Cat.java"], { 4025: adjustedBy("changed-mark") });

  expect([hasZip, causes]).toEqual([true, []]);
});

it("lists a student under whose file's name the feedback would not open", async () => {
  expect((await exported(["poe_4025_7_work.tar.gz"])).causes).toEqual([
    expect.stringMatching(/^4025: .*would not open/),
  ]);
});

it("says that Canvas takes its own late penalty too, only where a mark has one", async () => {
  const remarksWith = async (kind) => (await exported(["poe_4025_7_Cat.java"], { 4025: adjustedBy(kind) })).remarks;

  expect(await remarksWith("late-penalty")).toContain("late policy in Canvas");
  expect(await remarksWith("changed-mark")).not.toContain("late policy");
});
