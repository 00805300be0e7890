import { writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { loadAssignment } from "../assignment/load.ts";
import { withGrader } from "../grader.ts";
import { readSubmission } from "../intake/single.ts";
import { renderFeedback } from "../report/feedback.ts";
import { forStudent, type StudentReport } from "../report/report.ts";

interface Options {
  html?: string | true;
  isolation?: "none";
}

export function register(program: Command): void {
  program
    .command("check")
    .description("grade one submission on the public cases")
    .argument("<assignment>", "a built-in name or a folder")
    .argument("[path]", "a folder or an archive", ".")
    .option("--html [file]", "also write the result as a page (default: feedback.html)")
    .addOption(new Option("--isolation <kind>", "run without a sandbox").choices(["none"]))
    .addHelpText("after", "\nExample:\n  gradehound check <assignment> ./my-work --html")
    .action(check);
}

async function check(name: string, path: string, options: Options): Promise<void> {
  const assignment = loadAssignment(name);
  const submission = readSubmission(path, assignment);
  const isolation = options.isolation ?? "if-available";
  const graded = await withGrader(assignment, { cases: "public", isolation }, (grader) => grader.grade(submission));
  const report = forStudent({ title: assignment.title, cases: "public" }, graded.report);
  process.stdout.write(renderFeedback(report));
  if (options.html) {
    const [{ loadPages }, { showPage }] = await Promise.all([import("../pages/render.ts"), import("../pages/show.ts")]);
    const file = options.html === true ? "feedback.html" : options.html;
    writeFileSync(file, (await loadPages(assignment)).studentPage(report));
    showPage(file);
  }
  process.exitCode = exitStatus(report);
}

function exitStatus({ status, score, maxScore }: StudentReport): number {
  if (status === "error") return 3;
  return score === maxScore ? 0 : 1;
}
