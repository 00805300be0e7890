import { appendFileSync, existsSync, linkSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { execa } from "execa";
import { beforeAll, describe, expect, it } from "vitest";
import { desk, handedIn, NO_NEGATIVES, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";
import { COMMAND, gradehound, REFUSED } from "../../gradehound.ts";

let assignment: string;
beforeAll(async () => {
  assignment = await unsearchedDoubling();
});

const CANVAS = {
  ...handedIn("class/doe", NO_NEGATIVES),
  "book.csv": "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,100\nDoe,1,doe,A,\n",
};

async function graded(files, ...flags) {
  const at = desk(assignment, files);
  const grading = await at.grade(...flags);
  const args = ["export", assignment, "book.csv", "--out", "out"];
  return { ...at, grading, args, exported: (...more) => gradehound([...args, ...more], { cwd: at.path() }) };
}

describe("export", () => {
  it("applies a decision that is added, edited or deleted, with no download", async () => {
    const at = await graded(CANVAS);
    rmSync(at.path("class"), { recursive: true });
    for (const [rows, mark] of [
      [["doe,mark,,70,oral"], 70],
      [["doe,mark,negative,35,oral"], 95],
      [[], 60],
    ] as const) {
      at.decide(...rows);
      expect(await at.exported()).toMatchObject({ exitCode: 0 });
      expect(at.read("book-filled.csv")).toContain(`doe,A,${mark}\n`);
      expect(at.read("out/feedback/doe.txt")).toContain(`${mark} out of 100`);
      expect(at.scores()).toEqual({ doe: mark });
    }
  });

  it("keeps a match through later exports and a regrade, until another replaces it", async () => {
    const at = await graded({ "book.csv": `${CANVAS["book.csv"]}Roe,2,roe,A,\n`, ...handedIn("class/anon", RIGHT) });
    const marks = async (...flags) => {
      expect(await at.exported(...flags)).toMatchObject({ exitCode: 0 });
      return parse(at.read("book-filled.csv"))
        .slice(2)
        .map((cells) => cells[4]);
    };

    expect(await marks()).toEqual(["", ""]);
    expect(await marks("--match", "anon=doe")).toEqual(["100", ""]);
    await at.grade();
    expect(await marks()).toEqual(["100", ""]);
    expect(await marks("--match", "anon=roe")).toEqual(["", "100"]);
    at.decide("anon,match,,doe,");
    expect((await at.exported()).stderr).toMatch(/conflicts with matches\.csv:2 \(gradebook row roe\)/);
    rmSync(at.path("out/decisions/matches.csv"));
    expect(await marks("--match", "anon=roe")).toEqual(["", "100"]);
    expect(await marks()).toEqual(["", "100"]);
  });

  it("shows a changed item at its new mark, in the feedback and in grades.csv", async () => {
    const at = await graded(CANVAS);
    at.decide("doe,mark,negative,35,Only the sign is wrong");
    await at.exported();

    expect(at.read("out/feedback/doe.txt")).toMatch(/negative +35 \/ 40\n +Changed by staff from 0\.\n +Only the sign/);
    expect(parse(at.read("out/grades.csv"), { bom: true, columns: true })).toMatchObject([
      { negative: "35", "raw score": "60", score: "95" },
    ]);
  });

  it("keeps the policy through a change, and lets an extension choose the later attempt", async () => {
    const attempts = {
      ...handedIn("class/1-9 - doe - Feb 4, 2026 900 PM", NO_NEGATIVES),
      ...handedIn("class/1-9 - doe - Feb 6, 2026 900 AM", RIGHT),
    };
    const at = await graded({ "book.csv": CANVAS["book.csv"], ...attempts }, "--due", "2026-02-04 UTC");
    for (const [rows, outcome] of [
      [["doe,extension,,2 days,agreed"], 100],
      [["doe,extension,,1 day,agreed"], "held"],
      [[], 60],
    ] as const) {
      at.decide(...rows);
      await at.exported();
      expect(at.scores()).toEqual({ doe_1: outcome });
    }
    expect((await at.grade()).stdout).toContain("Due 2026-02-04");
  });

  it("holds only the student over whom rows conflict", async () => {
    const at = await graded({ ...CANVAS, ...handedIn("class/roe", RIGHT) });
    at.decide("doe,mark,,70,oral", "doe,mark,,75,second oral");

    expect(await at.exported()).toMatchObject({ exitCode: 0 });
    expect(at.scores()).toEqual({ doe: "held", roe: 100 });
    expect(at.read("out/feedback/doe.txt")).toMatch(/held/i);
    expect(at.read("out/feedback/doe.txt")).not.toMatch(/ta\.csv|oral/);
    expect(await at.grade()).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("ta.csv:3 (final mark 75) conflicts"),
    });
  });

  it("holds a student until the files that staff chose have been run as they are", async () => {
    const at = await graded({ ...CANVAS, ...handedIn("fixed", NO_NEGATIVES) });
    at.decide("doe,files,,../../fixed,wrong upload");
    expect((await at.exported()).stdout).toContain("doe: Other files count now");
    expect((await at.exported()).stdout).toContain("doe: Other files count now");
    await at.grade();
    expect(await at.exported()).toMatchObject({ exitCode: 0 });
    expect(at.scores()).toEqual({ doe: 60 });

    writeFileSync(at.path("fixed/main.js"), RIGHT);
    await at.exported();
    expect(at.read("book-filled.csv")).toContain("doe,A,\n");
  });

  it("writes over nothing but its own unchanged output", async () => {
    const at = await graded({ ...CANVAS, "notes.csv": "mine", "other-feedback.csv": "mine" });
    symlinkSync("notes.csv", at.path("link.csv"));
    symlinkSync("out/decisions", at.path("linked"));
    symlinkSync("nowhere.csv", at.path("dangling.csv"));
    linkSync(at.path("out/report.json"), at.path("hard.csv"));
    expect(await at.exported()).toMatchObject({ exitCode: 0 });
    appendFileSync(at.path("book-filled-feedback.csv"), "edited");
    const files = ["notes.csv", "link.csv", "hard.csv", "book-filled.csv", "out/report.json", "out/feedback/doe.txt"];
    const before = files.map((file) => at.read(file));

    for (const to of [...files, "out/decisions/decisions.csv", "linked/new.csv", "dangling.csv", "other.csv"]) {
      expect(await at.exported("--to", to), to).toMatchObject(REFUSED);
    }
    expect(files.map((file) => at.read(file))).toEqual(before);
    expect(existsSync(at.path("other.csv"))).toBe(false);
    rmSync(at.path("book-filled-feedback.csv"));
    expect(await at.exported()).toMatchObject({ exitCode: 0 });
  });

  it("leaves its earlier output whole when a write fails part of the way", async () => {
    const at = await graded(CANVAS);
    await at.exported();
    const [names, before] = [readdirSync(at.path()), at.read("book-filled.csv")];
    appendFileSync(at.path("book.csv"), Array.from({ length: 500 }, (_, i) => `Roe,${i + 2},,A,\n`).join(""));
    const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, COMMAND, ...at.args];

    expect(await execa("sh", limited, { cwd: at.path(), reject: false })).toMatchObject({ exitCode: 3 });
    expect([readdirSync(at.path()), at.read("book-filled.csv")]).toEqual([names, before]);
  });

  it("puts no control character of a name in any CSV, and finds the student as grades.csv spells them", async () => {
    const at = await graded({
      ...handedIn("class/d\x1boe", RIGHT),
      "book.csv": CANVAS["book.csv"].replace("Doe", "D\x07oe"),
    });
    at.decide("d<U+001B>oe,mark,,70,oral");
    await at.grade();

    expect((await at.exported("--match", "d<U+001B>oe=1")).stdout).toContain("Filled 1 of 1");
    for (const file of ["out/grades.csv", "book-filled.csv", "book-filled-feedback.csv"]) {
      expect(at.read(file), file).not.toMatch(/(?!\n)\p{Cc}/u);
    }
  });
});

