import type { SourceFile } from "../assignment/assignment.ts";
import type { Fault, Outline, Place, Visibility } from "../assignment/plugin/types.ts";
import { GraderError } from "../errors.ts";
import type { Job, Runtime } from "../sandbox/sandbox.ts";
import type { RawFault } from "./protocol.ts";
import type { SyntaxTree } from "./syntax-tree.ts";
import type { Uses, Work } from "./work.ts";

/** How to start a runner, and the lines that load the built parts into it. */
export interface RunnerStart {
  job: Job;
  prelude: string;
}

/** What a launcher is given before it hands over to the student's program. */
export interface ProgramStart {
  marker: string;
  seed: number;
  steps: number;
  chargesScans: boolean;
  isTyped: boolean;
  wantsFiles: boolean;
}

/** The work with all of the student's files, to be loaded as the runtime itself loads them. */
export interface PlainBuild {
  runner(part: string): RunnerStart;
  program(part: string, launch: ProgramStart, args: readonly string[], files: Readonly<Record<string, string>>): Job;
}

/** How to run one file of unit tests. A runner that is still running takes the prelude, and needs no new job. */
export interface TestStart extends RunnerStart {
  /** Lines that go before the prelude. A runner keeps what they load, so it is sent the same ones only once. */
  code?: string;
  /** Why there is no class or file of that name, where it was handed in. */
  unbuilt: Record<string, Fault>;
  /** Why some of the tests may not run at all. */
  unrun?: RawFault;
  /** The job is for this run alone, so it needs a new runner. */
  needsOwnProcess?: boolean;
  /** The work's code is in the job and not in the prelude, so a runner cannot be given another build. */
  holdsWork?: boolean;
  /** The runner knows the line "bail" of test-protocol.ts. */
  canStopEarly?: boolean;
  /** Whether the work is known to have static fields that can change. Absent unless each run starts them afresh. */
  hasStatics?: boolean;
}

/** One file of a student's own tests. */
export interface StudentTests {
  file: SourceFile;
  helpers: SourceFile[];
  /** By their paths in the working folder. */
  data: ReadonlyMap<string, Uint8Array>;
}

export interface TestsBuild {
  /** Where there are two, the first is quicker and the second has the last word. */
  starts: TestStart[];
  forbiddenUses: ForbiddenUse[];
  /** As `Build.unmetNeeds`. They quote nothing from `faults`, since a test chooses its own messages. */
  unmetNeeds(faults: readonly Fault[]): string[];
}

/** Where the work names the runner or a framework's internals. */
export interface ForbiddenUse extends Place {
  what: string;
  /** It only runs code whose steps are not counted, which gains nothing unless there are efficiency cases. */
  isUncounted?: boolean;
}

/** One of `Build.unmetNeeds`. */
export const COMPUTED_IMPORTS = "to load its own files by names that it works out";

export interface Build {
  /** Why a part that was handed in cannot be run, by its id. */
  unbuilt: Record<string, Fault>;
  /** All that the compiler found. */
  errors: CompileError[];
  uses: Uses;
  /** Of the files that the entries use. */
  outlines: Outline[];
  /** For all the cases in one process. */
  runner: RunnerStart;
  /** About how many milliseconds the runner takes to load the work afresh and run it on a small case. */
  loading: number;
  /** About how many milliseconds it takes to build a short file again. */
  building: number;
  /** How many times its budget slow code gets in a plain run. That should take about a second. */
  enlargement: number;
  /** The share of `leastSteps` that a first run gets. Less than 1 where that many steps are slow to use up. */
  firstShare: number;
  /** It may pause, in a language whose test frameworks set no time limit of their own. */
  sleeps: boolean;
  /** Made when it is first asked for. */
  plain(): Promise<PlainBuild>;
  tests(visibility: Visibility, path: string): Promise<TestStart>;
  /** Other tests than the assignment's, which must not read the work's source. Throws BrokenTests. */
  withTests(tests: StudentTests): Promise<TestsBuild>;
  forbiddenUses: ForbiddenUse[];
  /** Advice for the student, a sentence each. It costs no marks. */
  notes: string[];
  /** Of the files that the entries use. */
  trees(): Promise<SyntaxTree[]>;
  /** Turns a place as the runner names it into the student's own. */
  locate(place: Place): Place;
  /** For work that lost marks: what it needs that the grader does not have, each as a phrase such as "a screen". */
  unmetNeeds(faults: readonly Fault[]): Promise<string[]>;
}

export const maySleep = (files: readonly SourceFile[]): boolean => files.some(({ text }) => /\bsleep\b/.test(text));

const noTests = (): Promise<never> => Promise.reject(new GraderError("This language cannot run unit tests."));

/** A toolchain may leave out what it cannot do. Without `trees`, for example, no faulty line is searched for. */
export const withDefaults = (build: Pick<Build, "unbuilt" | "uses" | "runner" | "plain"> & Partial<Build>): Build => ({
  errors: [],
  outlines: [],
  loading: 10,
  building: 10,
  enlargement: 200,
  firstShare: 1,
  sleeps: false,
  tests: noTests,
  withTests: noTests,
  forbiddenUses: [],
  notes: [],
  trees: async () => [],
  locate: (place) => place,
  unmetNeeds: async () => [],
  ...build,
});

/** A language, set up for one assignment. It sees one submission's files at a time, from memory. */
export interface Toolchain {
  runtime: Runtime;
  build(work: Work): Promise<Build>;
  /** The outlines of a build, with less work. */
  outline?(work: Work): Promise<Outline[]>;
  close?(): void;
}

export interface CompileError extends Place {
  message: string;
}

/** Many times what a cold start and a large project take together. */
export const COMPILE_SECONDS = Number(process.env.GRADEHOUND_COMPILE_SECONDS ?? 60);

export const ENDS_EARLY = "The file ends too early. Is a brace or a bracket not closed?";

const MESSAGE_LENGTH = 600;
const SHOWN_ERRORS = 5;

export function compileFault(errors: readonly CompileError[], lead = "Your code does not compile."): Fault {
  const lines = errors
    .slice(0, SHOWN_ERRORS)
    .map(({ file, line, message }) => `${file}:${line}: ${message.slice(0, MESSAGE_LENGTH)}`);
  const place = errors[0] && { file: errors[0].file, line: errors[0].line };
  return { kind: "unbuilt", message: [lead, ...lines].join("\n"), place };
}
