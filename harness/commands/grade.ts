import { join } from "node:path";
import { type Command, Option } from "commander";
import { type GradeRequest, gradeClass } from "../class/results/grade.ts";
import { loadAssignment } from "../languages/languages.ts";
import { withProgress } from "../views/progress.ts";

type Flags = Omit<GradeRequest, "assignment" | "classPath" | "out"> & { out?: string };

const MORE_HELP = `
The due date, late policy, times, roster and earlier term are kept for the next run.
So are the results of students who are missing from a later download.
Changed marks, extensions and releases of held work go in <out>/decisions/*.csv.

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
    .option("--roster <file>", "a gradebook or a CSV of accounts and students, to match names and find absentees")
    .option("--due <time>", "the due date, with its time zone")
    .option("--late <policy>", '"firm" (the default) holds late work; 5 or 10% is a penalty for each day late')
    .option("--grace <time>", "work up to this late, such as 15m or 2h, counts as on time")
    .option("--late-cap <amount>", "the largest late penalty, such as 20 (points) or 30% (of full marks)")
    .option("--times <file>", "a CSV of student,submitted, for a download that has no times")
    .option("--commit-times", "each folder is a git clone: use its commit dates, which students can fake")
    .option("--earlier <path>", "an earlier term's submissions, to look for copying")
    .option("--no-roster", "forget the roster of the last run")
    .option("--no-due", "forget the due date and late policy of the last run")
    .option("--no-grace", "forget the grace period of the last run")
    .option("--no-late-cap", "forget the late cap of the last run")
    .option("--no-times", "forget the times file of the last run")
    .option("--no-commit-times", "stop using commit dates")
    .option("--no-earlier", "forget the earlier term of the last run")
    .option("--only <id>", "regrade one student, and show the hidden failures too")
    .addOption(new Option("--drop-missing", "remove students who are not in this download").conflicts("only"))
    .option("--no-search", "skip the search for faulty lines and near misses (a second or two per submission)")
    .option("--dry-run", "show whose marks would move, and change nothing")
    .addOption(
      new Option("--isolation <mode>", '"none" runs submitted code without the sandbox')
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
