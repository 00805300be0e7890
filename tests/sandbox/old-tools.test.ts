import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { COMMAND, folderWith } from "../gradehound.ts";
import { quietAssignment } from "./assignment.ts";
import { hasNamespaces, runOn } from "./machines.ts";

const SETPRIV = "/usr/bin/setpriv";

/** Runs gradehound with no Landlock, and with a setpriv that lacks these options and that no other process sees. */
function runWithout(options: string, args: string[]) {
  const folder = folderWith();
  const [old, real] = [join(folder, "old"), join(folder, "real")];
  cpSync(SETPRIV, real);
  const script = `#!/bin/sh
    for word; do case "$word" in ${options}) echo "setpriv: unrecognized option '$word'" >&2; exit 1;; esac; done
    exec ${real} "$@"`;
  writeFileSync(old, script, { mode: 0o755 });
  const swap = `mount --bind ${old} ${SETPRIV} && exec "$@"`;
  const command = ["unshare", "--mount", "sh", "-c", swap, "sh", process.execPath, COMMAND, ...args];
  return runOn({ user: "root", lacks: ["landlock"] }, command, { env: { GITHUB_ACTIONS: undefined } });
}

describe.runIf(isRoot() && hasNamespaces)("with an old setpriv", () => {
  let assignment: string;
  beforeAll(async () => {
    assignment = await quietAssignment();
  });

  it("the advice of doctor works, and root is still given up", async () => {
    expect((await runWithout("--pdeathsig*", ["doctor", assignment])).stdout).toContain("--isolation none");
    const work = folderWith({ "main.js": 'console.log(process.getuid() === 0 ? "root" : "quiet")' });
    const checked = await runWithout("--pdeathsig*", ["check", assignment, work, "--isolation", "none"]);
    expect(checked.exitCode, checked.stdout).toBe(0);
  });

  it("doctor gives no advice that would fail", async () => {
    const { stdout } = await runWithout("--*", ["doctor", assignment]);
    expect(stdout).toMatch(/^missing +sandbox: .*setpriv: unrecognized option/m);
    expect(stdout).not.toContain("--isolation none");
  });
});
