/** A student's folders differ from the instructor's, so the tests' imports are matched by the ends of paths. */

import { posix } from "node:path";
import { EXTENSION } from "../file-names.ts";

/** A path, or one of the usual aliases for the project's own folder. JSON is data. */
export const isOwnFile = (specifier: string): boolean =>
  /^(\.|[@~]\/|#|src\/)/.test(specifier) && !/\.json$/i.test(specifier);

const stepsOf = (path: string): string[] =>
  path
    .replace(EXTENSION, "")
    .toLowerCase()
    .split("/")
    .filter((step) => !/^(\.{0,2}|[@~])$/.test(step));

/** The file that an import leads to exactly, from a file at `from`. */
export function atExactly<T extends { path: string }>(
  specifier: string,
  from: string,
  files: readonly T[],
): T | undefined {
  const place = posix.join(posix.dirname(from), specifier).replace(EXTENSION, "");
  return files.find(({ path }) => [place, posix.join(place, "index")].includes(path.replace(EXTENSION, "")));
}

/**
 * The file whose path shares the longest suffix with the import. Its name must match, unless it is an index file, since
 * a student's root folder may have any name.
 */
export function nearest<T extends { path: string }>(
  specifier: string,
  from: string,
  files: readonly T[],
): T | undefined {
  const wanted = stepsOf(
    specifier.startsWith(".") ? posix.join(posix.dirname(from), specifier) : specifier.replace(/^#/, ""),
  );
  const shared = (a: string[], b: string[]): number => {
    const count = a.toReversed().findIndex((step, i) => step !== b.at(-1 - i));
    return count < 0 ? a.length : count;
  };
  const ranked = files
    .map((file) => {
      const steps = stepsOf(file.path);
      const [direct, asIndex] = [shared(wanted, steps), shared([...wanted, "index"], steps)];
      return { file, likeness: Math.max(direct, asIndex - 0.5), unshared: steps.length - Math.max(direct, asIndex) };
    })
    .filter(({ likeness }) => likeness > 0);
  return ranked.toSorted((a, b) => b.likeness - a.likeness || a.unshared - b.unshared)[0]?.file;
}
