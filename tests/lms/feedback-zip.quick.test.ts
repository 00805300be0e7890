import { afterEach, describe, expect, it, vi } from "vitest";
import { readZip } from "../../harness/intake/files/zip.ts";
import { readClass } from "../../harness/lms/download/class.ts";
import { feedbackZip } from "../../harness/lms/feedback-zip.ts";
import { fill } from "../../harness/lms/gradebook/fill.ts";
import { matchAll } from "../../harness/lms/gradebook/match.ts";
import { readGradebook } from "../../harness/lms/gradebook/read.ts";
import { CAT, fileWith, pets, zip } from "../intake/fixtures.ts";
import { PLATFORMS } from "./downloads.ts";

const classOn = (platform) => PLATFORMS[platform]({ name: "Cat.java", right: CAT, wrong: CAT });
const named = (...names) => Object.fromEntries(names.map((name) => [name, CAT]));
const feedbackOf = ({ id }) => ({ text: `text for ${id}`, page: `page for ${id}` });

async function contentsOf(nodes, above = "") {
  const found = {};
  for (const node of nodes) {
    if (node.kind === "folder") Object.assign(found, await contentsOf(node.list(), `${above}${node.name}/`));
    else if (node.name.endsWith(".zip")) found[above + node.name] = await unzip(await node.read());
    else found[above + node.name] = String(await node.read());
  }
  return found;
}

const unzip = async (bytes) => contentsOf(await readZip(bytes, () => {}));

async function exported({ files, gradebook: sheet }, { roster = false, match = {}, change = (report) => report } = {}) {
  const path = fileWith("grades.csv", sheet);
  const options = { roster: roster ? path : undefined, warn: () => {} };
  const submissions = await readClass(fileWith("download.zip", await zip(files)), pets, options);
  const reports = submissions
    .filter(({ absent }) => !absent)
    .map(({ id, student }) => change({ id, student, status: "graded", score: 9, maxScore: 10, reasons: [] }));
  const gradebook = readGradebook(path);
  const target = { gradebook, column: gradebook.columns.at(-1), scale: { maximum: 20, decimalMark: "." } };
  const { delivered } = fill(target, matchAll(reports, gradebook, new Map(Object.entries(match))), () => "");
  const result = await feedbackZip(gradebook, delivered, feedbackOf);
  return {
    result,
    students: reports.map(({ student }) => student),
    entries: result?.bytes ? await unzip(result.bytes) : {},
    leftOut: result?.leftOut.map(({ person, cause }) => `${person.id}: ${cause}`),
  };
}

/** Sorts a zip's files by whom a platform's rule gives them to. */
function received(entries, ownersOf) {
  const boxes = {};
  for (const [path, content] of Object.entries(entries)) {
    for (const owner of ownersOf(path) ?? ["ignored"]) boxes[owner] = [...(boxes[owner] ?? []), content];
  }
  return boxes;
}

const both = (id) => [`page for ${id}`, `text for ${id}`];
const fromEarlierRelease = (report) => ({ ...report, student: { ...report.student, uploadName: undefined } });

