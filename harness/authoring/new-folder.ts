import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import type { Draft } from "./drafts.ts";

/** The folder may be a fresh repository, but may hold nothing that shows in a listing. */
export function writeNewFolder(folder: string, draft: Draft): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = (error as NodeJS.ErrnoException).code === "EEXIST" && statSync(folder).isFile();
    throw new InputError(`${folder}: ${isFile ? "this is a file" : messageOf(error)}. Give a new or empty folder.`);
  }
  const present = readdirSync(folder).find((name) => !name.startsWith("."));
  if (present) throw new InputError(`${folder} already holds ${present}. Give a new or empty folder.`);
  for (const [path, content] of draft) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: "wx" });
  }
}
