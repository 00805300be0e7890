import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { installed } from "../harness/installation.ts";
import { afterFile } from "./after-file.ts";

export const COMMAND = installed("dist", "gradehound.js");

/** A CI's own variables, and certificates that the command never uses but that Node would read at every start. */
export const PLAIN_ENV = { GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined, NODE_EXTRA_CA_CERTS: undefined };

/** Runs the built command as a user would. */
export async function gradehound(
  args: readonly string[],
  options: { cwd?: string; env?: Record<string, string | undefined> } = {},
) {
  const { exitCode, stdout, stderr } = await execa(process.execPath, [COMMAND, ...args], {
    cwd: options.cwd,
    env: { ...PLAIN_ENV, ...options.env },
    reject: false,
    stripFinalNewline: false,
    stdin: "ignore",
  });
  return { exitCode, stdout, stderr };
}

/** By gradehound itself. A flag that the command line does not know has the same status, and other words. */
export const REFUSED = { exitCode: 2, stderr: expect.stringMatching(/^gradehound: /m) };

/** A temporary folder that holds these files, and is removed after the tests. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "test-"));
  chmodSync(folder, 0o755);
  afterFile(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
