import { describe, expect, it } from "vitest";
import { chooseColumn, readNumber, scaleMark, scaleOf } from "../../harness/lms/gradebook/column.ts";
import { fill } from "../../harness/lms/gradebook/fill.ts";
import { matchAll } from "../../harness/lms/gradebook/match.ts";
import { readGradebook } from "../../harness/lms/gradebook/read.ts";
import { describeRemarks, renderMailMerge } from "../../harness/lms/gradebook/summary.ts";
import { rowsToUpload } from "../../harness/lms/gradebook/upload.ts";
import { readSheet, saveSheet } from "../../harness/text/sheet.ts";
import { fileWith, pets } from "../intake/fixtures.ts";
import { PLATFORMS } from "./downloads.ts";

const saved = async (platform) => (await PLATFORMS[platform]({ name: "a.js", right: "a", wrong: "b" })).gradebook;
const open = (content) => readGradebook(fileWith("grades.csv", content));

const graded = (id, student, score = 85) => ({ id, student, status: "graded", score, maxScore: 100, reasons: [] });
const from = (platform, lmsId, name, score) => graded(`${name}_${lmsId}`, { platform, lmsId, name }, score);

function filled(content, submissions, { column: asked, feedback = "Well done." } = {}) {
  const gradebook = open(content);
  const column = chooseColumn(gradebook, pets, asked);
  const target = { gradebook, column, scale: scaleOf(gradebook, column, undefined) };
  const filling = fill(target, matchAll(submissions, gradebook), () => feedback);
  const cellsAt = (index) => filling.rows.slice(1).map((cells) => cells[index]);
  const said = describeRemarks(target, filling).join("\n");
  return { target, filling, said, marks: cellsAt(column.index), comments: cellsAt(column.comment?.index) };
}

describe("reading a sheet", () => {
  it.each([
    ["commas", 'id,reason\njosé,"late, ill; sorry"\n'],
    ["semicolons", 'id;reason\r\njosé;"late, ill; sorry"\r\n'],
    ["tabs in UTF-16", Buffer.from("\ufeffid\treason\r\njosé\tlate, ill; sorry\r\n", "utf16le")],
    ["Windows-1252 and empty rows", Buffer.from('id,reason\r,\r\rjosé,"late, ill; sorry"', "latin1")],
  ])("gives the same cells for %s", (_, content) => {
    const { rows } = readSheet(fileWith("a.csv", content));

    expect(rows.map(({ cells }) => cells)).toEqual([
      ["id", "reason"],
      ["josé", "late, ill; sorry"],
    ]);
  });

  it("names the line of a quote that is never closed", () => {
    expect(() => readSheet(fileWith("a.csv", 'a,b\r\n"1\r\n2",3\r\n\r\n"4,5\r\n'))).toThrow(
      "a.csv:5: a quotation mark",
    );
  });

  it.each(["canvas", "blackboard", "brightspace"])("saves an unchanged %s file byte for byte", async (platform) => {
    const { rows, saving } = open(await saved(platform));

    expect(
      saveSheet(
        rows.map(({ cells }) => cells),
        saving,
      ),
    ).toEqual(Buffer.from(await saved(platform)));
  });
});

describe("reading a gradebook", () => {
  it("finds the headings below a title, in any letter case", () => {
    const { people } = open("Grades, spring\n\nUSERNAME;lab points grade;end-of-line indicator\n#jdoe;;#\n");

    expect(people).toMatchObject([{ id: "jdoe", row: { line: 4 } }]);
  });

  it.each([
    ["name,mark\nJane,3\n", "grades.csv:1: these are not the headings of a gradebook"],
    ["PK\x03\x04\0\0", "Save the sheet as CSV"],
    ["Student,ID,Section,Lab (1)\n", "no student is listed"],
    ["Student,ID,Section,Lab (1)\nDoe,7,A,\nRoe,7,A,\n", 'grades.csv:3: the id "7" is on line 2 too'],
    ["Student,ID,Section,Lab (1)\nDoe, Jane,7,A,3\n", "grades.csv:2: this has more cells than the header"],
  ])("refuses %j", (content, message) => {
    expect(() => open(content)).toThrow(message);
  });
});

