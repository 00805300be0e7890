import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readClass } from "../../harness/lms/download/class.ts";
import { readPlatformTime } from "../../harness/lms/download/platform-time.ts";
import { folderWith } from "../gradehound.ts";
import { BOTH, CAT, DOG, entryTexts, fileWith, java, open, pets, tarGz, under, zip } from "../intake/fixtures.ts";
import { PLATFORMS } from "./downloads.ts";

const OLD = java("Cat", "int lives = 1;");
const WORK = { name: "Cat.java", right: CAT, wrong: OLD };

async function read(path, options = {}) {
  const warnings = [];
  const submissions = await readClass(path, pets, { ...options, warn: (line) => warnings.push(line) });
  return { submissions, warnings, ids: submissions.map(({ id }) => id) };
}

async function outline({ id, student, submittedAt, markedLate, open }) {
  const found = await open();
  const work = found.holds.join() || { [CAT]: "right", [OLD]: "wrong" }[entryTexts(found)[0]];
  return [id, student.name, student.lmsId, submittedAt, markedLate && "LATE", work].filter(Boolean).join(" | ");
}

const EXPECTED = {
  canvas: [
    "doejane_4021 | Doe, Jane | 4021 | right",
    "doejane_4022 | Doe, Jane | 4022 | wrong",
    "núñezjosé_4020 | Núñez, José | 4020 | right",
    "parklee_4023 | Park, Lee | 4023 | LATE | right",
    "roesam_4024 | Roe, Sam | 4024 | Nothing was handed in.",
  ],
  moodle: [
    "Jane Doe_731 | Jane Doe | 731 | 2026-02-03T00:05:00 | right",
    "Jane Doe_732 | Jane Doe | 732 | 2026-02-04T11:49:00 | wrong",
    "José Núñez_730 | José Núñez | 730 | 2026-02-04T13:20:00 | right",
    "Lee Park_733 | Lee Park | 733 | 2026-02-05T09:00:00 | LATE | right",
    "Sam Roe_734 | Sam Roe | 734 | Nothing was handed in.",
  ],
  blackboard: [
    "j_nunez | José Núñez | j_nunez | 2026-02-04T13:20:00 | right",
    "jdoe | Jane Doe | jdoe | 2026-02-03T00:05:00 | right",
    "jdoe2 | Jane Doe | jdoe2 | 2026-02-04T11:49:00 | wrong",
    "lpark | Lee Park | lpark | 2026-02-05T09:00:00 | right",
    "sroe | Sam Roe | sroe | Nothing was handed in.",
  ],
  brightspace: [
    "Jane Doe_5121 | Jane Doe | 2026-02-03T00:05:00 | right",
    "Jane Doe_5122 | Jane Doe | 2026-02-04T11:49:00 | wrong",
    "José Núñez_5120 | José Núñez | jnunez | 2026-02-04T13:20:00 | right",
    "Lee Park_5123 | Lee Park | lpark | 2026-02-05T09:00:00 | right",
    "sroe | Sam Roe | sroe | Nothing was handed in.",
  ],
  gradescope: [
    "jdoe2@example.edu | Doe, Jane | 4022 | 2026-02-04T08:49:00-08:00 | wrong",
    "jdoe@example.edu | Doe, Jane | 4021 | 2026-02-04T18:20:00Z | right",
    "jnunez@example.edu | Núñez, José | 4020 | 2026-02-04T18:20:00Z | right",
    "lpark@example.edu | Park, Lee | 4023 | 2026-02-05T14:00:00Z | right",
    "roesam_4024 | Roe, Sam | 4024 | Nothing was handed in.",
  ],
};

describe.each(Object.keys(PLATFORMS))("a download from %s", (platform) => {
  it("gives each student's name, id, time and work, zipped or unzipped", async () => {
    const { files, gradebook } = await PLATFORMS[platform](WORK);
    const roster = fileWith("roster.csv", gradebook);
    const decomposed = Object.entries(files).map(([path, content]) => [path.normalize("NFD"), content]);

    for (const path of [fileWith("download.zip", await zip(files)), folderWith(Object.fromEntries(decomposed))]) {
      const { submissions } = await read(path, { roster });
      expect(await Promise.all(submissions.map(outline))).toEqual(EXPECTED[platform]);
    }
  });

  it("gives the same ids without the roster", async () => {
    const { ids } = await read(folderWith((await PLATFORMS[platform](WORK)).files));

    expect(ids).toEqual(EXPECTED[platform].slice(0, 4).map((line) => line.split(" | ")[0]));
  });
});