describe("a Moodle worksheet that is downloaded again", () => {
  const worksheet = (comment) =>
    stringify([
      ["Identifier", "Full name", "Status", "Grade", "Maximum grade", "Last modified (grade)", "Feedback comments"],
      ["Participant 7", "Jane Doe", "Draft (not submitted) -  - ", "", "100", "-", comment],
    ]);
  const FOLDER = "class/Jane Doe_7_assignsubmission_file";
  const commentIn = (at) => parse(at.read("book-filled.csv"))[1][6];
  const stripped = (html) => html.replace(/<[^>]*>/g, "").replaceAll("\n", " ");

  it("has only the new feedback, beside all that staff wrote", async () => {
    const at = await graded({ ...handedIn(FOLDER, NO_NEGATIVES), "book.csv": worksheet("") });
    await at.exported();
    const [closed, unclosed] = [commentIn(at), at.read("out/feedback", readdirSync(at.path("out/feedback"))[1])];
    writeFileSync(at.path(FOLDER, "main.js"), RIGHT);
    await at.grade();

    for (const earlier of [closed, closed.replace("60 out", "61 out"), unclosed.trim(), unclosed + unclosed.trim()]) {
      writeFileSync(at.path("book.csv"), worksheet(`Nice.${stripped(earlier)} See me.`));
      await at.exported();
      expect(commentIn(at)).toMatch(/^Nice\. +See me\.<pre[^>]*>Doubling: Jane Doe\n100 out of 100/);
    }
  });

  it("lists a draft, and feedback whose end cannot be found", async () => {
    const book = worksheet("Nice. Doubling: Jane Doe   3 out of 100   FAIL");
    const at = await graded({ ...handedIn(FOLDER, RIGHT), "book.csv": book }, "--roster", "book.csv");

    expect(at.grading.stdout).toMatch(/Needs a person\n.*a draft/);
    expect((await at.exported()).stdout).toMatch(
      /Drafts.*\n {2}Jane Doe \(7\): 100\n\nEarlier feedback.*\n {2}Jane Doe/,
    );
    expect(commentIn(at)).toMatch(/^Nice\. Doubling: Jane Doe {3}3 out of 100 {3}FAIL<pre/);
  });
});
