import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const pending = new Set<() => void>();

/** Runs `action` once: when the returned function is called, or else when gradehound exits, even on Ctrl-C. */
export function atLatestOnExit(action: () => void): () => void {
  const once = (): void => {
    if (pending.delete(once)) action();
  };
  pending.add(once);
  return once;
}

export function cleanUpOnExit(): void {
  process.on("exit", () => {
    for (const action of [...pending].reverse()) action();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

interface TemporaryFolder {
  path: string;
  remove(): void;
}

export function temporaryFolder(parent: string = tmpdir()): TemporaryFolder {
  const path = mkdtempSync(join(parent, "gradehound-"));
  return { path, remove: atLatestOnExit(() => rmSync(path, { recursive: true, force: true, maxRetries: 3 })) };
}