describe("names in a download", () => {
  it.each([
    ["anon_x7Qp2_88731_Cat.java", "anon_x7Qp2"],
    ["LATE_anon_x7Qp2_88731_Cat.java", "anon_x7Qp2"],
    ["team_2_4021_88731_Cat.java", "team_2_4021"],
    ["doejane_late_12_345_Cat.java", "doejane_12"],
    ["王伟_4021_88731_Cat.java", "王伟_4021"],
    ["Participant_731_assignsubmission_file/Cat.java", "Participant_731"],
    ["Default group_assignsubmission_file_Cat.java", "Default group"],
    ["Lab_1_jdoe_attempt_2026-02-04-13-20-05_Cat.java", "jdoe"],
    ["5120-9034 - jdoe - Jane Doe - 4 February, 2026 1320 - Cat.java", "Jane Doe_5120"],
    ['-Zoë: "Z" O\'Doe/Cat.java', '-Zoë: "Z" O\'Doe'],
  ])("reads %s", async (name, id) => {
    const { submissions, ids } = await read(fileWith("download.zip", await zip({ [name]: CAT })));

    expect(ids).toEqual([id]);
    expect((await submissions[0].open()).work.entries).toEqual({ cat: "Cat.java" });
  });

  it("keeps a student who only typed into Canvas's text box", async () => {
    const { submissions } = await read(folderWith({ "doejane_4021_text.html": "<p>Sorry</p>" }));

    expect(await outline(submissions[0])).toMatch(/^doejane_4021 .* It holds text\.html\.$/);
  });

  it("takes a folder that staff added to a download as one more submission", async () => {
    const { files } = await PLATFORMS.canvas(WORK);

    expect((await read(folderWith({ ...files, "by-email/Cat.java": CAT }))).ids).toContain("by-email");
  });

  it.each([
    ["Feb 4, 2026 120 AM", "2026-02-04T01:20:00"],
    ["Feb 4, 2026 12:20 PM", "2026-02-04T12:20:00"],
    ["04 February 2026 1_20 PM", "2026-02-04T13:20:00"],
    ["Wednesday, February 4, 2026, 1:20\u202fPM", "2026-02-04T13:20:00"],
    ["Mittwoch, 4. März 2026, 13:20", "2026-03-04T13:20:00"],
    ["miércoles, 4 de febrero de 2026, 13:20", "2026-02-04T13:20:00"],
    ["mercredi 4 février 2026, 13:20", "2026-02-04T13:20:00"],
    ["2/14/2026 13:20", "2026-02-14T13:20:00"],
    ["2/4/2026 13:20", undefined],
    ["Feb 4, 2026", undefined],
  ])("reads the time %s", (text, iso) => {
    expect(readPlatformTime(text)).toBe(iso);
  });
});

