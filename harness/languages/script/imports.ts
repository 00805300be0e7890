import { posix } from "node:path";

export const SUPPLIED_FOLDER = "<supplied>";

const EXTENSION = /\.[cm]?[jt]s$/i;

/** The file that a relative import means, with or without an extension, and whatever its letter case. */
export function resolveImport(specifier: string, from: string, paths: readonly string[]): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const target = posix.join(posix.dirname(from), specifier).replace(/\/$/, "");
  const stem = target.replace(EXTENSION, "");
  const withStem = (wanted: string): string | undefined =>
    paths.find((path) => path.replace(EXTENSION, "") === wanted) ??
    paths.find((path) => path.replace(EXTENSION, "").toLowerCase() === wanted.toLowerCase());
  return (
    withStem(`${SUPPLIED_FOLDER}/${posix.basename(stem)}`) ??
    paths.find((path) => path === target) ??
    withStem(stem) ??
    withStem(posix.join(stem, "index"))
  );
}
