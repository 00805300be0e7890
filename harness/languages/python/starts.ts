/** How the runner is given the work: the lines that runner/loading.py and runner/main.py obey. */
import { posix } from "node:path";
import type { Job } from "../../sandbox/sandbox.ts";
import { dataFilesOf, foldersAbove } from "../data-files.ts";
import { fileLines, line } from "../protocol.ts";
import type { PlainBuild, RunnerStart } from "../toolchain.ts";
import type { RankedFile, Work } from "../work.ts";
import { starting } from "./interpreter.ts";
import { type Module, type Project, SUPPLIED } from "./project.ts";

export interface BuiltModules {
  work: Work;
  project: Project;
  modules: readonly Module[];
  entries: ReadonlyMap<string, RankedFile>;
  /** That of the runner. */
  folder: string;
  /** The lines that give the assignment's packages and driver. */
  packages: string;
  driver: string;
  /** What forks the runners of unit tests. */
  parent: Job["parent"];
}

/** The hash seed decides the order of a set of strings. numpy would start a thread for each core, and getpass needs a name. */
export const environment = (seed: number): Job["env"] => ({
  PYTHONHASHSEED: String(seed),
  OPENBLAS_NUM_THREADS: "1",
  USER: "student",
});

export const runnerJob = ({ folder }: BuiltModules): Job => ({ args: starting(folder, "main"), env: environment(1) });

/** Where two files have one location, the one that is preferred is written last. */
export function sourcesAt(files: readonly RankedFile[], placeOf: (file: RankedFile) => string): Map<string, string> {
  return new Map(files.toReversed().map((file) => [placeOf(file), file.text]));
}

export function codeLines({ project, modules, packages }: BuiltModules, placeOf: (file: RankedFile) => string): string {
  const usesRandom = modules.some(({ file }) => file.text.includes("random"));
  return [
    packages,
    usesRandom ? line("preload", "random") : "",
    ...modules.map(({ file, code, isSupplied }) =>
      code ? line("code", placeOf(file), isSupplied ? "" : file.path, Buffer.from(code, "base64")) : "",
    ),
    ...[...project.aliases].map(([name, file]) => line("alias", name, file ? placeOf(file) : "")),
  ].join("");
}

/** The entry, and the other folders in which its imports are looked for. */
const searchPathOf = ({ location }: RankedFile, top: string): string[] =>
  [location, ...foldersAbove(location).slice(1), SUPPLIED].map((path) => posix.join(top, path));

function preludeOf(built: BuiltModules, top: string): string {
  const entries = [...built.entries].map(([part, file]) => line("entry", part, ...searchPathOf(file, top)));
  return codeLines(built, ({ location }) => posix.join(top, location)) + entries.join("") + built.driver;
}

/** Below the grader's own folder, so that each run starts in an empty one. */
export function runnerStart(built: BuiltModules): RunnerStart {
  const top = ".gradehound/work";
  const sources = sourcesAt(
    built.modules.map(({ file }) => file),
    ({ location }) => posix.join(top, location),
  );
  return { job: runnerJob(built), prelude: fileLines(sources) + preludeOf(built, top) };
}

/** Every file in its own place. */
export async function plainBuild(built: BuiltModules): Promise<PlainBuild> {
  const { work, project, modules, entries, folder } = built;
  const all = [...modules.map(({ file }) => file), ...project.supplied, ...project.files];
  const files = new Map<string, string | Uint8Array>([
    ...(await dataFilesOf(work)),
    ...sourcesAt(all, ({ location }) => location),
  ]);
  return {
    runner: () => ({ job: { ...runnerJob(built), files }, prelude: preludeOf(built, ".") }),
    program(part, { marker, seed, steps, chargesScans, isTyped, wantsFiles }, args, caseFiles) {
      const entry = entries.get(part);
      const paths = entry ? searchPathOf(entry, ".") : [];
      // A program may look for a case's file beside itself, too.
      const given = Object.entries(caseFiles).flatMap(([name, text]) =>
        [name, posix.join(posix.dirname(paths[0] ?? ""), name)].map((place) => [place, text] as const),
      );
      const launch = line(`launch ${[marker, seed, steps, chargesScans, isTyped, wantsFiles].join(" ")}`, ...paths);
      return {
        args: [...starting(folder, "plain"), ...args],
        env: environment(seed),
        files: new Map([
          ...files,
          ...given,
          [".gradehound/launch", codeLines(built, ({ location }) => location) + launch],
        ]),
      };
    },
  };
}
