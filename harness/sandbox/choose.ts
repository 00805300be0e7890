import { tmpdir } from "node:os";
import { FullFolder, GraderError, isFullDisk, messageOf, withFullFolderNamed } from "../errors.ts";
import { canaryComplaint, type Wall, wholeWall } from "./canary.ts";
import { containerSandbox, onlineContainerSandbox } from "./container.ts";
import { landlockSandbox } from "./landlock.ts";
import { namespaceSandbox } from "./namespaces.ts";
import type { Sandbox } from "./sandbox.ts";
import { startUpComplaint } from "./start-up.ts";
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
    const { sandbox, complaint } = await tryOut(open, wall).catch((error: unknown) => {
      throw withFullFolderNamed(error, tmpdir());
    });
    if (complaint === undefined) return watched(sandbox);
    complaints.push(`${sandbox.name}: ${complaint}`);
  }
  if (isolation === "if-available") return watched(unconfined());
  // Going without a sandbox is no advice where that fails too.
  const obstacle = await startUpComplaint(unconfined()).catch(messageOf);
  if (obstacle) throw new GraderError(`No code can be run here, with a sandbox or without: ${obstacle}`);
  const refusal = `No sandbox holds here (${complaints.join("; ") || "they need Linux"}).`;
  throw new GraderError(isolation === "required" ? `${refusal}\n${ADVICE}` : refusal);
}

async function tryOut(open: () => Sandbox, wall: Wall): Promise<{ sandbox: Sandbox; complaint?: string }> {
  const sandbox = open();
  const complaint = await canaryComplaint(sandbox, wall).catch((error: unknown) => {
    // Only our own writes tell of a full folder: a kernel that allows no more namespaces says "No space left" too.
    if (!(error instanceof FullFolder || isFullDisk(error))) return messageOf(error);
    sandbox.close();
    throw error;
  });
  if (complaint !== undefined) sandbox.close();
  return { sandbox, complaint };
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
