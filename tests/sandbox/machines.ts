/** Machines that lack one thing or another, each made for one command. This machine's own settings never change. */
import { once } from "node:events";
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { installed } from "../../harness/installation.ts";
import { isRoot, NOBODY } from "../../harness/sandbox/limits.ts";
import { ARCHITECTURES, GUARDED, SETUP } from "../../harness/sandbox/system-calls.ts";
import { folderWith } from "../gradehound.ts";

const PLAIN_USER = 54321;
const isLinux = process.platform === "linux";
const succeeds = (file, ...args) => isLinux && !execaSync(file, args, { reject: false }).failed;
const numberOf = (numbers) => numbers[ARCHITECTURES[process.arch]?.column];

export const hasNamespaces = succeeds("unshare", "--user", "--map-root-user", "--mount", "--net", "true");
export const hasLandlock = succeeds(
  "perl",
  "-e",
  `exit(syscall(${numberOf(SETUP.landlock_create_ruleset)},0,0,1) < 1)`,
);
export const USERS = isRoot() ? ["root", "a plain user"] : ["a plain user"];

const plainId = isRoot() ? PLAIN_USER : process.getuid?.();
export const idOfSubmissions = (user) => (user === "root" ? NOBODY : plainId);
export const asId = (id) => (isRoot() ? ["setpriv", `--reuid=${id}`, `--regid=${id}`, "--clear-groups"] : []);

export function openFolder(files = {}) {
  const folder = folderWith(files);
  chmodSync(folder, 0o777);
  return folder;
}

/** A copy of gradehound and Node that every user can run. The checkout may lie where only its owner can look. */
export function sharedInstallation() {
  const folder = folderWith();
  const parts = [
    "package.json",
    "dist",
    "schemas",
    "cases",
    "harness",
    "node_modules/esbuild",
    "node_modules/@esbuild",
    "node_modules/preact",
  ];
  for (const part of parts) cpSync(installed(part), join(folder, part), { recursive: true });
  cpSync(process.execPath, join(folder, "node"));
  execaSync("chmod", ["-R", "a+rX", folder]);
  return { folder, node: join(folder, "node"), command: join(folder, "dist", "gradehound.js") };
}

/** Makes one system call fail as it does on a kernel without it: always, or for one first argument. */
function without(numbers, first?) {
  const tests =
    first === undefined
      ? [[21, 0, 1, numberOf(numbers)]]
      : [
          [21, 0, 3, numberOf(numbers)],
          [32, 0, 0, 16],
          [21, 0, 1, first],
        ];
  const filter = [[32, 0, 0, 0], ...tests, [6, 0, 0, 0x50026], [6, 0, 0, 0x7fff0000]];
  const prctl = numberOf(GUARDED.prctl);
  const script = `my $code = pack "(SCCL)*", ${filter}; my $filter = pack "S x6 P", ${filter.length}, $code;
    syscall(${prctl}, 38, 1, 0, 0, 0) == 0 && syscall(${prctl}, 22, 2, $filter, 0, 0) == 0 or die $!; exec { $ARGV[0] } @ARGV`;
  return ["perl", "-e", script, "--"];
}

/** Runs a command as "root" or "a plain user", on a machine that `lacks` any of "namespaces", "landlock" and "seccomp". */
export async function runOn({ user, lacks }, command, options = {}) {
  const filtered = [
    ...(lacks.includes("landlock") ? without(SETUP.landlock_create_ruleset) : []),
    ...(lacks.includes("seccomp") ? without(GUARDED.prctl, 22) : []),
    ...command,
  ];
  const asUser = user === "root" ? [] : asId(plainId);
  const start = ([file, ...args]) => execa(file, args, { reject: false, cwd: "/", ...options });
  if (!lacks.includes("namespaces") || !hasNamespaces) return start([...asUser, ...filtered]);

  // Inside a user namespace, this setting belongs to that namespace alone.
  const allowing = (count) => `echo ${count} > /proc/sys/user/max_user_namespaces && exec "$@"`;
  if (user !== "root") {
    const useUpTheOne = ["unshare", `--map-user=${plainId}`, `--map-group=${plainId}`];
    return start([...asUser, "unshare", "--map-root-user", "sh", "-c", allowing(1), "sh", ...useUpTheOne, ...filtered]);
  }
  // Root needs every user mapped, which only a process outside can do.
  const waitForUsers = ["sh", "-c", 'echo >&2 && read go && exec "$@"', "sh"];
  const child = start(["unshare", "--user", ...waitForUsers, "sh", "-c", allowing(0), "sh", ...filtered]);
  await once(child.stderr, "data");
  for (const map of ["uid_map", "gid_map"]) writeFileSync(`/proc/${child.pid}/${map}`, "0 0 65536");
  child.stdin.end("\n");
  return child;
}
