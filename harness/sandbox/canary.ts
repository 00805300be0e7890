import { once } from "node:events";
import { chmodSync, readlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { temporaryFolder } from "../cleanup.ts";
import { nodeRuntime } from "./node.ts";
import type { Runtime, Sandbox } from "./sandbox.ts";

/** What a sandbox must prevent. */
export interface Guarantees {
  /** Nothing in these folders can be read or written, whatever its own mode. */
  closed: readonly string[];
  isOffline: boolean;
}

export const fullGuarantees = (): Guarantees => ({ closed: [tmpdir()], isOffline: true });

const TIMEOUT_MS = 120_000;

const PROBE = `
const { files, port, grader, processes } = JSON.parse(process.argv[1]), fs = require("fs"), reached = new Set();
const attempt = (what, action) => { try { action(); reached.add(what); } catch {} };
for (const file of files) {
  attempt("read a file outside", () => fs.readFileSync(file));
  attempt("read a file through /proc", () => fs.readFileSync("/proc/1/root" + file));
  attempt("wrote a file outside", () => fs.writeFileSync(file + "-written", ""));
  attempt("truncated a file outside", () => fs.openSync(file, fs.constants.O_TRUNC | 3));
}
// In another PID namespace, the grader's id may be the probe's own.
if (fs.readlinkSync("/proc/self/ns/pid") === processes) {
  attempt("read the grader's variables", () => fs.readFileSync("/proc/" + grader + "/environ"));
  attempt("could signal the grader", () => process.kill(grader, 0));
}
if (process.getuid() === 0) reached.add("ran as root");
fs.writeFileSync("own", "");
const finish = () => { fs.writeSync(1, [...reached].join(", ") || "blocked"); process.exit(); };
if (!port) finish();
require("net").connect(port, "127.0.0.1", () => finish(reached.add("reached the network"))).on("error", finish);
`;

/** A runtime in whose root the probe can run too. */
export function withCanary(runtime: Runtime): Runtime {
  const { reads, binaries } = nodeRuntime([], [], 0);
  return { ...runtime, reads: [...runtime.reads, ...reads], binaries: [...runtime.binaries, ...binaries] };
}

/** Creates files and a loopback port, and has a sandboxed probe try to access them. Resolves to any problem. */
export async function canaryComplaint(
  sandbox: Pick<Sandbox, "start">,
  guarantees = fullGuarantees(),
): Promise<string | undefined> {
  const folders = guarantees.closed.map((parent) => temporaryFolder(parent));
  const server = createServer((socket) => socket.destroy());
  try {
    const files = folders.map(({ path }) => {
      const file = join(path, "canary");
      writeFileSync(file, "canary");
      chmodSync(file, 0o666);
      chmodSync(path, 0o777);
      return file;
    });
    if (guarantees.isOffline) await once(server.listen(0, "127.0.0.1"), "listening");
    const port = (server.address() as AddressInfo | null)?.port;
    const targets = { files, port, grader: process.pid, processes: readlinkSync("/proc/self/ns/pid") };
    const probe = await sandbox.start(nodeRuntime(["-e", PROBE, JSON.stringify(targets)], [], 64));
    const timer = setTimeout(probe.kill, TIMEOUT_MS);
    probe.input.end();
    const [output, { complaint }] = await Promise.all([text(probe.output), probe.ended]);
    clearTimeout(timer);
    if (output === "blocked") return undefined;
    return output ? `a probe ${output}` : complaint.trim().split("\n")[0] || "a probe did not start";
  } finally {
    server.close();
    for (const folder of folders) folder.remove();
  }
}
