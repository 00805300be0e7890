import { join } from "node:path";
import type { Command } from "commander";
import { type ExportOptions, exportFiles, exportMarks } from "../class/export.ts";
import { InputError } from "../errors.ts";
import { loadAssignment } from "../languages/languages.ts";

export function register(program: Command): void {
  program
    .command("export")
    .description("apply the decisions, and fill a copy of a Canvas, Moodle, Blackboard or Brightspace gradebook")
    .argument("<assignment>", "a built-in name, or the path of an assignment's folder")
    .argument("[gradebook]", "the LMS's file, which is not changed. If omitted, only the results folder is updated")
    .option("--out <dir>", 'the folder that "grade" wrote (default: reports/<assignment>)')
    .option("--column <name>", "the title, heading or id of the column to fill")
    .option("--out-of <points>", "the column's maximum, where the file does not give it")
    .option("--match <submission=id>", "match a submission to the gradebook row with this id (repeatable)", collect)
    .option("--to <file>", "where to write the copy (default: beside the gradebook, as <name>-filled)")
    .addHelpText("after", '\nExample:\n  gradehound export <assignment> grades.csv --column "Lab 1"')
    .action(
      async (name: string, gradebook: string | undefined, { out, ...options }: ExportOptions & { out?: string }) => {
        const assignment = loadAssignment(name);
        const results = out ?? join("reports", assignment.name);
        if (gradebook === undefined && Object.keys(options).length > 0)
          throw new InputError("Name the gradebook to fill.");
        process.stdout.write(
          await (gradebook === undefined
            ? exportFiles(assignment, results)
            : exportMarks(assignment, results, gradebook, options)),
        );
      },
    );
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
