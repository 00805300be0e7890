import { nodeRuntime } from "./node.ts";
import type { Sandbox } from "./sandbox.ts";

/** Starts a runtime that does nothing. Resolves to what went wrong, if anything. */
export async function startUpComplaint(sandbox: Sandbox): Promise<string | undefined> {
  const probe = await sandbox.start(nodeRuntime(["-e", "0"], [], 64));
  probe.output.resume();
  const { status, complaint } = await probe.ended;
  return status === 0 ? undefined : complaint.trim().split("\n")[0] || `status ${status}`;
}
