/**
 * An installed framework needs the solution on disk, and leaves more of it in caches and source maps. Such a file is
 * known by the step counters in it, whatever its name. While a student's tests run, only a loader of modules may open one.
 */
import { type PathLike, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "es-toolkit";
import { framesOf } from "../faults.ts";
import { workingFolder } from "../layout.ts";
import { stop } from "../steps.ts";
import { beforeOpening } from "./opening.ts";
import { isCounted } from "./secret-work.ts";

// Saved now, since they will be guarded, and a test may mock them.
const [read, realPathOf, statsOf] = [readFileSync, realpathSync.native, statSync];
/** With what turns a stack's places back into the source's. */
const LOADERS =
  /^node:internal\/modules\/|[/\\]node_modules[/\\](jest-(runtime|runner|haste-map|message-util)|@jest[/\\]transform|(@cspotcode[/\\])?source-map-support)[/\\]/;

const isBelow = (folder: string, place: string): boolean =>
  place.startsWith(folder + sep) || place.startsWith(`${pathToFileURL(folder)}/`);

export function holdsSolution(target: unknown): boolean {
  try {
    const path = realPathOf(target as PathLike);
    return isBelow(workingFolder, path) && statsOf(path).isFile() && isCounted(read(path, "utf8"));
  } catch {
    return false;
  }
}

function callers(): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: unknown) => sites, stackTraceLimit: Infinity });
  const sites = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites;
}

/** Call before any of a student's code is loaded. */
export const guardSolution = once((): void => {
  const instructors = new Set(Object.keys(require.cache));
  const mayBeStudents = (place: string): boolean =>
    isBelow(workingFolder, place) && !isBelow(join(workingFolder, "node_modules"), place) && !instructors.has(place);

  /** Looks past Node and the packages, which would read any file for a test. */
  function isCalledByLoader(): boolean {
    for (const site of callers()) {
      const place = site.getFileName() ?? "";
      if (site.isEval() || mayBeStudents(place)) return false;
      if (LOADERS.test(place)) return true;
    }
    return false;
  }

  beforeOpening((target) => {
    if (!holdsSolution(target) || isCalledByLoader()) return;
    const [{ file, line } = { file: "", line: 0 }] = framesOf(new Error(), true);
    throw stop({ kind: "forbidden", detail: "", file, line });
  });
});
