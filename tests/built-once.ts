import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { refreshGoldens } from "../harness/authoring/golden/golden.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import { folderWith } from "./gradehound.ts";

/** A copy, which the caller may change, of the folder that `build` made of this recipe earlier in the run or now. */
export async function builtOnce(recipe: unknown, build: () => Promise<string>, copy = folderWith()): Promise<string> {
  const shelf = inject("shelf");
  const kept = join(shelf, createHash("sha256").update(JSON.stringify(recipe)).digest("hex"));
  if (!existsSync(kept)) {
    const draft = mkdtempSync(join(shelf, "draft-"));
    cpSync(await build(), draft, { recursive: true });
    try {
      renameSync(draft, kept);
    } catch (error) {
      // Another file's tests may have got there first.
      if (!existsSync(kept)) throw error;
    }
  }
  mkdirSync(copy, { recursive: true });
  cpSync(kept, copy, { recursive: true });
  return copy;
}

/** An assignment of these files, with its goldens. */
export const recorded = (files: Record<string, string | Uint8Array>): Promise<string> =>
  builtOnce(files, async () => {
    const folder = folderWith(files);
    await refreshGoldens(loadAssignment(folder), false);
    return folder;
  });
