import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import { InputError } from "../errors.ts";
import type { Assignment } from "./assignment.ts";
import { openCaseFile, readText } from "./case-file.ts";
import { pathsBelow } from "./folders.ts";
import type { Effects, SuiteJudge } from "./judge.ts";
import { lineJudge } from "./lines/judge.ts";
import { loadPlugin } from "./plugin/bundle.ts";
import type { Judge, Visibility } from "./plugin/types.ts";
import { testJudge } from "./unit-tests/judge.ts";

export interface RecordedCase extends Effects {
  /** A digest of the input files. */
  digest: string;
  /** By part, the most steps that the reference took for one request. */
  steps: Record<string, number>;
  /** The same for an efficiency case, counting library searches. If absent, students' searches are free too. */
  scanning?: Record<string, number>;
}

/** recorded.json, which `golden` writes beside the goldens. */
export interface Recorded {
  version: 1;
  /** The files that the generator wrote. */
  generated: string[];
  cases: Record<string, RecordedCase>;
  /** Only in public/recorded.json, like all the fields below: the groups in which public cases earn marks. */
  groups?: string[];
  /** The groups that have only hidden cases. */
  hiddenGroups?: string[];
  hasHidden?: boolean;
  /** See `Assignment` for these two. */
  runsPlain?: boolean;
  publicData?: string[];
}

export const RECORDED = "recorded.json";

export interface Input {
  name: string;
  goldenPath: string;
  value: unknown;
  /** A digest of every file that the judge read for this input. */
  digest: string;
}

export async function loadJudge(assignment: Assignment): Promise<SuiteJudge> {
  if (assignment.judge) return loadPlugin<Judge>(assignment, assignment.judge);
  return assignment.kind === "tests" ? testJudge(assignment) : lineJudge(assignment);
}

/** The paths in public/ or hidden/. Only unit tests may be in subfolders. */
export function caseFileNames({ folder, kind }: Assignment, visibility: Visibility): string[] {
  const paths = pathsBelow(join(folder, visibility)).filter((path) => !/(^|\/)\./.test(path));
  return kind === "tests" ? paths : paths.filter((path) => !path.includes("/"));
}

/** The inputs among `fileNames`, in the order of their names. */
export function readInputs(
  judge: SuiteJudge,
  folder: string,
  fileNames: readonly string[],
  read: (path: string) => string = readText,
): Input[] {
  const inputs = new Map<string, Input>();
  for (const fileName of [...fileNames].sort()) {
    const extension = judge.extensions.find((ending) => fileName.toLowerCase().endsWith(ending));
    if (!extension) continue;
    const name = fileName.slice(0, -extension.length);
    const path = join(folder, fileName);
    if (inputs.has(name))
      throw new InputError(
        `${path}: another input is called "${name}" too. Each file is a whole case, so rename or remove one.`,
      );
    const hash = createHash("sha256");
    const file = openCaseFile(path, (wanted) => {
      const text = read(wanted);
      hash.update(text);
      return text;
    });
    const value = judge.read(file, `${basename(folder)}/${fileName}`);
    inputs.set(name, {
      name,
      goldenPath: join(folder, `${name}.golden`),
      value,
      digest: hash.copy().digest("hex").slice(0, 12),
    });
  }
  return [...inputs.values()];
}

/** Undefined if recorded.json is missing or damaged: either way `golden` has to be run. */
export function readRecorded(folder: string): Recorded | undefined {
  try {
    const recorded: Recorded = JSON.parse(readText(join(folder, RECORDED)));
    const isValid =
      recorded.generated.every((name) => typeof name === "string") &&
      Object.values(recorded.cases).every(({ steps, scanning = {}, lightTests = {} }) =>
        [steps, scanning, lightTests].flatMap(Object.values).every(Number.isInteger),
      );
    return recorded.version === 1 && isValid ? recorded : undefined;
  } catch {
    return undefined;
  }
}
