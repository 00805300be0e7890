import { statSync } from "node:fs";
import { type Grant, launcher } from "./launcher.ts";
import { readableBy } from "./libraries.ts";
import type { Streams } from "./process.ts";
import type { Sandbox } from "./sandbox.ts";
import { sandboxInFolders } from "./working-folder.ts";

const [EXECUTE, WRITE_FILE, READ_FILE, READ_DIR] = [1 << 0, 1 << 1, 1 << 2, 1 << 3];
const [REMOVE_DIR, REMOVE_FILE, MAKE_DIR, MAKE_REG, REFER] = [1 << 4, 1 << 5, 1 << 7, 1 << 8, 1 << 13];
const OWN = WRITE_FILE | READ_FILE | READ_DIR | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER;

/** Never all of /proc, which shows other processes. */
const SYSTEM_FILES = [
  ...["/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"],
  ...["/proc/self/maps", "/proc/self/stat", "/proc/self/statm", "/proc/self/status"],
];

const grantsOn = (streams: Streams | undefined): Grant[] =>
  streams?.output
    ? [
        [READ_FILE, streams.input],
        [WRITE_FILE, streams.output],
      ]
    : [];

/** For machines that forbid namespaces. Landlock guards the files, and seccomp the network and other processes. */
export const landlockSandbox = (): Sandbox =>
  sandboxInFolders("landlock", async (runtime, streams) =>
    launcher([
      ...(await readableBy(runtime)).map(
        (path): Grant => [EXECUTE | READ_FILE | (statSync(path).isDirectory() ? READ_DIR : 0), path],
      ),
      ...SYSTEM_FILES.map((path): Grant => [READ_FILE, path]),
      [READ_FILE | WRITE_FILE, "/dev/null"],
      [OWN, "."],
      ...grantsOn(streams),
    ]),
  );
