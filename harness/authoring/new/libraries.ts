import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { inLibFolder } from "../../assignment/libraries.ts";
import { InputError } from "../../errors.ts";
import type { Language } from "../../languages/language.ts";
import type { Draft } from "./drafts.ts";

/** Adds the jars, and resolves to the value of "libraries". */
export async function addLibraries(
  draft: Draft,
  paths: readonly string[],
  language: Language,
): Promise<string[] | undefined> {
  if (paths.length === 0) return undefined;
  if (!language.libraries) throw new InputError(`${language.title} work can have no --library.`);
  const given = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`${path}: there is no such file or folder.`);
    const inside = (): string[] => readdirSync(path).filter((name) => /\.jar$/i.test(name));
    return stats.isDirectory()
      ? inside()
          .sort()
          .map((name) => join(path, name))
      : path;
  });
  const libraries = inLibFolder(await language.libraries.withDependencies(given));
  for (const [place, bytes] of libraries) draft.set(place, bytes);
  return libraries.map(([place]) => place);
}