describe("choosing the column", () => {
  it.each(["Lab 1", "lab 1", "5512", "Lab 1 (5512)"])("takes %s", async (asked) => {
    expect(chooseColumn(open(await saved("canvas")), pets, asked).index).toBe(6);
  });

  it("takes the one that bears the assignment's name, and otherwise lists the choices", async () => {
    const text = await saved("canvas");

    expect(chooseColumn(open(text.replace("Lab 1", "P11: Cats and dogs")), pets, undefined).index).toBe(6);
    expect(() => chooseColumn(open(text), pets, undefined)).toThrow(
      /--column:\n {2}Essay \(5511\)\n {2}Lab 1 \(5512\)$/,
    );
  });

  it.each([
    ["Student,ID,Section,Lab (1)\nDoe,7,A,\n", "is not in the file. Give it with --out-of"],
    ["Student,ID,Section,Lab (1)\nPoints Possible,,,0.00\nDoe,7,A,\n", "--out-of"],
    ["Identifier,Grade,Scale,Last modified (grade)\nParticipant 7,,Pass,-\n", "marked on a scale"],
    ["Username,Lab [Total Pts: 20 Letter] |4\njdoe,\n", 'shows "Letter"'],
  ])("never guesses the scale of %j", (content, message) => {
    expect(() => filled(content, [])).toThrow(message);
  });

  it("reads either decimal mark, but not a number that could be either", () => {
    expect(["20", "20,50", "1,000.00", "1.000,5", "100.00000", "1,000", "x"].map(readNumber)).toEqual([
      20,
      20.5,
      1000,
      1000.5,
      100,
      undefined,
      undefined,
    ]);
  });

  it("scales to two decimals, and never rounds up to full marks", () => {
    expect([0, 33.33, 91.5, 99.99, 100, 105].map((score) => scaleMark(score, 100, { maximum: 7 }))).toEqual([
      0, 2.33, 6.41, 6.99, 7, 7.35,
    ]);
  });
});

