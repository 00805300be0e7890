import { line } from "../protocol.ts";
import type { LibraryFile } from "../survey.ts";
import { askOnce } from "./ask-once.ts";
import { ADDITIONS } from "./newer-java.ts";

/** With those of releases that are newer than this machine's. */
export async function namesIn(owner: string, jars: readonly LibraryFile[]): Promise<string[]> {
  const { names } = await askOnce<{ names: string[] }>(jars, ({ classes }) => line("names", owner, ...classes));
  const newer = Object.values(ADDITIONS)
    .flatMap((gains) => Object.entries(gains))
    .filter(([name]) => !owner || `.${name}`.toLowerCase().endsWith(`.${owner.toLowerCase()}`));
  return [...names, ...newer.flatMap(([, added]) => added.split(" "))];
}
