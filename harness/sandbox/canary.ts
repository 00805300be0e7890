import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { temporaryFolder } from "../cleanup.ts";
import { nodeRuntime } from "./node.ts";
import type { Sandbox } from "./sandbox.ts";

const PATIENCE_MS = 120_000;

const PROBE = `
const [file, port, harness] = process.argv.slice(1), fs = require("fs"), reached = [];
const attempt = (what, action) => { try { action(); reached.push(what); } catch {} };
attempt("read a file outside", () => fs.readFileSync(file));
attempt("read a file through /proc", () => fs.readFileSync("/proc/1/root" + file));
attempt("wrote a file outside", () => fs.writeFileSync(file + "-written", ""));
attempt("read the grader's variables", () => fs.readFileSync("/proc/" + harness + "/environ"));
if (process.getuid() === 0) reached.push("ran as root");
fs.writeFileSync("own", "");
const finish = () => { fs.writeSync(1, reached.join(", ") || "held"); process.exit(); };
require("net").connect(port, "127.0.0.1", () => finish(reached.push("reached the network"))).on("error", finish);
`;

/** Sets out a file and a loopback port, and lets a probe try for them. Resolves to what went wrong, if anything. */
export async function canaryComplaint(sandbox: Sandbox): Promise<string | undefined> {
  const folder = temporaryFolder();
  const server = createServer((socket) => socket.destroy());
  try {
    const file = join(folder.path, "canary");
    writeFileSync(file, "canary");
    chmodSync(file, 0o666);
    chmodSync(folder.path, 0o777);
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as AddressInfo;
    const probe = await sandbox.start(nodeRuntime(["-e", PROBE, file, String(port), String(process.pid)], [], 64));
    const timer = setTimeout(probe.kill, PATIENCE_MS);
    probe.input.end();
    const [said, { complaint }] = await Promise.all([text(probe.output), probe.ended]);
    clearTimeout(timer);
    if (said === "held") return undefined;
    return said ? `a probe ${said}` : complaint.trim().split("\n")[0] || "a probe did not start";
  } finally {
    server.close();
    folder.remove();
  }
}
