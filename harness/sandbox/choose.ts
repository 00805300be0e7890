import { GraderError } from "../errors.ts";
import { canaryComplaint } from "./canary.ts";
import { namespaceSandbox } from "./namespaces.ts";
import type { Sandbox } from "./sandbox.ts";
import { unconfined } from "./unconfined.ts";

/** "if-available" is for the user's own code. */
export type Isolation = "required" | "if-available" | "none";

const WALLS = [namespaceSandbox];

const ADVICE = `Without one, submitted code could read your files and use the network. Either
  - allow user namespaces (on Ubuntu 24.04: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0),
  - grade on a Linux machine that allows them, or
  - add --isolation none, if you trust every submission.`;

/** The first sandbox that proves itself on this machine. */
export async function chooseSandbox(isolation: Isolation): Promise<Sandbox> {
  if (isolation === "none") return unconfined();
  const complaints: string[] = [];
  for (const open of process.platform === "linux" ? WALLS : []) {
    const sandbox = open();
    const complaint = await canaryComplaint(sandbox);
    if (complaint === undefined) return sandbox;
    sandbox.close();
    complaints.push(`${sandbox.name}: ${complaint}`);
  }
  if (isolation === "if-available") return unconfined();
  throw new GraderError(`No sandbox holds here (${complaints.join("; ") || "they need Linux"}).\n${ADVICE}`);
}
