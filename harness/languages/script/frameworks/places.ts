/** Maps a student's files into the instructor's project layout, and rewrites imports to match. */

import { posix } from "node:path";
import type { Assignment } from "../../../assignment/assignment.ts";
import type { RankedFile, Work } from "../../work.ts";
import { EXTENSION, scriptName } from "../file-names.ts";
import { CONFIGURATION } from "../packages/configuration.ts";
import type { Project, Script } from "../project.ts";
import type { Reading } from "../syntax.ts";

export const configuresFramework = (path: string): boolean =>
  CONFIGURATION.test(posix.basename(path)) ||
  /(^|\/)(package(-lock)?\.json$|node_modules\/)|\.snap$|mocha\.opts$/.test(path);

/** The student's folder that corresponds to the solution's, judging by one entry and its part's `folder`. */
function topFolderFor(path: string, partFolder: string | undefined, solution: string): string {
  const at = `/${path}`.lastIndexOf(`/${solution}/`);
  if (at >= 0) return path.slice(0, at + solution.length);
  return posix.join(posix.dirname(path), partFolder ? partFolder.replace(/[^/]+/g, "..") : ".");
}

/** Keeps the student's subfolders, under the solution's folder. Entries get the names that the tests import. */
export function placesOf(
  { layout, parts }: Assignment,
  { work, project, scripts }: { work: Work; project: Project; scripts: readonly Script[] },
): Map<RankedFile, string> {
  const folder = layout?.solution ?? ".";
  const entries = parts.flatMap((part) =>
    work.entries[part.id] ? { ...part, path: work.entries[part.id] ?? "" } : [],
  );
  const tops = entries.map((entry) => topFolderFor(entry.path, entry.folder, folder));
  const [top = "."] = tops.sort((a, b) => a.length - b.length);
  const wanted = ({ path, location }: RankedFile): string => {
    const entry = entries.find((one) => one.path === path)?.entry;
    const name = entry ? entry + scriptName(path)?.extension : posix.basename(location);
    const below = posix.relative(`/${top}`, `/${posix.dirname(location)}`);
    // No file of the student's may configure the framework.
    return posix.join("/", folder, below, configuresFramework(name) ? `own-${name}` : name).slice(1);
  };
  const places = new Map(project.supplied.map((file) => [file, posix.join(folder, file.location)]));
  for (const { file } of scripts.filter(({ isSupplied }) => !isSupplied)) {
    let place = wanted(file);
    while ([...places.values()].includes(place)) place = place.replace(EXTENSION, "~$&");
    places.set(file, place);
  }
  return places;
}

/** Rewrites an import only if it does not already resolve, since a mock may depend on its exact text. */
export function linked(
  reading: Reading,
  from: string,
  targetOf: (specifier: string, i: number) => string | undefined,
): string {
  const { pieces = [], imports = [] } = "syntax" in reading ? reading.syntax : {};
  const specifiers = imports.map(({ specifier }, i) => {
    const target = targetOf(specifier, i);
    const written = posix.join(posix.dirname(from), specifier);
    const stem = target?.replace(EXTENSION, "");
    const leadsThere =
      [target, stem, target?.replace(/ts$/, "js")].includes(written) || stem === posix.join(written, "index");
    if (!target || (leadsThere && specifier.startsWith("."))) return specifier;
    return `./${posix.relative(posix.dirname(`/${from}`), `/${target}`)}`.replace(/\.ts$/, "");
  });
  return pieces.map((piece, i) => piece + (i < specifiers.length ? JSON.stringify(specifiers[i]) : "")).join("");
}
