/** What an assignment has where students write tests. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { GraderError, RUN_GOLDEN } from "../errors.ts";
import type { Assignment, Item, Manifest, SourceFile } from "./assignment.ts";
import { readText } from "./case-file.ts";
import type { LanguageName } from "./plugin/types.ts";

/** The `check` of the group that students' tests earn. It is the only group of its item. */
export const STUDENT_TESTS = "student-tests";
export const FAULTY_VERSIONS = "faulty-versions.json";

export const isForTests = ({ groups }: Item): boolean => groups.some(({ check }) => check === STUDENT_TESTS);

export const whatStudentsWrite = ({ rubric }: Manifest): Assignment["studentsWrite"] =>
  rubric.some(isForTests) ? (rubric.every(isForTests) ? "tests" : "both") : undefined;

export const withoutTestsItem = (assignment: Assignment): Assignment => ({
  ...assignment,
  rubric: assignment.rubric.filter((item) => !isForTests(item)),
});

export interface Solution {
  language: LanguageName;
  files: SourceFile[];
  entries: Record<string, string>;
  /** Its other files in base64, by path. */
  data: Record<string, string>;
}

/** One small change to the solution. `within` is the code around it that can be switched as a whole. */
export interface Slip {
  /** The function to name in feedback. */
  in: string;
  file: string;
  line: number;
  start: number;
  end: number;
  from: string;
  to: string;
  within: { start: number; end: number; kind: string };
}

/** From mistakes.yaml. */
export interface WrittenMistake {
  title: string;
  hint: string;
  solution: Solution;
}

/** faulty-versions.json, which `golden` writes. It holds the solution, so that no mark rests on reference/. */
export interface FaultyVersions {
  version: 1;
  solution: Solution;
  /** The right samples, on which a test must pass too. */
  others: Solution[];
  slips: Slip[];
  mistakes: WrittenMistake[];
}

export function readFaultyVersions({ folder }: Assignment): FaultyVersions {
  const path = join(folder, FAULTY_VERSIONS);
  const stored = existsSync(path) ? parsed(readText(path)) : undefined;
  if (stored?.version === 1) return stored;
  throw new GraderError(`${FAULTY_VERSIONS} is missing or damaged. ${RUN_GOLDEN}`);
}

/** The titles of the mistakes that are faulty versions. No public test catches those, so they have no fingerprint. */
export const mistakesToCatch = (assignment: Assignment): string[] =>
  assignment.studentsWrite ? readFaultyVersions(assignment).mistakes.map(({ title }) => title) : [];

function parsed(text: string): FaultyVersions | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