describe("Canvas's zip", () => {
  /** The first two numbers are a user and one of that user's attachments. A link has no attachment. */
  const canvasRule = (uploaders) => (path) => {
    const words = path.split("/").at(-1).split("_");
    const [user, attachment] = words.filter((word) => /^\d+$/.test(word));
    return user && uploaders[attachment] === user && !words.at(-1).startsWith("link") ? [user] : undefined;
  };
  const gradebook = "Student,ID,Section,Lab (1)\nPoe,4025,A,\nMoe,4026,A,\n";

  it.each([false, true])("reaches each student, late or not (roster: %s)", async (roster) => {
    const { entries, leftOut } = await exported(await classOn("canvas"), { roster });

    expect(received(entries, canvasRule({ 88730: "4020", 88731: "4021", 88732: "4022", 88733: "4023" }))).toEqual({
      4020: [{ "feedback.html": "page for núñezjosé_4020", "feedback.txt": "text for núñezjosé_4020" }],
      4021: ["text for doejane_4021"],
      4022: ["text for doejane_4022"],
      4023: ["text for parklee_4023"],
    });
    expect(leftOut).toEqual([]);
  });

  it.each([
    ["a group's name ends in a number", ["team_101_4025_88735_Cat.java"], {}],
    ["a file's name starts with a number", ["poe_4025_88735_2026_Cat.java"], {}],
    ["a file's name starts with link", ["poe_4025_88735_linked.java"], {}],
    ["text could not be opened under the first file's name", ["poe_4025_88734_a.pdf", "poe_4025_88735_Cat.java"], {}],
    ["grading is anonymous", ["LATE_anon_Ab3xZ_88735_Cat.java"], { anon_Ab3xZ: "4025" }],
  ])("reaches its student when %s", async (_, names, match) => {
    const { entries } = await exported({ files: named(...names), gradebook }, { match });

    expect(received(entries, canvasRule({ 88735: "4025" }))).toEqual({ 4025: [expect.stringMatching(/^text/)] });
  });

  it("gives nothing to anyone when anonymous work is matched to the wrong row", async () => {
    const files = named("anon_Ab3xZ_88735_Cat.java");
    const { entries } = await exported({ files, gradebook }, { match: { anon_Ab3xZ: "4026" } });

    expect(Object.keys(received(entries, canvasRule({ 88735: "4025" })))).toEqual(["ignored"]);
  });

  it.each([
    ["a plain folder", "4025/Cat.java", {}, /^4025: Canvas takes feedback only/],
    ["typed text", "poe_4025_text.html", {}, /^4025: Canvas takes feedback only/],
    [
      "an earlier release",
      "poe_4025_88735_Cat.java",
      { change: fromEarlierRelease },
      /^4025: Canvas takes feedback only/,
    ],
    ["another's upload", "poe_4025_88735_Cat.java", { match: { poe_4025: "4026" } }, /^4026: .*another Canvas id/],
  ])("lists a student whose mark comes from %s", async (_, name, options, cause) => {
    const { result, leftOut } = await exported({ files: named(name), gradebook }, options);

    expect([result.bytes, leftOut]).toEqual([undefined, [expect.stringMatching(cause)]]);
  });
});

describe("Moodle's zip", () => {
  /** A name is split at "_": anything, a number that Moodle knows, a plug-in, and the file's own name. */
  const moodleRule = (known) => (path) => known[/^[^._~/][^_/]*_(\d+)_assignsubmission_file_[^/]+$/.exec(path)?.[1]];
  const participants = (...ids) => moodleRule(Object.fromEntries(ids.map((id) => [id, [id]])));
  const teams = (lastChangeable = "Yes") =>
    `Identifier,Full name,Group,Grade,Grade can be changed,Last modified (grade)\nParticipant 3,Jane Doe,Red,,Yes,-\nParticipant 4,Sam Roe,Blue,,Yes,-\nParticipant 5,Lee Park,Blue,,${lastChangeable},-\n`;
  const folders = (...names) => named(...names.map((name) => `${name}_assignsubmission_file/Cat.java`));

  it("reaches each graded student, and not one who is held", async () => {
    const change = (report) => (report.id === "Lee Park_733" ? { ...report, status: "held", score: null } : report);
    const { entries } = await exported(await classOn("moodle"), { change });

    expect(received(entries, participants(730, 731, 732, 733, 734))).toEqual({
      730: both("José Núñez_730"),
      731: both("Jane Doe_731"),
      732: both("Jane Doe_732"),
    });
  });

  it.each(["Roe_4_assignsubmission_file_", "../Roe", "~Roe", ""])(
    "reaches the row of %j from a plain folder",
    async (name) => {
      const gradebook = `Identifier,Full name,Username,Grade,Last modified (grade)\nParticipant 3,${name},roe,,-\nParticipant 4,Poe,poe,,-\n`;
      const { entries } = await exported({ files: named("roe/Cat.java"), gradebook });

      expect(received(entries, participants(3, 4))).toEqual({ 3: both("roe") });
    },
  );

  it.each([false, true])("has one copy for a team, under the team's number (roster: %s)", async (roster) => {
    const { entries } = await exported({ files: folders("Red_8", "Blue_9"), gradebook: teams() }, { roster });

    expect(received(entries, moodleRule({ 8: [3], 9: [4, 5] }))).toEqual({
      3: both("Red_8"),
      4: both("Blue_9"),
      5: both("Blue_9"),
    });
  });

  it.each([false, true])("has a copy for each member where the download had (roster: %s)", async (roster) => {
    const files = folders("Blue-Sam Roe_4", "Blue-Lee Park_5");
    const { entries } = await exported({ files, gradebook: teams() }, { roster });

    expect(received(entries, participants(3, 4, 5))).toEqual({ 4: both("Blue-Sam Roe_4"), 5: both("Blue-Lee Park_5") });
  });

  it.each([
    ["its number is an outsider's too", folders("Blue_3"), teams(), "for the id of Jane Doe (3)"],
    ["a member's grade is locked", folders("Blue_9"), teams("No"), "would reach Lee Park (5)"],
    ["its work is in a plain folder", named("Sam Roe/Cat.java"), teams(), "takes a team's feedback only"],
    ["a plain folder ends in a member's number", named("4/Cat.java"), teams(), "takes a team's feedback only"],
  ])("leaves a team out when %s", async (_, files, gradebook, cause) => {
    const { entries, leftOut } = await exported({ files, gradebook }, { roster: true });

    expect([entries, leftOut[0]]).toEqual([{}, expect.stringContaining(cause)]);
  });
});

