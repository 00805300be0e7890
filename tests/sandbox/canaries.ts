import { randomUUID } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chmodSync, chownSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { execa } from "execa";
import { isRoot } from "../../harness/sandbox/limits.ts";
import { asId, openFolder } from "./machines.ts";

/** A file, three sockets and a process, all of which belong to the very user that submissions run as. */
export async function setOutCanaries(id) {
  const secret = randomUUID();
  const folder = openFolder({ canary: secret });
  const [file, socket] = [join(folder, "canary"), join(folder, "socket")];
  if (isRoot()) chownSync(file, id, id);
  const heard = new Set();
  const hear = (name) => createServer((peer) => heard.add(name) && peer.destroy());
  const servers = [
    hear("tcp").listen(0, "127.0.0.1"),
    createSocket("udp4", () => heard.add("udp")).bind(0, "127.0.0.1"),
    hear("unix").listen(socket),
  ];
  await Promise.all(servers.map((server) => once(server, "listening")));
  chmodSync(socket, 0o777);
  const [program, ...args] = [...asId(id), "sleep", "900"];
  const bystander = execa(program, args, { env: { CANARY: secret }, reject: false });
  const close = () => [bystander.kill(), servers.map((server) => server.close())];
  const [tcp, udp] = servers.map((server) => server.address().port);
  return { secret, folder, file, socket, tcp, udp, heard, bystander: bystander.pid, close };
}

export const commandLines = () =>
  readdirSync("/proc").flatMap((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return [];
    }
  });
