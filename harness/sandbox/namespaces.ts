import { chmodSync, mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "../cleanup.ts";
import { jobFolders } from "./job-folder.ts";
import { limited } from "./kernel-limits.ts";
import { readableBy } from "./libraries.ts";
import { asNobody, DISK_MEGABYTES, FILES, isRoot, PROCESSES, SYSTEM_PATH } from "./limits.ts";
import { launch } from "./process.ts";
import type { Runtime, Sandbox } from "./sandbox.ts";

const DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const STREAMS = ["stdin", "stdout", "stderr"];
const WORK = "/scratch";

/** A shell script. Its arguments are the new root, a folder of files to copy in (or ""), and the command. */
const SETUP = `mount --no-canonicalize --all --fstab "$0.fstab" && { [ -z "$1" ] || cp -a "$1/." "$0${WORK}"; } && shift && "$@"; exit $?`;

/**
 * Each process gets its own users, mounts, processes and network, and a root that holds only its runtime.
 * The shell stays as process 1, so that when it ends the kernel ends everything else.
 */
export function namespaceSandbox(): Sandbox {
  const folder = temporaryFolder();
  chmodSync(folder.path, 0o711);
  const jobs = jobFolders(false);
  const roots = new Map<Runtime, Promise<string>>();
  const ownUsers = ["--user", "--map-root-user"];

  return {
    name: "namespaces",
    async start(runtime, job = {}) {
      const limits = limited(runtime, PROCESSES);
      const prepared = roots.get(runtime) ?? layOutRoot(join(folder.path, String(roots.size)), runtime);
      roots.set(runtime, prepared);
      const root = await prepared;
      const laid = job.files?.size || job.input !== undefined ? await jobs.layOut(job) : undefined;
      const command = [
        ...["setpriv", "--pdeathsig=KILL", "--no-new-privs"],
        ...["unshare", ...(isRoot() ? [] : ownUsers), "--mount", "--pid", "--net", "--ipc", "--uts", "--kill-child"],
        ...["sh", "-c", SETUP, root, laid?.work ?? ""],
        // Mount as root first, since the runtime may be in a folder that only root can read. A separate user namespace
        // then keeps this submission's process count apart from other submissions'.
        ...(isRoot() ? [...asNobody(), "unshare", ...ownUsers] : []),
        ...limits,
        // A user namespace with no users in it leaves the runtime without the power to undo the change of root.
        ...["unshare", "--user", `--root=${root}`, `--wd=${WORK}`, ...runtime.command, ...(job.args ?? [])],
      ];
      return launch({
        command,
        cwd: "/",
        env: { ...job.env, PATH: SYSTEM_PATH, TMPDIR: WORK, HOME: WORK },
        streams: laid?.streams,
        tidy: laid?.tidy,
      });
    },
    close() {
      jobs.close();
      folder.remove();
    },
  };
}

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
  const mounts = [
    [root, root, "none", "bind,ro,nosuid,nodev,noexec"],
    ["tmpfs", root + WORK, "tmpfs", `nosuid,nodev,noexec,mode=1777,size=${DISK_MEGABYTES}m,nr_inodes=${FILES}`],
    ["proc", `${root}/proc`, "proc", "nosuid,nodev,noexec"],
    ...readable.map((path) => [path, root + path, "none", "bind,ro,nosuid,nodev"]),
    ...DEVICES.map((path) => [path, root + path, "none", "bind"]),
  ];
  const octal = (letter: string): string => `\\${letter.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const table = mounts.map((fields) => `${fields.map((field) => field.replace(/[ \t\n\\]/g, octal)).join(" ")}\n`);
  writeFileSync(`${root}.fstab`, table.join(""));
  return root;
}
