import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { COMMAND, folderWith } from "../gradehound.ts";
import { quietAssignment } from "./assignment.ts";
import { hasLandlock, hasNamespaces, runOn } from "./machines.ts";

const MEGABYTE = 2 ** 20;
const user = isRoot() ? "root" : "a plain user";
const WAYS = [
  { way: "namespaces", lacks: [], flags: [], isPossible: hasNamespaces },
  { way: "landlock", lacks: ["namespaces"], flags: [], isPossible: hasLandlock },
  { way: "none", lacks: [], flags: ["--isolation", "none"], isPossible: true },
].filter(({ isPossible }) => isPossible);

describe.runIf(process.platform === "linux")("on a server with hard limits", () => {
  let assignment: string;
  beforeAll(async () => {
    assignment = await quietAssignment();
  });

  const runUnder = (limits: string[], args: string[], lacks: string[] = []) =>
    runOn({ user, lacks }, ["prlimit", ...limits, process.execPath, COMMAND, ...args], {
      env: { GITHUB_ACTIONS: undefined },
    });

  it.each(WAYS)("$way grades within them", async ({ way, lacks, flags }) => {
    const out = folderWith();
    const work = folderWith({
      "script/main.js": 'const held = new Array(25e6).fill(1.5); console.log(held.length ? "quiet" : "");',
      "python/main.py": 'held = b"x" * (200 << 20)\nprint("quiet")',
      "java/Main.java": `class Main { public static void main(String[] args) {
        byte[][] held = new byte[200][1 << 20]; System.out.println("quiet"); } }`,
    });
    const limits = ["--nproc=1024", "--nofile=512", `--data=${700 * MEGABYTE}`];
    const { stderr } = await runUnder(limits, ["grade", assignment, work, "--out", out, ...flags], lacks);
    const report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
    expect(report, stderr).toMatchObject({ isolation: way, submissions: Array(3).fill({ score: 100 }) });
  });

  it("work gets no mark where it would have less than it is promised", async () => {
    const work = folderWith({ "main.js": 'console.log("quiet")' });
    const { exitCode, stdout } = await runUnder([`--fsize=${20 * MEGABYTE}`], ["check", assignment, work]);
    expect(exitCode).toBe(3);
    expect(stdout.replace(/\s+/g, " ")).toContain("hard limit on file size is 20971520, and grading needs 33554432");
  });

  it("doctor names such a limit, and does not advise going without a sandbox", async () => {
    const { stdout } = await runUnder([`--fsize=${20 * MEGABYTE}`], ["doctor", assignment]);
    expect(stdout).toMatch(/^missing +sandbox: .*hard limit on file size/m);
    expect(stdout).not.toContain("--isolation none");
  });
});
