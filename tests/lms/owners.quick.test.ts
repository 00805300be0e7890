import { describe, expect, it } from "vitest";
import { readClass } from "../../harness/lms/download/class.ts";
import { matchAll } from "../../harness/lms/gradebook/match.ts";
import { readGradebook } from "../../harness/lms/gradebook/read.ts";
import { CAT, fileWith, pets, zip } from "../intake/fixtures.ts";

const canvas = (...rows) => ["Student,ID,SIS Login ID,Section,Lab (1)", ...rows.map((row) => `${row},A,`)].join("\n");
const blackboard = (...names) => ["Username,Lab [Total Pts: 20 Score] |4", ...names].join("\n");
const brightspace = (...rows) => ["OrgDefinedId,First Name,Last Name,End-of-Line Indicator", ...rows].join("\n");
const TIME = "2026-02-04-13-20-05";

async function read(names, roster?) {
  const download = fileWith("download.zip", await zip(names.map((name) => [name, CAT])));
  const submissions = await readClass(download, pets, { roster, warn: () => {} });
  return submissions.filter(({ absent }) => !absent);
}

describe("a name that can be split in two ways", () => {
  it.each([
    [["team_101_4025_88735_Cat.java"], canvas("Poe,4025,"), ["4025"]],
    [["roe_12_88741_2026_Cat.java"], canvas("Roe,12,"), ["12"]],
    [["roeal_12_88741_2026_Cat.java"], canvas('"Roe, Al",12,', "Moe,88741,"), ["12"]],
    [["roe_12_88741_2026_Cat.java", "roe_12_88742_Dog.java"], canvas("Roe,12,"), ["12"]],
    [["team_101_4025_88735_Cat.java"], canvas("Poe,4025,", "Moe,101,"), ["ambiguous"]],
    [[`Lab_j_doe_attempt_${TIME}_Cat.java`], blackboard("j_doe"), ["j_doe"]],
    [[`Lab_j_doe_attempt_${TIME}_Cat.java`], blackboard("j_doe", "doe"), ["ambiguous"]],
    [["5-9 - Mary - Ann Roe - Feb 4, 2026 120 PM - Cat.java"], brightspace("1,Mary-Ann,Roe,#"), ["1"]],
    [
      ["5-9 - Mary - Ann Roe - Feb 4, 2026 120 PM - Cat.java"],
      brightspace("1,Mary-Ann,Roe,#", "2,Ann,Roe,#"),
      ["ambiguous"],
    ],
    [["5-9 - N02 - Ann Roe- Feb 4, 2026 120 PM - Cat.java"], brightspace("N01,Ann,Roe,#", "N02,Ann,Roe,#"), ["N02"]],
  ])("in %j reaches its own row or none, with or without a roster (%#)", async (names, sheet, rows) => {
    const path = fileWith("grades.csv", sheet);

    for (const roster of [path, undefined]) {
      const matches = [...matchAll(await read(names, roster), readGradebook(path)).values()];
      expect(matches.map((match) => (match.kind === "matched" ? match.people[0].id : match.kind))).toEqual(rows);
    }
  });

  it("gives the id and the file's name that match the roster", async () => {
    const [team] = await read(["team_101_4025_88735_Cat.java"], fileWith("grades.csv", canvas("Poe,4025,")));

    expect(team.id).toBe("team_101_4025");
    expect((await team.open()).notes.join()).not.toContain("88735");
  });

  it("has no LMS id until it is settled", async () => {
    const [{ id, student }] = await read(["doejane_4021_88731_2026_Cat.java"]);

    expect([id, student.lmsId]).toEqual(["doejane_4021", undefined]);
  });
});

describe("a platform's other spellings", () => {
  it.each([
    [`Lab 1_jdoe_poging_${TIME}_Cat.java`, "jdoe", "13:20:05"],
    [`Lab 1_jdoe_尝试_${TIME}_Cat.java`, "jdoe", "13:20:05"],
    ["5-9 - N0123456 - Jane Doe- Feb 4, 2026 140 PM - Cat.java", "Jane Doe_5", "13:40:00"],
    ["5-9 - A00000001_Jane Doe_Feb 4, 2026 2126_Cat.java", "Jane Doe_5", "21:26:00"],
    ["5-9 - Jane Doe - 04 February 2026 1_20 PM - Cat.java", "Jane Doe_5", "13:20:00"],
    ["5-9 - jane_doe - Feb 4, 2026 120 PM/Cat.java", "jane_doe_5", "13:20:00"],
  ])("include %s", async (name, id, time) => {
    const [submission] = await read([name]);

    expect(submission).toMatchObject({ id, submittedAt: `2026-02-04T${time}` });
    expect(await submission.open()).toMatchObject({ work: { entries: { cat: "Cat.java" } } });
  });

  it("do not let one student's file decide the platform", async () => {
    const submissions = await read([`doe_4021_88731_old_backup_${TIME}_Cat.java`, "roe_4022_88732_Cat.java"]);

    expect(submissions.map(({ id }) => id)).toEqual(["doe_4021", "roe_4022"]);
  });
});
