import { existsSync } from "node:fs";
import { InputError } from "../../errors.ts";
import type { Language } from "../../languages/language.ts";
import type { TestedProject } from "../../languages/library-support.ts";
import type { Draft } from "./drafts.ts";

/** Adds what was given with --library, and resolves to the value of "libraries". */
export async function addLibraries(
  draft: Draft,
  paths: readonly string[],
  language: Language,
): Promise<string[] | undefined> {
  if (paths.length === 0) return undefined;
  if (!language.libraries) throw new InputError(`--library is not supported for ${language.title}.`);
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new InputError(`${missing}: there is no such file or folder.`);
  const { files, libraries } = await language.libraries.bring(paths);
  for (const [place, content] of files) draft.set(place, content);
  return libraries;
}

export async function addConfiguration(draft: Draft, language: Language, project: TestedProject): Promise<void> {
  for (const [place, content] of (await language.libraries?.configurationOf?.(project)) ?? [])
    draft.set(place, content);
}
