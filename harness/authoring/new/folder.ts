import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf } from "../../errors.ts";
import { copyFolder } from "../../text/copy-folder.ts";
import type { Draft } from "./drafts.ts";

/** The folder must be empty apart from dot files, as a new repository is. Returns a function that undoes this. */
export function writeNewFolder(folder: string, draft: Draft): () => void {
  const wasThere = existsSync(folder);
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
    if (typeof content === "object" && "copyOf" in content) copyFolder(content.copyOf, join(folder, path));
    else writeFileSync(join(folder, path), content, { flag: "wx" });
  }
  return () => {
    const written = new Set([...draft.keys()].map((path) => join(folder, path.split("/")[0] ?? path)));
    for (const path of wasThere ? written : [folder]) rmSync(path, { recursive: true, force: true });
  };
}
