import { cpSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { readReport } from "../../../harness/class/results/read.ts";
import { desk, handedIn, NO_NEGATIVES, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";
import { folderWith, gradehound } from "../../gradehound.ts";

const FILES = ["report.json", "grades.csv", "index.html", "feedback/roe.txt", "feedback/roe.html"];
const contents = (at) => FILES.map((file) => at.read("out", file));

let assignment: string;
let graded: ReturnType<typeof desk>;
const versions = { old: [], new: [] };

beforeAll(async () => {
  assignment = await unsearchedDoubling();
  graded = desk(assignment, { ...handedIn("class/doe", RIGHT), ...handedIn("class/roe", NO_NEGATIVES) });
  await graded.grade();
  writeFileSync(graded.path("class/roe/main.js"), RIGHT);
  const regraded = copyOfDesk();
  await regraded.grade();
  Object.assign(versions, { old: contents(graded), new: contents(regraded) });
  for (const [i, text] of versions.old.entries()) expect(text).not.toBe(versions.new[i]);
});

function copyOfDesk() {
  const at = desk(assignment, {});
  cpSync(graded.path(), at.path(), { recursive: true });
  return at;
}

async function killedAt(point) {
  const at = copyOfDesk();
  const env = {
    NODE_OPTIONS: `--import ${new URL("die-at.mjs", import.meta.url)}`,
    DIE_AT: point,
    TMPDIR: folderWith(),
  };
  expect((await gradehound(at.args, { cwd: at.path(), env })).exitCode).toBeUndefined();
  return at;
}

const letLockLapse = (at) => utimesSync(at.path("out/.gradehound/lock"), 0, 0);

describe("a regrade that is killed", () => {
  it.each([
    ["writeFile:roe.txt", "old"],
    ["copyFile:report.json", "old"],
    ["renameSync:pending", "old"],
    ["renameSync:roe.html", "new"],
    ["renameSync:report.json", "new"],
    ["renameSync:written.json", "new"],
  ])("at %s leaves the %s report, whole", async (point, version) => {
    const at = await killedAt(point);
    for (const [i, text] of contents(at).entries()) expect([versions.old[i], versions.new[i]]).toContain(text);

    letLockLapse(at);
    await readReport(at.path("out"));
    expect(contents(at)).toEqual(versions[version]);
  });

  it("does not stand in the way of the next run, which leaves nothing of it behind", async () => {
    const at = await killedAt("writeFile:roe.txt");

    expect(await at.grade()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("roe: 60 -> 100") });
    expect(contents(at)).toEqual(versions.new);
    expect(readdirSync(at.path("out/.gradehound"))).toEqual(["settings.json", "written.json"]);
  });
});