describe("attempts", () => {
  const attempts = async (...uploads) => {
    const files = uploads.map((upload, i) => under(`1-9 - Jane Doe - Feb 4, 2026 ${i + 9}00 AM/`, upload));
    const [submission] = (await read(folderWith(Object.assign({}, ...files)))).submissions;
    return { submission, found: await open(submission) };
  };

  it("grades the latest, says so, and keeps the one before", async () => {
    const { submission, found } = await attempts({ ...BOTH, "Cat.java": OLD }, BOTH);

    expect(entryTexts(found)).toEqual([CAT, DOG]);
    expect(found).toMatchObject({ holds: [], notes: ["Of 2 attempts, the latest was graded, from 2026-02-04 10:00."] });
    expect(submission.previous.submittedAt).toBe("2026-02-04T09:00:00");
    expect(entryTexts(await submission.previous.open())).toEqual([OLD, DOG]);
  });

  it("completes an upload of one file from the attempt before", async () => {
    const { found } = await attempts(
      { "a.zip": await zip({ "src/Cat.java": OLD, "src/Dog.java": DOG }) },
      { "Cat (1).java": CAT },
    );

    expect(entryTexts(found)).toEqual([CAT, DOG]);
    expect(found.notes.join()).toContain(
      "Taken from an earlier attempt, since the latest has no such file: a.zip/src/Dog.java",
    );
  });

  it("is not made later by a screenshot", async () => {
    expect((await attempts(BOTH, { "it-works.png": "" })).submission.submittedAt).toBe("2026-02-04T09:00:00");
  });

  it("is not held for a later comment", async () => {
    expect((await attempts(BOTH, { "note.txt": "Sorry (it was late); thanks." })).found.holds).toEqual([]);
  });

  it("forgives a damaged upload that was replaced", async () => {
    expect((await attempts({ "a.zip": "damaged" }, BOTH)).found.holds).toEqual([]);
  });

  it.each([
    [{ "a.zip": "damaged" }, "a.zip is damaged."],
    [{ "solution.java": java("Solution") }, expect.stringContaining("A later attempt has solution.java")],
    [{ "Cat.java": CAT, "hound.py": "" }, expect.stringContaining("A later attempt has hound.py")],
    [{ "lab1.txt": "void purr() {\n}" }, expect.stringContaining("A later attempt has lab1.txt")],
    [{ "Dog.java": DOG, lab1: "purr();" }, expect.stringContaining("A later attempt has lab1")],
    [{ "Cat.class": "" }, "There are class files with no source: Cat.class."],
  ])("never falls back to older work in silence", async (latest, hold) => {
    expect((await attempts(BOTH, latest)).found.holds).toEqual([hold]);
  });
});

describe("a plain class", () => {
  it("has a submission for each folder or archive, and says what it left out", async () => {
    const files = {
      "doe/.git/HEAD": "",
      "doe/Cat.java": CAT,
      "poe.tar.gz": await tarGz(BOTH),
      "roe.zip": await zip(BOTH),
    };
    const folder = folderWith({ ...files, "notes.txt": "", "results/report.json": "", ".DS_Store": "" });

    expect(await read(folder, { skip: ["results"] })).toMatchObject({
      ids: ["doe", "poe", "roe"],
      warnings: ["Left out, as not a student's folder or archive: notes.txt."],
    });
  });

  it("may be zipped with its folder around it", async () => {
    const bytes = await zip({ "lab/doe/Cat.java": CAT, "lab/roe/.DS_Store": "", "__MACOSX/lab/._doe": "" });

    expect((await read(fileWith("lab.zip", bytes))).ids).toEqual(["doe", "roe"]);
  });

  it("takes an archive and its unpacked folder as one student", async () => {
    const { submissions } = await read(folderWith({ "doe.zip": await zip(BOTH), ...under("doe/", BOTH) }));

    expect(await Promise.all(submissions.map(outline))).toEqual(["doe | right"]);
  });

  it("reads no file before it is opened", async () => {
    const folder = folderWith({ "doe/Cat.java": OLD });
    const { submissions } = await read(folder);
    writeFileSync(join(folder, "doe/Cat.java"), CAT);

    expect(await outline(submissions[0])).toBe("doe | right");
  });

  it.each([
    [() => folderWith({}), "there are no submissions here"],
    [() => folderWith(BOTH), "this is one submission"],
    [() => fileWith("class.zip", "half a download"), "class.zip is not a zip, or is damaged"],
  ])("is refused when the path holds none", async (path, message) => {
    await expect(read(path())).rejects.toThrow(message);
  });
});

describe("a roster", () => {
  it("is refused when it is another assignment's", async () => {
    const roster = fileWith("roster.csv", (await PLATFORMS.moodle(WORK)).gradebook);

    await expect(read(folderWith({ "Jane Doe_55_assignsubmission_file/Cat.java": CAT }), { roster })).rejects.toThrow(
      "no row has the id 55",
    );
  });

  it("drops nobody whom it does not list", async () => {
    const { files, gradebook } = await PLATFORMS.canvas(WORK);
    const folder = folderWith({ ...files, "roesam_5000_1_Cat.java": CAT });
    const { ids, warnings } = await read(folder, { roster: fileWith("roster.csv", gradebook) });

    expect(ids).toEqual(expect.arrayContaining(["roesam_5000", "roesam_4024"]));
    expect(warnings).toEqual(["roesam_5000 is graded without the roster: no row has the id 5000."]);
  });
});
