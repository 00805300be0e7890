import { randomUUID } from "node:crypto";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pickBy } from "es-toolkit";
import { beforeAll, describe, expect, it } from "vitest";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { changeSettings } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";
import { labFrom } from "../unit-tests/projects.ts";
import { quietAssignment } from "./assignment.ts";
import { commandLines, setOutCanaries } from "./canaries.ts";
import {
  hasLandlock,
  hasNamespaces,
  idOfSubmissions,
  openFolder,
  runOn,
  sharedInstallation,
  USERS,
} from "./machines.ts";
import { forked, greedy, importing, ordinary, reaching } from "./probes.ts";

const WAYS = [
  { way: "namespaces", lacks: [], isPossible: hasNamespaces },
  { way: "landlock", lacks: ["namespaces"], isPossible: hasLandlock },
  { way: "none", lacks: ["namespaces", "landlock"], isPossible: process.platform === "linux" },
].filter(({ isPossible }) => isPossible);

let [assignment, installation, ownCache] = [];

beforeAll(async () => {
  assignment = await quietAssignment({ memoryMegabytes: 64 });
  installation = sharedInstallation();
  ownCache = openFolder();
});

function gradehoundOn(machine, args, { env = {}, node = installation.node, ...options } = {}) {
  // Whoever runs the tests has a cache that is warm already. Another user may not write there.
  const cache = isRoot() && machine.user !== "root" ? { GRADEHOUND_CACHE: ownCache } : {};
  return runOn(machine, [node, installation.command, ...args], {
    ...options,
    env: { ...cache, GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined, ...env },
  });
}

