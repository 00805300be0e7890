/** An assignment's files of tests, read once for the class. */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import type { Visibility } from "../../assignment/plugin/types.ts";
import { GraderError } from "../../errors.ts";
import { BrokenTests } from "../broken-tests.ts";
import type { RankedFile } from "../work.ts";
import type { Import, PythonCompiler } from "./compiler.ts";
import type { Python } from "./interpreter.ts";
import type { Packages } from "./packages.ts";
import { IS_CONFTEST, needsPytest, type Surveyed } from "./pieces.ts";
import type { Project } from "./project.ts";
import { hasDoctests, looksLikeTest } from "./test-source.ts";

export type TestFile = SourceFile & Surveyed & { visibility: Visibility; framework?: "pytest" | "unittest" };

export interface TestFiles {
  assignment: Assignment;
  files: TestFile[];
  standardModules: readonly string[];
  usesPytest: boolean;
  pytestFolders: string[];
  /** As `Build.loading` counts. */
  loading: number;
  /** What they import, by which the work's packages are known. */
  imports: readonly Import[];
  /** They are a student's, and must not find the work's source on disk. */
  areStudents: boolean;
  importedFrom(project: Project, onlyCertain?: boolean): RankedFile[];
}

/** What reading tests takes. */
export interface TestTools {
  compiler: PythonCompiler;
  python: Python;
  packages?: Packages;
}

const PYTEST_MILLISECONDS = 25;
export const FRAMEWORKS = ["pytest", "pluggy", "gradescope_utils"];

/** `studentFile` is a student's own file of tests, whatever it looks like. */
export async function readTestFiles(
  assignment: Assignment,
  { compiler, python, packages }: TestTools,
  studentFile?: SourceFile,
): Promise<TestFiles> {
  const files: TestFile[] = [];
  for (const visibility of ["public", "hidden"] as const) {
    for (const file of assignment.tests?.[visibility] ?? []) {
      const answer = await compiler.ask<Surveyed>("survey", file);
      if (answer.error) throw new BrokenTests({ file: file.path, ...answer.error });
      const hasConftest = [...(assignment.tests?.public ?? []), ...(assignment.tests?.[visibility] ?? [])].some(
        ({ path }) => IS_CONFTEST.test(path),
      );
      const hasOwnDoctests = file === studentFile && hasDoctests(file);
      const framework = hasConftest || hasOwnDoctests || needsPytest(answer) ? "pytest" : "unittest";
      const holdsTests = (file === studentFile || looksLikeTest(file.text)) && !IS_CONFTEST.test(file.path);
      files.push({ ...file, ...answer, visibility, framework: holdsTests ? framework : undefined });
    }
  }
  const usesPytest = files.some(({ framework }) => framework === "pytest");
  const needsMachines = !(packages && existsSync(join(packages.folder, "pytest")));
  if (usesPytest && needsMachines && python.pytestFolders.length === 0) {
    throw new GraderError(
      `The tests need pytest, which ${python.executable} does not have. Install it, for example with "pip install pytest".`,
    );
  }
  const ownNames = new Set([...FRAMEWORKS, ...files.map(({ path }) => posix.parse(path).name)]);
  /** `from .adder import add` in calc/ asks for calc.adder, wherever a student has put that. */
  function absolute(one: Import, { path }: SourceFile): Import {
    const folder = posix.join("/", assignment.layout?.tests ?? ".", path, "../".repeat(one.level));
    const name = one.level > 0 && posix.basename(folder);
    return name ? { ...one, level: 0, module: one.module ? `${name}.${one.module}` : name } : one;
  }
  const imports = files.flatMap((file) => file.imports.map((one) => absolute(one, file)));
  const ofWork = (one: Import): boolean =>
    one.level === 0 &&
    !ownNames.has(one.module.split(".").at(-1) ?? "") &&
    !ownNames.has(one.module.split(".")[0] ?? "");
  return {
    assignment,
    files,
    standardModules: python.standardModules,
    usesPytest,
    pytestFolders: needsMachines && (usesPytest || assignment.studentsWrite) ? python.pytestFolders : [],
    loading: usesPytest ? PYTEST_MILLISECONDS : 1,
    imports,
    areStudents: studentFile !== undefined,
    importedFrom: (project, onlyCertain) =>
      imports
        .filter((one) => ofWork(one) && (one.isCertain || !onlyCertain))
        .flatMap((one) => project.targetsOf(one))
        .flatMap(([first]) => first ?? []),
  };
}
