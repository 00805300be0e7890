import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { refreshGoldens } from "../harness/authoring/golden/golden.ts";
import { loadAssignment } from "../harness/languages/languages.ts";
import { folderWith } from "./gradehound.ts";

export const placeOnShelf = (recipe: unknown): string =>
  join(inject("shelf"), createHash("sha256").update(JSON.stringify(recipe)).digest("hex"));

export function shelve(kept: string, fill: (draft: string) => void): void {
  const draft = mkdtempSync(`${kept}-draft-`);
  fill(draft);
  try {
    renameSync(draft, kept);
  } catch (error) {
    // Another file's tests may have got there first.
    if (!existsSync(kept)) throw error;
  }
}

/** A copy, which the caller may change, of the folder that `build` made of this recipe earlier in the run or now. */
export async function builtOnce(recipe: unknown, build: () => Promise<string>, copy = folderWith()): Promise<string> {
  const kept = placeOnShelf(recipe);
  if (!existsSync(kept)) {
    const built = await build();
    shelve(kept, (draft) => cpSync(built, draft, { recursive: true }));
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