describe("filling", () => {
  it("leaves the held, the missing and the excused as they were, and lists them", async () => {
    const held = { ...from("canvas", "4021", "doejane"), status: "held", score: null, reasons: ["a.zip is damaged."] };
    const others = [
      from("canvas", "4020", "núñezjosé"),
      from("canvas", "4022", "doejane"),
      from("canvas", "5000", "Sam Roe"),
    ];
    const { marks, said } = filled(await saved("canvas"), [held, ...others], { column: "Essay" });

    expect(marks).toEqual(["", "10.00", "8.5", "EX", "8.00", "", "", ""]);
    expect(said).toMatch(/Unmatched.*\n {2}Sam Roe_5000: no row has the id 5000/);
    expect(said).toMatch(/Held.*\n {2}doejane_4021: a.zip is damaged/);
    expect(said).toMatch(/Missing.*\n {2}Park, Lee \(4023\)\n {2}Roe, Sam \(4024\)\n\n/);
    expect(said).toMatch(/Excused.*\n {2}Doe, Jane \(4022\)/);
    expect(said).toContain("Núñez, José (4020): 9.00 became 8.5");
  });

  it("lists a mark above the maximum, which Moodle would skip", async () => {
    const { said } = filled(await saved("moodle"), [from("moodle", "730", "José Núñez", 105)]);

    expect(said).toMatch(/Moodle skips.*\n {2}José Núñez \(730\): 21$/);
  });

  it("gives a Moodle team's mark to its members, and not to the participant of the same number", () => {
    const sheet =
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\nParticipant 3,Jane Doe,Red,,20,-\nParticipant 4,Sam Roe,Blue,,20,-\nParticipant 5,Lee Park,Blue,,20,-\n";

    expect(filled(sheet, [from("moodle", "3", "Blue")]).marks).toEqual(["", "17", "17"]);
    expect(filled(sheet, [from("moodle", "3", "Green")]).said).toContain("belongs to Jane Doe, not to Green");
  });

  it("calls no member missing where a team and one of its members both handed in", () => {
    const sheet =
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\nParticipant 3,Jane Doe,Red,,20,-\nParticipant 4,Sam Roe,Red,,20,-\n";
    const { marks, said } = filled(sheet, [from("moodle", "9", "Red"), from("moodle", "3", "Jane Doe")]);

    expect(marks).toEqual(["", ""]);
    expect(said).toContain("each match the row of Jane Doe");
    expect(said).not.toContain("Missing");
  });

  it("does not take one Moodle team for another of a like name", () => {
    const sheet =
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\nParticipant 3,Jane Doe,Team 1-1,,20,-\nParticipant 4,Sam Roe,Team 11,,20,-\n";

    expect(filled(sheet, [from("moodle", "9", "Team 11")]).marks).toEqual(["", "17"]);
  });

  it("leaves and lists a cell that Canvas marks N/A", () => {
    const sheet = "Student,ID,Section,Lab (1)\nPoints Possible,,,20\nDoe,7,A,N/A\n";
    const { marks, said, filling } = filled(sheet, [from("canvas", "7", "doe")]);

    expect([marks, filling.delivered]).toEqual([["20", "N/A"], []]);
    expect(said).toMatch(/N\/A in Canvas.*\n {2}Doe \(7\): the mark would be 17/);
  });

  it.each([
    [
      ["lab-1-jdoe", "lab-1-lpark", "extra"],
      ["", "", "17", "17", "7"],
    ],
    [
      ["lab_doe2-x_main", "lab_jdoe2_main", "lab_park-lee_main"],
      ["", "17", "", "17", "7"],
    ],
    [["mary-lpark"], ["", "", "", "", "7"]],
    [
      ["team-7", "team-8"],
      ["", "", "", "", "7"],
    ],
  ])("matches the folders %j by what they do not share", async (ids, marks) => {
    const folders = ids.map((id) => graded(id, {}));

    expect(filled(await saved("brightspace"), folders).marks).toEqual(marks);
  });

  it("matches work that was downloaded under blind marking", async () => {
    expect(filled(await saved("moodle"), [from("moodle", "731", "Participant")]).marks).toEqual([
      "",
      "",
      "17",
      "",
      "7.00",
    ]);
  });

  it("writes a decimal comma into a German worksheet", () => {
    const sheet =
      'ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in3,Jane Doe,,"10,00",-\n';

    expect(filled(sheet, [from("moodle", "3", "Jane Doe")]).marks).toEqual(["8,5"]);
  });

  it("matches a plain folder by login or by name, and gives no row two marks", async () => {
    const folders = ["jdoe2", "nunez-jose", "lpark", "Park Lee", "doe-jane"].map((id) => graded(id, {}));
    const { marks, said } = filled(await saved("brightspace"), folders);

    expect(marks).toEqual(["17", "17", "", "", "7"]);
    expect(said).toContain("lpark and Park Lee each match the row of Lee Park (lpark)");
    expect(said).toContain("Jane Doe (jdoe2) and Jane Doe (jdoe) each have the name doe-jane");
    expect(said).toMatch(/Matched by name.*\n {2}nunez-jose: José Núñez/);
  });

  it("keeps what staff wrote in a comment, replaces its own, and shows markup as text", async () => {
    const jane = [from("moodle", "731", "Jane Doe")];
    const first = filled(await saved("moodle"), jane);
    const again = filled(saveSheet(first.filling.rows, first.target.gradebook.saving), jane, {
      feedback: '=1 </pre><b a="&">',
    });

    expect(again.comments).toEqual([
      "",
      "",
      '<p>Nice style.</p><pre class="gradehound">=1 &lt;/pre&gt;&lt;b a=&quot;&amp;&quot;&gt;</pre>',
      "",
      "Oral exam",
    ]);
  });

  it.each([
    ["canvas", "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,20\nJane Doe,7,jdoe,A,\n"],
    ["brightspace", "OrgDefinedId,Username,Lab Points Grade <Numeric MaxPoints:20>\n#7,#jdoe,\n"],
    ["blackboard", "Username,Student ID,Lab [Total Pts: 20 Score] |4\njdoe,7,\n"],
    ["moodle", "Identifier,Username,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,jdoe,,20,-\n"],
  ])("ends each row of %s's mail merge with the login", (platform, sheet) => {
    const { target, filling } = filled(sheet, [from(platform, "7", "Jane Doe")]);

    expect(renderMailMerge(target, filling)).toMatch(
      /"Name","Email","Id","Mark","Out of","Feedback","Login"\n.*,"jdoe"\n$/,
    );
  });

  it.each([
    ["ID,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)", "Mittwoch, 4. Februar 2026, 13:20", true],
    ["Identifiant,Note,Note maximale,Dernière modification (note)", "mercredi 4 février 2026, 13:20", true],
    ["ID,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)", "-", false],
    ["Identifier,Grade,Maximum grade,Last modified (grade)", "Wednesday, 4 February 2026, 1:20 PM", false],
  ])("tells of Moodle's box only for a filled row whose date it cannot read (%#)", (headings, date, told) => {
    const sheet = `${headings}\nP 3,,20,"${date}"\nP 4,,20,"${date}"\n`;
    const { said } = filled(sheet, [from("moodle", "3", "Jane Doe")]);

    expect(/Moodle will skip 1 row .*\n.*tick the box/.test(said)).toBe(told);
  });

  it("lets no text in the mail merge become a formula", () => {
    const sheet = "Student,ID,Section,Lab (1)\nPoints Possible,,,20\n@Doe,7,A,\n";
    const { target, filling } = filled(sheet, [from("canvas", "7", "doe")], { feedback: "=1+1" });

    expect(renderMailMerge(target, filling)).toContain(`"'@Doe",,"7","17","20","'=1+1"`);
  });
});

it("uploads Blackboard's usernames wherever they stand, and no other column of marks", () => {
  const content =
    "Total [Total Pts: up to 40 Score] |1,Bonus,Username,Lab [Total Pts: 20 Score] |2\n9,1,doe,\n9,1,roe,3\n";
  const { target, filling } = filled(content, [from("blackboard", "doe", "Doe")]);

  expect(rowsToUpload(target, filling)).toEqual([
    ["Username", "Lab [Total Pts: 20 Score] |2"],
    ["doe", "17"],
  ]);
});
