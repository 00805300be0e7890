import { join } from "node:path";
import { type Command, Option } from "commander";
import { type GradeRequest, gradeClass } from "../class/results/grade.ts";
import { loadAssignment } from "../languages/languages.ts";
import { withProgress } from "../views/progress.ts";

type Flags = Omit<GradeRequest, "assignment" | "classPath" | "out"> & { out?: string };

const MORE_HELP = `
The due date, policy, times, roster and earlier term are kept for the next run.
So are the results of students whom a later download lacks.
Changed marks, extensions and releases go in <out>/decisions/*.csv.

Examples:
  gradehound grade <assignment> submissions.zip --roster gradebook.csv
  gradehound grade <assignment> class --due "2026-02-04 23:59 America/New_York" --late 10%
  gradehound grade <assignment> class --only doe-jane`;

export function register(program: Command): void {
  program
    .command("grade")
    .description("grade a class on all cases, or grade it again")
    .argument("<assignment>", "a built-in name, or the path of an assignment's folder")
    .argument("<path>", "an LMS's download, or a folder or zip with one folder or archive for each student")
    .option("--out <dir>", "where the results go (default: reports/<assignment>)")
    .option("--roster <file>", "the LMS's gradebook, or a CSV of accounts and students: who is who, and who is absent")
    .option("--due <time>", "the due date, with its time zone")
    .option("--late <policy>", "firm holds late work (the default); 5 or 10% is a penalty for each day")
    .option("--grace <time>", "work this much later, such as 15m or 2h, is still on time")
    .option("--late-cap <amount>", "the most that lateness costs: 20 points, or 30% of the maximum")
    .option("--times <file>", "a CSV of student,submitted, for a download that has no times")
    .option("--commit-times", "each folder is a git clone: go by its commits' dates, which students can set")
    .option("--earlier <path>", "an earlier term's submissions, to look for copying")
    .option("--no-roster", "drop the roster of the last run")
    .option("--no-due", "drop the due date and the policy of the last run")
    .option("--no-grace", "drop the grace period of the last run")
    .option("--no-late-cap", "drop the cap of the last run")
    .option("--no-times", "drop the times of the last run")
    .option("--no-commit-times", "stop going by the commits")
    .option("--no-earlier", "drop the earlier term of the last run")
    .option("--only <id>", "regrade one student, and show the hidden failures too")
    .addOption(
      new Option("--drop-missing", "drop the last report's students whom this download lacks").conflicts("only"),
    )
    .option("--no-search", "do not look for faulty lines and near misses, which takes a second or two for each")
    .option("--dry-run", "show whose marks would move, and change nothing")
    .addOption(
      new Option("--isolation <mode>", "none runs the students' code without the sandbox")
        .choices(["required", "none"])
        .default("required"),
    )
    .addHelpText("after", MORE_HELP)
    .action(async (name: string, classPath: string, flags: Flags) => {
      const assignment = loadAssignment(name);
      const out = flags.out ?? join("reports", assignment.name);
      const { text, failed } = await withProgress("Reading the submissions", () =>
        gradeClass({ ...flags, assignment, classPath, out }),
      );
      process.stdout.write(text);
      process.exitCode = failed ? 3 : 0;
    });
}
