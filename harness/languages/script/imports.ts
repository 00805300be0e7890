import { posix } from "node:path";

export const SUPPLIED_FOLDER = "<supplied>";

const EXTENSION = /\.[cm]?[jt]s$/i;

/** The file that a relative import means, with or without an extension, and whatever its letter case. */
export function resolveImport(specifier: string, from: string, paths: readonly string[]): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const target = posix.join(posix.dirname(from), specifier).replace(/\/$/, "");
  const stem = target.replace(EXTENSION, "");
  const meanings = [`${SUPPLIED_FOLDER}/${posix.basename(stem)}`, target, stem, posix.join(stem, "index")];
  const find = (spelling: (path: string) => string): string | undefined =>
    meanings
      .map((meaning) =>
        paths.find((path) => [path, path.replace(EXTENSION, "")].map(spelling).includes(spelling(meaning))),
      )
      .find((path) => path !== undefined);
  return find((path) => path) ?? find((path) => path.toLowerCase());
}
