import { renameSync } from "node:fs";
import { join } from "node:path";
import { range } from "es-toolkit";
import { execa } from "execa";
import pLimit from "p-limit";
import { temporaryFolder } from "../cleanup.ts";
import { SYSTEM_PATH } from "./limits.ts";

/** Only another program can make one, and starting that takes a tenth of a short run. */
const MADE_TOGETHER = 32;

export interface NamedPipes {
  /** Puts one that has never been used at `path`. */
  place(path: string): Promise<void>;
  close(): void;
}

/** For paths below `parent`, since a pipe cannot be moved to another disk. */
export function namedPipes(parent: string): NamedPipes {
  const inTurn = pLimit(1);
  let folder: ReturnType<typeof temporaryFolder> | undefined;
  let spare = 0;
  return {
    place: (path) =>
      inTurn(async () => {
        folder ??= temporaryFolder(parent);
        if (spare === 0) {
          const options = { cwd: folder.path, env: { PATH: SYSTEM_PATH }, extendEnv: false };
          await execa("mkfifo", ["-m", "600", ...range(MADE_TOGETHER).map(String)], options);
          spare = MADE_TOGETHER;
        }
        renameSync(join(folder.path, String(--spare)), path);
      }),
    close: () => folder?.remove(),
  };
}
