import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { temporaryFolder } from "../cleanup.ts";
import { oncePer } from "../text/once-per.ts";
import { withCanary } from "./canary.ts";
import { type Forks, forksOf } from "./forking.ts";
import { jobFolders } from "./job-folder.ts";
import { limited } from "./kernel-limits.ts";
import { readableBy } from "./libraries.ts";
import { asNobody, FOLDER_OPTIONS, isRoot, NOBODY, PROCESSES, SYSTEM_PATH } from "./limits.ts";
import { launch, type Running } from "./process.ts";
import type { Job, Runtime, Sandbox } from "./sandbox.ts";

const DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const STREAMS = ["stdin", "stdout", "stderr"];
const WORK = "/scratch";

/** A shell script. Its arguments are the new root, a folder of files to copy in (or ""), and the command. */
const SETUP = `mount --no-canonicalize --all --fstab "$0.fstab" && { [ -z "$1" ] || cp -a "$1/." "$0${WORK}"; } && shift && "$@"; exit $?`;

/** A shell script that puts its first argument in the place of "/". The kernel gives no namespaces after a mere chroot. */
const COVER_ROOT = `cd "$0" && mount --no-mtab --no-canonicalize --move . / && exec "$@"`;
/** A parent's children count against its limit, as well as each against its own. */
const MOST_CHILDREN = 8 * availableParallelism();
const OWN_USERS = ["--user", "--map-root-user"];

/**
 * Each process gets its own users, mounts, processes and network, and a root that holds only its runtime.
 * The shell stays as process 1, so that when it ends the kernel ends everything else.
 */
export function namespaceSandbox(): Sandbox {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o711);
  const jobs = jobFolders(false);
  const rootOf = oncePer((runtime: Runtime) => layOutRoot(join(folder.path, randomUUID()), runtime));
  const parents = new Map<Job, Promise<Forks | undefined>>();

  /** `entering` is the start of a command that takes the runtime into its root. */
  async function startIn(runtime: Runtime, job: Job, entering: (root: string) => string[]): Promise<Running> {
    const root = await rootOf(runtime);
    // This throws if the machine's limits are too low, so it comes before any file is written.
    const enter = entering(root);
    const laid = hasFiles(job) ? await jobs.layOut(job) : undefined;
    const command = [
      ...["setpriv", "--pdeathsig=KILL", "--no-new-privs"],
      ...["unshare", ...(isRoot() ? [] : OWN_USERS), "--mount", "--pid", "--net", "--ipc", "--uts", "--kill-child"],
      ...["sh", "-c", SETUP, root, laid?.work ?? "", ...enter, ...runtime.command, ...(job.args ?? [])],
    ];
    return launch({
      command,
      cwd: "/",
      env: { ...job.env, PATH: SYSTEM_PATH, TMPDIR: WORK, HOME: WORK },
      streams: laid?.streams,
      tidy: laid?.tidy,
    });
  }

  const startAlone = (runtime: Runtime, job: Job): Promise<Running> =>
    startIn(runtime, job, (root) => [
      // Mount as root first, since the runtime may be in a folder that only root can read. A separate user namespace
      // then keeps this submission's process count apart from other submissions'.
      ...(isRoot() ? [...asNobody(), "unshare", ...OWN_USERS] : []),
      ...limited(runtime, PROCESSES),
      // A user namespace with no users in it leaves the runtime without the power to undo the change of root.
      ...["unshare", "--user", `--root=${root}`, `--wd=${WORK}`],
    ]);

  /** Each child makes namespaces of its own, inside these. */
  const startParent = (runtime: Runtime, job: Job): Promise<Running> =>
    startIn(withCanary(runtime), job, (root) => [
      ...["sh", "-c", COVER_ROOT, root, ...limited(runtime, MOST_CHILDREN * PROCESSES)],
      ...["unshare", "--root=.", `--wd=${WORK}`, ...(isRoot() ? [`--setuid=${NOBODY}`, `--setgid=${NOBODY}`] : [])],
    ]);

  async function fork(runtime: Runtime, job: Job): Promise<Running | undefined> {
    const { parent, env } = job;
    if (!parent || hasFiles(job)) return undefined;
    const forks = parents.get(parent) ?? startParent(runtime, parent).then(forksOf, () => undefined);
    parents.set(parent, forks);
    return (await forks)?.start(env);
  }

  return {
    name: "namespaces",
    start: async (runtime, job = {}) => (await fork(runtime, job)) ?? startAlone(runtime, job),
    close() {
      for (const forks of parents.values()) forks.then((started) => started?.close());
      jobs.close();
      folder.remove();
    },
  };
}

const hasFiles = ({ files, input }: Job): boolean => Boolean(files?.size) || input !== undefined;

/** Makes the mount points and the table of mounts, once for all the processes of a runtime. */
async function layOutRoot(root: string, runtime: Runtime): Promise<string> {
  const readable = await readableBy(runtime);
  const makeFolder = (path: string): void => {
    mkdirSync(path, { recursive: true });
    for (let up = path; up.startsWith(root); up = dirname(up)) chmodSync(up, 0o755);
  };
  for (const path of ["/proc", WORK]) makeFolder(root + path);
  for (const path of [...readable, ...DEVICES]) {
    const isFolder = statSync(path).isDirectory();
    makeFolder(isFolder ? root + path : dirname(root + path));
    if (!isFolder) writeFileSync(root + path, "");
  }
  for (const [fd, name] of STREAMS.entries()) symlinkSync(`/proc/self/fd/${fd}`, `${root}/dev/${name}`);
  // Python's multiprocessing keeps its locks there.
  symlinkSync(WORK, `${root}/dev/shm`);
  const mounts = [
    [root, root, "none", "bind,ro,nosuid,nodev,noexec"],
    ["tmpfs", root + WORK, "tmpfs", `nosuid,nodev,noexec,${FOLDER_OPTIONS}`],
    ["proc", `${root}/proc`, "proc", "nosuid,nodev,noexec"],
    ...readable.map((path) => [path, root + path, "none", "bind,ro,nosuid,nodev"]),
    ...DEVICES.map((path) => [path, root + path, "none", "bind"]),
  ];
  const octal = (letter: string): string => `\\${letter.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const table = mounts.map((fields) => `${fields.map((field) => field.replace(/[ \t\n\\]/g, octal)).join(" ")}\n`);
  writeFileSync(`${root}.fstab`, table.join(""));
  return root;
}
