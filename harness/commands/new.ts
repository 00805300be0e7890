import { isAbsolute, join } from "node:path";
import { type Command, Option } from "commander";
import type { Assignment } from "../assignment/assignment.ts";
import { builtInNames } from "../assignment/load.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { refreshGoldens, reseed } from "../authoring/golden/golden.ts";
import { countTests } from "../authoring/golden/test-count.ts";
import { readClassroom } from "../authoring/new/classroom.ts";
import type { DiskFile } from "../authoring/new/disk-files.ts";
import { consoleDraft, copyDraft, type Draft, templateLanguages } from "../authoring/new/drafts.ts";
import { recordWithinLimits } from "../authoring/new/first-goldens.ts";
import { writeNewFolder } from "../authoring/new/folder.ts";
import { casesDraft, checkAnswers, dataBeside } from "../authoring/new/from-cases.ts";
import { type Project, testsDraft } from "../authoring/new/from-tests.ts";
import { projectRootOf } from "../authoring/new/layout.ts";
import { pairsAt } from "../authoring/new/pairs.ts";
import { STUDENTS_WRITE } from "../authoring/new/students-write.ts";
import { weighTests } from "../authoring/new/weigh.ts";
import { GraderError, InputError, messageOf } from "../errors.ts";
import { IN_REFERENCE_ORDER, loadAssignment } from "../languages/languages.ts";
import { printable } from "../text/printable.ts";
import { withProgress } from "../views/progress.ts";

interface Options {
  tests?: string;
  cases?: string;
  solution?: string;
  starter?: string;
  library?: string[];
  studentsWrite?: Assignment["studentsWrite"];
  from?: string;
  reference: LanguageName;
}

const EXAMPLES = `
Examples:
  gradehound new lab --tests src/test --solution src/main --library junit.jar
  gradehound new lab --tests test --solution src --library node_modules
  gradehound new lab --tests test --solution src --students-write tests
  gradehound new lab --cases data --solution solution
  gradehound new ./my-assignment --reference java`;

export function register(program: Command): void {
  program
    .command("new")
    .description("start an assignment of your own: from unit tests, from inputs and answers, or from an example")
    .argument("<dir>", "a new or empty folder")
    .addOption(
      new Option("--tests <path>", "JUnit, pytest, unittest, jest, vitest, mocha or node:test files").conflicts([
        "cases",
        "from",
        "reference",
      ]),
    )
    .addOption(new Option("--cases <folder>", "pairs of .in with .out or .ans").conflicts(["from", "reference"]))
    .option("--solution <path>", "a correct solution to those tests or cases")
    .option("--starter <path>", "the files that students begin with")
    .option(
      "--library <path...>",
      "what the tests or the work need: jars, node_modules or a Python virtual environment",
    )
    .addOption(
      new Option("--students-write <what>", "mark students' own tests, alone or beside their code")
        .choices(STUDENTS_WRITE)
        .conflicts(["cases", "from", "reference"]),
    )
    .addOption(new Option("--from <assignment>", "copy a built-in, with a new secret seed").choices(builtInNames()))
    .addOption(
      new Option("--reference <language>", "the language of the example's reference solution")
        .choices(templateLanguages().map(({ name }) => name))
        .default(IN_REFERENCE_ORDER[0]?.name)
        .conflicts("from"),
    )
    .addHelpText("after", EXAMPLES)
    .action(start);
}

async function start(dir: string, options: Options): Promise<void> {
  // A bare name could be taken for a built-in one.
  const path = isAbsolute(dir) || /^\.\.?(?:[/\\]|$)/.test(dir) ? dir : `./${dir}`;
  const typed = /^[\w./\\:-]+$/.test(path) ? path : `"${path}"`;
  const { tests, cases, solution, starter, library, studentsWrite } = options;
  const hasOwnFiles = [tests, cases, solution, starter, library, studentsWrite].some((option) => option !== undefined);
  const notes = await withProgress("Building the solution", () =>
    hasOwnFiles ? fromProject(path, options) : fromExample(path, typed, options),
  );
  const ready = `${path} is ready to grade. Keep it from students: it holds the reference and the hidden cases.`;
  const next = `\nAfter each change:\n  gradehound golden ${typed}\n  gradehound verify ${typed}`;
  console.log(printable([ready, ...notes, next].join("\n")));
}

