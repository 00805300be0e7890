import { GraderError, messageOf } from "../errors.ts";
import { canaryComplaint, type Wall, wholeWall } from "./canary.ts";
import { containerSandbox, onlineContainerSandbox } from "./container.ts";
import { landlockSandbox } from "./landlock.ts";
import { namespaceSandbox } from "./namespaces.ts";
import type { Sandbox } from "./sandbox.ts";
import { unconfined } from "./unconfined.ts";
import { watched } from "./watch.ts";

/**
 * "if-available" is for the user's own code. In a container that holds one submission, another user is wall enough,
 * provided that the `closed` folders are closed to it.
 */
export type Isolation = "required" | "if-available" | "none" | { closed: readonly string[] };

type Way = [open: () => Sandbox, wall: Wall];

const ADVICE = `Without one, submitted code could read your files and use the network. Either
  - allow user namespaces (on Ubuntu 24.04: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0),
  - grade on Linux 5.13 or later, with Landlock switched on and Perl installed,
  - on macOS or Windows, use the Dockerfile (see docs/sandbox.md), or
  - add --isolation none, if you trust every submission.`;

/** The first sandbox that proves itself on this machine. */
export async function chooseSandbox(isolation: Isolation): Promise<Sandbox> {
  if (isolation === "none") return watched(unconfined());
  const complaints: string[] = [];
  for (const [open, wall] of process.platform === "linux" ? waysFor(isolation) : []) {
    const sandbox = open();
    const complaint = await canaryComplaint(sandbox, wall).catch(messageOf);
    if (complaint === undefined) return watched(sandbox);
    sandbox.close();
    complaints.push(`${sandbox.name}: ${complaint}`);
  }
  if (isolation === "if-available") return watched(unconfined());
  const refusal = `No sandbox holds here (${complaints.join("; ") || "they need Linux"}).`;
  throw new GraderError(isolation === "required" ? `${refusal}\n${ADVICE}` : refusal);
}

function waysFor(isolation: Isolation): Way[] {
  const ways: Way[] = [
    [namespaceSandbox, wholeWall()],
    [landlockSandbox, wholeWall()],
  ];
  if (typeof isolation === "string") return ways;
  const { closed } = isolation;
  return [
    ...ways,
    [containerSandbox, { closed, isOffline: true }],
    [onlineContainerSandbox, { closed, isOffline: false }],
  ];
}
