import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { execaSync } from "execa";
import { expect, it } from "vitest";
import { desk, NO_NEGATIVES, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";

const DUE = ["--due", "2026-02-04 23:59 UTC"];
const [EARLY, ON_TIME, LATE, LATER] = ["01", "04", "05", "07"].map((day) => `2026-02-${day}T12:00:00Z`);
const TEMPLATE = [EARLY, { "main.js": "// Your code here\n", README: "Read me." }];

const ROSTER = [
  '"identifier","github_username","github_id","name"',
  '"Doe, Jane","jdoe","11","jd"',
  '"rroe@example.test","RRoe","12","Richard Roe"',
  '"40213","ppoe","13",""',
  '"Moe, Mary","mmoe","14",""',
  '"Zoe, Sam","","",""',
].join("\n");

const gitIn =
  (cwd) =>
  (args, date = EARLY) =>
    execaSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.test", ...args], {
      cwd,
      env: { GIT_COMMITTER_DATE: date, GIT_CONFIG_GLOBAL: "/dev/null" },
    });

async function classOf(histories) {
  const at = desk(await unsearchedDoubling(), { "roster.csv": ROSTER });
  for (const [name, commits] of Object.entries(histories)) {
    const cwd = at.path("class", name);
    const git = gitIn(cwd);
    mkdirSync(cwd, { recursive: true });
    git(["init"]);
    for (const [date, files] of commits) {
      for (const [path, text] of Object.entries(files)) writeFileSync(`${cwd}/${path}`, text);
      git(["add", "."]);
      git(["commit", "-m", "Work"], date);
    }
    if (commits.length > 2) git(["gc"]);
  }
  return at;
}

it("grades the last commit before a firm date, and charges by the last that changed the work", async () => {
  const at = await classOf({
    "lab-1-jdoe": [TEMPLATE, [ON_TIME, { "main.js": NO_NEGATIVES }], [LATE, { "main.js": RIGHT }]],
    "lab-1-rroe": [TEMPLATE, [ON_TIME, { "main.js": RIGHT }], [LATER, { "notes.md": "Thanks", ".gitignore": "x" }]],
    "lab-1-ppoe": [TEMPLATE, [LATER, { "main.js": RIGHT }]],
  });
  writeFileSync(at.path("class/lab-1-rroe/main.js"), "never committed");

  expect((await at.grade(...DUE)).stderr).toContain("--commit-times");
  expect((await at.grade(...DUE, "--commit-times", "--roster", "roster.csv")).stdout).toContain("students can set");
  const absent = { mmoe: "held", "Zoe, Sam": "held" };
  expect(at.scores()).toEqual({ "lab-1-jdoe": 60, "lab-1-rroe": 100, "lab-1-ppoe": "held", ...absent });
  expect(at.report().submissions.map(({ student }) => student)).toEqual(
    expect.arrayContaining([
      { name: "Doe, Jane", lmsId: "jdoe", login: "jdoe" },
      { name: "Richard Roe", lmsId: "rroe@example.test", email: "rroe@example.test", login: "RRoe" },
      { lmsId: "40213", login: "ppoe" },
    ]),
  );

  await at.grade("--late", "10");
  expect(at.scores()).toEqual({ "lab-1-jdoe": 90, "lab-1-rroe": 100, "lab-1-ppoe": 70, ...absent });
});

it("passes over a branch whose merge took no work, and holds a shallow clone", async () => {
  const at = await classOf({ merged: [TEMPLATE, ["2026-02-03T12:00:00Z", { "main.js": RIGHT }]] });
  const git = gitIn(at.path("class/merged"));
  git(["checkout", "-b", "side", "HEAD~"]);
  writeFileSync(at.path("class/merged/notes.txt"), "To do");
  git(["add", "."]);
  git(["commit", "-m", "Notes"], ON_TIME);
  git(["merge", "-", "-m", "Pull"], LATER);
  git(["clone", "--depth=1", `file://${at.path("class/merged")}`, "../shallow"]);

  for (const policy of ["firm", "10"]) {
    await at.grade(...DUE, "--commit-times", "--late", policy);
    expect(at.scores()).toEqual({ merged: 100, shallow: "held" });
  }
  expect(at.report().submissions[1].reasons).toEqual([expect.stringContaining("shallow git clone")]);
});

it("runs nothing of a clone's, and follows nothing out of it", async () => {
  const at = await classOf({ honest: [[ON_TIME, { "main.js": RIGHT, README: "Mine." }]], empty: [], linked: [] });
  const ran = at.path("ran");
  writeFileSync(at.path("class/honest/.git/config"), `[core]\nfsmonitor = touch ${ran}\npager = touch ${ran}\n`);
  for (const folder of ["objects", "refs"]) {
    rmSync(at.path("class/linked/.git", folder), { recursive: true });
    symlinkSync(at.path("class/honest/.git", folder), at.path("class/linked/.git", folder));
  }

  expect(await at.grade(...DUE, "--commit-times")).toMatchObject({ exitCode: 0 });

  expect(at.scores()).toEqual({ honest: 100, empty: "held", linked: "held" });
  expect(at.report().submissions[0].reasons).toEqual([expect.stringContaining("damaged or has no commits")]);
  expect(() => at.read("ran")).toThrow("ENOENT");
});

it("asks for the time of files that staff choose in place of an unreadable clone", async () => {
  const at = await classOf({ honest: [[ON_TIME, { "main.js": RIGHT, README: "Mine." }]], empty: [] });
  await at.grade(...DUE, "--commit-times");
  const chosen = `empty,files,,${at.path("class/honest")},Sent by email`;

  at.decide(chosen);
  expect(await at.grade()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("there is none for empty") });
  at.decide(chosen, "empty,submitted,,2026-02-03 12:00,Sent by email");
  expect(await at.grade()).toMatchObject({ exitCode: 0 });
  expect(at.scores()).toEqual({ honest: 100, empty: 100 });
});
