/** Tests come from a project of another shape than a student's, so their imports are matched from the end. */
import { posix } from "node:path";

const EXTENSION = /\.[cm]?[jt]s$/i;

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

/** The first of the files whose path ends most as the import does. It must have the name, or be its index. */
export function nearest<T>(specifier: string, files: readonly T[], pathOf: (file: T) => string): T | undefined {
  const wanted = stepsOf(specifier.replace(/^#/, ""));
  const shared = (a: string[], b: string[]): number => {
    const count = a.toReversed().findIndex((step, i) => step !== b.at(-1 - i));
    return count < 0 ? a.length : count;
  };
  const likeness = (file: T): number => {
    const steps = stepsOf(pathOf(file));
    return Math.max(shared(wanted, steps), shared([...wanted, "index"], steps) - 0.75);
  };
  return files.filter((file) => likeness(file) > 0).toSorted((a, b) => likeness(b) - likeness(a))[0];
}
