import { writeFileSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { publicRubric } from "../assignment/public-rubric.ts";
import { InputError } from "../errors.ts";
import { type Grader, withGrader } from "../grading/grader.ts";
import { forStudent, type StudentReport } from "../grading/report/for-student.ts";
import { cluesOnTests } from "../grading/report/marking.ts";
import type { SubmissionReport } from "../grading/report/report.ts";
import { pointsOf } from "../grading/score.ts";
import { readSubmission } from "../intake/single.ts";
import type { Submission } from "../intake/submission.ts";
import { loadAssignment } from "../languages/languages.ts";
import { sayIfUnconfined } from "../sandbox/notice.ts";
import { checkOutputPath } from "../text/paths.ts";
import { printable } from "../text/printable.ts";
import { problemsIn, renderCauses, renderMarks } from "../views/feedback.ts";
import { isOnGitHub, withCommandsStopped } from "../views/github-log.ts";

interface Options {
  watch?: true;
  minScore?: number;
  html?: string | true;
  junit?: string;
  isolation?: "none";
}

const EXAMPLES = `
Examples:
  gradehound check <assignment> ./my-work --html
  gradehound check <assignment> --watch
  gradehound check <assignment> --min-score 80 --junit junit.xml`;

export function register(program: Command): void {
  program
    .command("check")
    .description("grade one submission on the public cases")
    .argument("<assignment>", "a built-in name or a folder")
    .argument("[path]", "a folder or an archive", ".")
    .option("--watch", "check again whenever the work changes")
    .option("--min-score <marks>", "exit with 0 for this many marks or more (default: full marks)", readMarks)
    .option("--html [file]", "also write the result as a page (default: feedback.html)")
    .option("--junit <file>", "also write the result as JUnit XML")
    .addOption(new Option("--isolation <kind>", "run without a sandbox").choices(["none"]))
    .addHelpText("after", EXAMPLES)
    .action(check);
}

function readMarks(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a number of marks, such as 80 or 72.5.");
}

async function check(name: string, path: string, options: Options): Promise<void> {
  const assignment = loadAssignment(name);
  const submission = readSubmission(path, assignment);
  const maxScore = pointsOf({ rubric: publicRubric(assignment) });
  const { minScore = maxScore, junit } = options;
  if (minScore > maxScore) throw new InputError(`--min-score ${minScore} is too high: full marks are ${maxScore}.`);
  const page = options.html === true ? "feedback.html" : options.html;
  const written = [page, junit].filter((file) => file !== undefined);
  for (const file of written) checkOutputPath(file);
  let isFirst = true;

  async function checkOnce(grader: Grader, work: Submission): Promise<void> {
    const started = performance.now();
    const report = await withCommandsStopped(async () => {
      const shown = (whole: SubmissionReport): StudentReport =>
        forStudent({ title: assignment.title, cases: "public" }, whole);
      let hasPrinted = false;
      const printMarks = (marks: SubmissionReport): void => {
        if (options.watch) console.clear();
        sayIfUnconfined(grader.isolation);
        process.stdout.write(renderMarks(shown(marks)));
        hasPrinted = true;
      };
      const graded = await grader.grade(work, (marks) => {
        printMarks(marks);
        if (process.stderr.isTTY) console.error("\nLooking for the line that causes these failures...");
      });
      if (!hasPrinted) printMarks(graded.report);
      const result = shown(graded.report);
      process.stdout.write(renderCauses(result) + closing(result, options.minScore));
      return result;
    });
    const failsOwnTests = options.minScore === undefined && cluesOnTests(report.clues).length > 0;
    const passes = report.score !== null && report.score >= minScore && !failsOwnTests;
    process.exitCode = report.status === "error" ? 3 : Number(!passes);
    if (isOnGitHub()) (await import("../views/github.ts")).reportToGitHub(report, path, passes);
    if (junit) {
      const { renderJUnit } = await import("../views/junit.ts");
      writeFileSync(junit, renderJUnit(report, (performance.now() - started) / 1000));
    }
    if (page) {
      const { loadPages } = await import("../views/pages/render.ts");
      writeFileSync(page, (await loadPages(assignment)).studentPage(report));
      if (isFirst) (await import("../views/pages/show.ts")).showPage(page);
    }
    isFirst = false;
  }

  const found = await submission.open();
  const isolation = options.isolation ?? "if-available";
  await withGrader(
    assignment,
    { cases: "public", isolation, expected: found.work?.language, searches: true },
    async (grader) => {
      if (!options.watch) return checkOnce(grader, { ...submission, open: async () => found });
      const { statesOf } = await import("../handout/watch.ts");
      for await (const state of statesOf(path, assignment, written)) {
        await checkOnce(grader, state);
        console.error(`\nChecked at ${new Date().toLocaleTimeString()}. Save a change to check again; Ctrl-C stops.\n`);
      }
    },
  );
}

/** Repeats the first problem's title, since a terminal shows only the end of a long report. */
function closing(report: StudentReport, minScore: number | undefined): string {
  const [first, second] = problemsIn(report).filter(({ example }) => example);
  const lines = first && second ? [`Start with the first problem above:\n  ${first.title}`] : [];
  if (minScore !== undefined && report.score !== null) {
    lines.push(`${report.score} ${report.score >= minScore ? "reaches" : "is below"} the ${minScore} needed to pass.`);
  }
  return lines.map((line) => `\n${printable(line)}\n`).join("");
}