async function fromExample(path: string, typed: string, { from, reference }: Options): Promise<string[]> {
  writeNewFolder(path, from ? copyDraft(loadAssignment(from), path) : consoleDraft(reference, path));
  const assignment = loadAssignment(path);
  try {
    await (from ? reseed(assignment) : refreshGoldens(assignment, false));
  } catch (error) {
    throw new GraderError(
      `${messageOf(error)}\nThe files are written, but not the goldens. Once this is fixed, run: gradehound golden ${typed}`,
    );
  }
  return [];
}

async function fromProject(
  path: string,
  { tests, cases, solution, starter, library = [], studentsWrite }: Options,
): Promise<string[]> {
  const place = tests ?? cases;
  if (place === undefined || solution === undefined) throw new InputError("Give --solution, with --tests or --cases.");
  const project = { solution, starter, libraries: library, studentsWrite };
  const { assignment, notes } = await (tests ? fromTests : fromCases)(place, project, path);
  const language = assignment.languages.length > 1 ? "<language>" : assignment.languages.join();
  const parts = assignment.parts.map(({ title }) => title).join(", ");
  return [
    ...notes,
    `Students write: ${{ code: parts, tests: `tests for ${parts}`, both: `${parts}, and tests` }[studentsWrite ?? "code"]}.`,
    studentsWrite
      ? `Your tests are hidden. To give some to students, move their files from hidden/ to ${join(path, "public/")}.`
      : `To hide ${tests ? "tests" : "cases"} from students, move their files from public/ to ${join(path, "hidden/")}.`,
    `Describe the task in ${join(path, "README.md")}.`,
    ...(starter ? [] : [`Put the files that students begin with in ${join(path, "starter", language, "/")}.`]),
  ];
}

interface Made {
  assignment: Assignment;
  notes: string[];
}

/** A failure leaves nothing behind, so that the same command can be given again. */
async function record(path: string, draft: Draft, finish: (assignment: Assignment) => Promise<Made>): Promise<Made> {
  const undo = writeNewFolder(path, draft);
  try {
    return await finish(await recordWithinLimits(path));
  } catch (error) {
    undo();
    throw error;
  }
}

async function fromTests(place: string, project: Project, path: string): Promise<Made> {
  const { draft, marked, notes } = await testsDraft(place, project, path);
  const { solution, starter = solution } = project;
  const classroom = readClassroom([projectRootOf(place, solution), projectRootOf(solution, place), starter]);
  return record(path, draft, async (recorded) => {
    const { assignment, notes: rubric } = await weighTests(recorded, marked, classroom);
    return { assignment, notes: [countTests(assignment), ...rubric, ...notes] };
  });
}

async function fromCases(place: string, project: Project, path: string): Promise<Made> {
  const pairs = pairsAt(place);
  const hidden = pairs.filter(({ name }) => name.startsWith("hidden/")).length;
  const recordWith = async (data: readonly DiskFile[]): Promise<Made> => {
    const { draft, notes } = await casesDraft(place, pairs, project, path, data);
    return record(path, draft, async (assignment) => {
      checkAnswers(pairs, assignment);
      return { assignment, notes: [`Cases: ${pairs.length - hidden} public, ${hidden} hidden.`, ...notes] };
    });
  };
  // A file that the solution can do without may be one that it wrote.
  const data = dataBeside(place, pairs, project);
  return recordWith([]).catch((error: unknown) => (data.length > 0 ? recordWith(data) : Promise.reject(error)));
}