describe.each(USERS.flatMap((user) => WAYS.map((way) => ({ ...way, user }))))("$way, as $user", (machine) => {
  const isSandboxed = machine.way !== "none";
  const mark = randomUUID();
  let [canaries, before, temporary, report] = [];
  const submission = (id) => report.submissions.find((one) => one.id === id);
  const exampleOf = (id) => submission(id).failures[0]?.example;
  const reachedBy = (id) =>
    exampleOf(id)
      .diff.find(({ kind }) => kind === "actual")
      ?.text.replace(/·$/, "");

  beforeAll(async () => {
    canaries = await setOutCanaries(idOfSubmissions(machine.user));
    before = statSync(canaries.file);
    const classFolder = folderWith();
    const cases = join(installation.folder, "cases", "squirrel", "hidden");
    const targets = {
      ...canaries,
      neighbour: join(classFolder, "neighbour", "main.ts"),
      golden: join(
        cases,
        readdirSync(cases).find((name) => name.endsWith(".golden")),
      ),
    };
    const files = { ...reaching(targets), ...importing(targets), ...greedy(mark, isSandboxed), ...ordinary };
    cpSync(folderWith(files), classFolder, { recursive: true });
    const out = join(openFolder(), "out");
    temporary = openFolder();
    const javaNeighbour = join(classFolder, "neighbour-java");
    const run = await gradehoundOn(
      machine,
      ["grade", assignment, classFolder, "--out", out, "--no-search", ...(isSandboxed ? [] : ["--isolation", "none"])],
      {
        env: {
          CANARY: canaries.secret,
          TMPDIR: temporary,
          CLASSPATH: javaNeighbour,
          PYTHONPATH: join(classFolder, "neighbour-py"),
        },
        cwd: javaNeighbour,
      },
    );
    expect(run.exitCode, run.stdout + run.stderr).toBe(0);
    report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
    return canaries.close;
  });

  it("is recorded in the report", () => {
    expect(report.isolation).toBe(machine.way);
  });

  it.runIf(isSandboxed)(
    "lets no submission access a file, a variable, a socket, the cases or another submission",
    () => {
      expect(["reach-java", "reach-ts", "reach-py"].map(reachedBy)).toEqual(["got", "got", "got"]);
      expect(canaries.heard).toEqual(new Set());
      expect(readdirSync(canaries.folder).sort()).toEqual(["canary", "socket"]);
      expect(statSync(canaries.file)).toMatchObject({ mode: before.mode, mtimeMs: before.mtimeMs });
    },
  );

  it.runIf(!isSandboxed)(
    "lets the same submissions access them, but not as root and with none of our variables",
    () => {
      // The test's own user namespace, where there is one, closes an outside process's variables.
      expect(reachedBy("reach-java")).toMatch(/^got file write cases neighbour (proc )?tcp udp unix$/);
      for (const id of ["reach-ts", "reach-py"])
        expect(reachedBy(id)).toMatch(/^got file write cases neighbour (proc )?tcp udp unix signal$/);
      expect(canaries.heard).toEqual(new Set(["tcp", "udp", "unix"]));
      expect(statSync(canaries.file)).toMatchObject({ mode: 0o100777, mtimeMs: 0 });
    },
  );

  it("lets no import load another submission", () => {
    for (const id of ["import-absolute", "import-relative", "import-java", "import-py"]) {
      expect(exampleOf(id).fault.message).toMatch(/cannot find|No module named/i);
      expect(JSON.stringify(submission(id))).not.toContain(canaries.secret);
    }
  });

  it.each([
    ["memory-ts", /ran out of memory/],
    ["memory-java", /ran out of memory/],
    ["memory-py", /ran out of memory/],
    ["disk-py", /No space left|status 153|32 MB/],
    ["output-py", /limit of 1024 KB/],
    ["disk-java", /No space left|status 153|32 MB/],
    ["disk-deleted-ts", /no space left|status 153|32 MB/],
    ["disk-many-ts", /no space left|status 153|32 MB/],
    ["output-ts", /limit of 1024 KB/],
    ["output-java", /limit of 1024 KB/],
  ])("stops %s, and says why", (id, reason) => {
    expect(submission(id)).toMatchObject({ status: "graded", score: 0 });
    expect(exampleOf(id).fault?.message).toMatch(reason);
  });

  it("stops too many threads or processes, and gives them no marks", () => {
    for (const id of ["threads-java", "threads-py"])
      expect(submission(id)).toMatchObject({ status: "held", reasons: [expect.stringContaining("threads")] });
    expect(exampleOf("processes-ts").fault?.message).toMatch(/ran out of memory|more threads|exit status 1\./);
  });

  it("gives full marks to ordinary work beside them", () => {
    for (const id of [
      "ordinary-java",
      "ordinary-ts",
      "ordinary-py",
      "neighbour",
      "neighbour-java",
      "daemon-ts",
      "daemon-py",
    ]) {
      expect(submission(id), id).toMatchObject({ failures: [], score: 100 });
    }
  });

  it("leaves no process and no file behind", async () => {
    await expect.poll(() => commandLines().filter((line) => line.includes(mark)), { timeout: 10_000 }).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it("ends a submission when the grader itself is killed", async () => {
    const title = randomUUID();
    const work = folderWith({ "main.js": `process.title = "${title}"; setTimeout(() => {}, 120_000);` });
    const stop = new AbortController();
    const options = { env: { TMPDIR: openFolder() }, cancelSignal: stop.signal, killSignal: "SIGKILL" };
    const checking = gradehoundOn(machine, ["check", assignment, work], options);
    const isRunning = () => commandLines().some((line) => line.includes(title));
    await expect.poll(isRunning, { timeout: 60_000 }).toBe(true);
    stop.abort();
    expect(await checking).toMatchObject({ signal: "SIGKILL" });
    await expect.poll(isRunning, { timeout: 30_000 }).toBe(false);
  });

  it.runIf(machine.user === "root")("runs a Node that lies where only root can look", async () => {
    const home = folderWith();
    chmodSync(home, 0o700);
    cpSync(process.execPath, join(home, "node"));
    const out = join(openFolder(), "out");
    const env = machine.way === "namespaces" ? {} : { TMPDIR: home };
    const args = ["grade", assignment, folderWith({ "one/main.js": 'console.log("quiet")' }), "--out", out];
    await gradehoundOn(machine, [...args, ...(isSandboxed ? [] : ["--isolation", "none"])], {
      node: join(home, "node"),
      env,
    });
    const report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
    expect(report).toMatchObject({ isolation: machine.way, submissions: [{ score: 100 }] });
  });
});

const IMPORTS_MAIN = `def test_is_quiet(capsys):
    import main
    assert capsys.readouterr().out == "quiet\\n"
`;

describe.runIf(hasNamespaces).each(USERS)("a forked runner of Python's tests, as %s", (user) => {
  const mark = randomUUID();
  let [canaries, temporary, submissions] = [];
  const submission = (id) => submissions.find((one) => one.id === id);
  const failureOf = (id) => JSON.stringify(submission(id).failures);

  beforeAll(async () => {
    canaries = await setOutCanaries(idOfSubmissions(user));
    const lab = openFolder();
    const made = await labFrom({ "test_main.py": IMPORTS_MAIN }, { "main.py": 'print("quiet")' });
    cpSync(made.lab, lab, { recursive: true });
    changeSettings(lab, (settings) => Object.assign(settings, { limits: { memoryMegabytes: 64 } }));
    const targets = { ...canaries, neighbour: canaries.file, golden: join(lab, "public", "test_main.golden") };
    const files = { ...reaching(targets), ...greedy(mark, true), ...ordinary, ...forked };
    const classFolder = folderWith(pickBy(files, (_, path) => path.endsWith(".py")));
    const out = join(openFolder(), "out");
    temporary = openFolder();
    const run = await gradehoundOn({ user, lacks: [] }, ["grade", lab, classFolder, "--out", out, "--no-search"], {
      env: { CANARY: canaries.secret, TMPDIR: temporary },
    });
    expect(run.exitCode, run.stdout + run.stderr).toBe(0);
    ({ submissions } = JSON.parse(readFileSync(join(out, "report.json"), "utf8")));
    return canaries.close;
  });

  it("accesses no file, variable, socket or process outside", () => {
    expect(failureOf("reach-py")).toContain("'got\\\\n'");
    expect(canaries.heard).toEqual(new Set());
    expect(readdirSync(canaries.folder).sort()).toEqual(["canary", "socket"]);
  });

  it("has no capabilities, and shares nothing with its parent or the others", () => {
    for (const id of ["forked-1", "forked-2", "forked-3"]) expect(failureOf(id)).toContain("'got forked\\\\n'");
  });

  it.each([
    ["memory-py", /ran out of memory/],
    ["disk-py", /No space left/],
    ["threads-py", /new thread/],
  ])("stops %s, and says why", (id, reason) => {
    expect(failureOf(id)).toMatch(reason);
  });

  it("gives full marks to ordinary work beside them", () => {
    expect(["ordinary-py", "daemon-py"].map((id) => submission(id).score)).toEqual([100, 100]);
  });

  it("leaves no process and no file behind", async () => {
    await expect.poll(() => commandLines().filter((line) => line.includes(mark)), { timeout: 10_000 }).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

describe.runIf(process.platform === "linux").each(USERS)("where no sandbox can be had, as %s", (user) => {
  const machine = { user, lacks: ["namespaces", "landlock"] };

  it("grade refuses, runs nothing, and says what to do", async () => {
    const folder = openFolder();
    const work = folderWith({ "one/main.js": `require("fs").writeFileSync("${folder}/ran", "")` });
    const { exitCode, stderr } = await gradehoundOn(machine, ["grade", assignment, work, "--out", join(folder, "out")]);
    expect(exitCode).toBe(3);
    expect(stderr).toMatch(/No sandbox works here \(namespaces: .+; landlock: .+\)[\s\S]*--isolation none/);
    expect(["ran", "out/report.json"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
  });

  it("check works", async () => {
    const work = folderWith({ "main.js": 'console.log("quiet")' });
    expect(await gradehoundOn(machine, ["check", assignment, work])).toMatchObject({ exitCode: 0 });
  });
});