describe("Brightspace's zip", () => {
  /** The user's and the assignment's numbers come first, and a name must follow. */
  const brightspaceRule = (path) => /^(\d+)-9034 - \S/.exec(path)?.slice(1);
  const match = { "Jane Doe_5121": "jdoe", "Jane Doe_5122": "jdoe2" };

  it.each([false, true])("reaches each student in the download's own layout (roster: %s)", async (roster) => {
    const { entries } = await exported(await classOn("brightspace"), { roster, match });

    expect(received(entries, brightspaceRule)).toEqual({
      5120: both("José Núñez_5120"),
      5121: both("Jane Doe_5121"),
      5122: both("Jane Doe_5122"),
      5123: both("Lee Park_5123"),
    });
    expect(Object.keys(entries)).toContain("5120-9034 - José Núñez - Feb 4, 2026 120 PM/feedback.txt");
    expect(Object.keys(entries)).toContain("5121-9034 - Jane Doe - Feb 3, 2026 1205 AM - feedback.txt");
  });

  it("has nothing for namesakes whom nobody has told apart", async () => {
    const { entries } = await exported(await classOn("brightspace"));

    expect(Object.keys(received(entries, brightspaceRule))).toEqual(["5120", "5123"]);
  });

  it.each([
    ["another's upload", { match: { "Lee Park_5123": "sroe" } }, "sroe: the work was uploaded under another name"],
    ["an earlier release", { change: fromEarlierRelease }, "lpark: Brightspace takes feedback only"],
  ])("lists a student whose mark comes from %s", async (_, options, cause) => {
    const { entries, leftOut } = await exported(await classOn("brightspace"), options);

    expect(received(entries, brightspaceRule)[5123]).toBeUndefined();
    expect(leftOut.join()).toContain(cause);
  });
});

describe("any platform", () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  it("gets the same bytes on another day, in another zone", async () => {
    const first = await exported(await classOn("canvas"));
    vi.setSystemTime("2031-07-01");
    vi.stubEnv("TZ", "Asia/Tokyo");

    expect((await exported(await classOn("canvas"))).result.bytes).toEqual(first.result.bytes);
  });

  it("gets none if it takes none, as Blackboard", async () => {
    expect((await exported(await classOn("blackboard"))).result).toBeUndefined();
  });

  it.each([
    ["canvas", "lpark@example.edu"],
    ["blackboard", "lpark"],
    ["brightspace", "lpark"],
  ])("gives logins through its roster: %s", async (platform, login) => {
    const { students } = await exported(await classOn(platform), { roster: true });

    expect(students.map((student) => student.login)).toContain(login);
  });
});
