import { tmpdir } from "node:os";
import { FullFolder, GraderError, isFullDisk, messageOf, withFullFolderNamed } from "../errors.ts";
import { canaryComplaint, fullGuarantees, type Guarantees } from "./canary.ts";
import { containerSandbox, onlineContainerSandbox } from "./container.ts";
import { landlockSandbox } from "./landlock.ts";
import { namespaceSandbox } from "./namespaces.ts";
import type { Sandbox } from "./sandbox.ts";
import { startUpComplaint } from "./start-up.ts";
import { unconfined } from "./unconfined.ts";
import { watched } from "./watch.ts";

/**
 * "if-available" is for the user's own code. In a container that holds one submission, running as another user is
 * isolation enough, provided that this user cannot read the `closed` folders.
 */
export type Isolation = "required" | "if-available" | "none" | { closed: readonly string[] };

type Candidate = [open: () => Sandbox, guarantees: Guarantees];

const ADVICE = `Without one, submitted code could read your files and use the network. Either
  - allow user namespaces (on Ubuntu 24.04: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0),
  - grade on Linux 5.13 or later, with Landlock switched on and Perl installed,
  - on macOS or Windows, use the Dockerfile (see docs/sandbox.md), or
  - add --isolation none, if you trust every submission.`;

/** The sandboxes that have passed the canary test in this process, each with what it was tested for. */
const proved = new Set<string>();

/** The first sandbox that passes the canary test on this machine. */
export async function chooseSandbox(isolation: Isolation): Promise<Sandbox> {
  if (isolation === "none") return watched(unconfined());
  const complaints: string[] = [];
  for (const [open, guarantees] of process.platform === "linux" ? candidatesFor(isolation) : []) {
    const { sandbox, complaint } = await tryOut(open, guarantees).catch((error: unknown) => {
      throw withFullFolderNamed(error, tmpdir());
    });
    if (complaint === undefined) return watched(sandbox);
    complaints.push(`${sandbox.name}: ${complaint}`);
  }
  if (isolation === "if-available") return watched(unconfined());
  // Do not advise "--isolation none" if that would fail too.
  const obstacle = await startUpComplaint(unconfined()).catch(messageOf);
  if (obstacle) throw new GraderError(`No code can be run here, with a sandbox or without: ${obstacle}`);
  const refusal = `No sandbox works here (${complaints.join("; ") || "they need Linux"}).`;
  throw new GraderError(isolation === "required" ? `${refusal}\n${ADVICE}` : refusal);
}

async function tryOut(open: () => Sandbox, guarantees: Guarantees): Promise<{ sandbox: Sandbox; complaint?: string }> {
  const sandbox = open();
  const claim = JSON.stringify([sandbox.name, guarantees]);
  if (proved.has(claim)) return { sandbox };
  const complaint = await canaryComplaint(sandbox, guarantees).catch((error: unknown) => {
    // Only our own writes prove a full folder: a kernel that allows no more namespaces also says "No space left".
    if (!(error instanceof FullFolder || isFullDisk(error))) return messageOf(error);
    sandbox.close();
    throw error;
  });
  if (complaint === undefined) proved.add(claim);
  else sandbox.close();
  return { sandbox, complaint };
}

function candidatesFor(isolation: Isolation): Candidate[] {
  const candidates: Candidate[] = [
    [namespaceSandbox, fullGuarantees()],
    [landlockSandbox, fullGuarantees()],
  ];
  if (typeof isolation === "string") return candidates;
  const { closed } = isolation;
  return [
    ...candidates,
    [containerSandbox, { closed, isOffline: true }],
    [onlineContainerSandbox, { closed, isOffline: false }],
  ];
}
