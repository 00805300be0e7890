import { relative } from "node:path";
import { type Command, Option } from "commander";
import { builtInNames } from "../assignment/load.ts";
import { addGenerated } from "../authoring/golden/generated/add.ts";
import { refreshGoldens } from "../authoring/golden/golden.ts";
import { countTests } from "../authoring/golden/test-count.ts";
import { InputError } from "../errors.ts";
import { loadAssignment } from "../languages/languages.ts";
import { withProgress } from "../views/progress.ts";

export function register(program: Command): void {
  program
    .command("golden")
    .description("record the expected answers (goldens) from the reference, and each known mistake's wrong answers")
    .argument("[assignment]", "a built-in name or a folder (default: every built-in one)")
    .option("--check", "write nothing, and fail if anything is out of date")
    .addOption(
      new Option("--add <id>", "first make a generated case a hidden one, by the id that grade gave").conflicts(
        "check",
      ),
    )
    .addHelpText("after", "\nExample:\n  gradehound golden ./my-assignment")
    .action(async (name: string | undefined, { check = false, add }: { check?: boolean; add?: string }) => {
      if (add !== undefined) {
        if (!name) throw new InputError("--add needs the assignment's folder.");
        const assignment = loadAssignment(name);
        for (const path of await addGenerated(assignment, add))
          console.log(`added: ${relative(assignment.folder, path)}`);
      }
      for (const assignment of (name ? [name] : builtInNames()).map(loadAssignment)) {
        const stale = await withProgress("Building the solution", () => refreshGoldens(assignment, check));
        for (const path of stale)
          console.log(`${check ? "out of date" : "updated"}: ${relative(assignment.folder, path)}`);
        if (check && stale.length > 0) process.exitCode = 1;
        else
          console.log(
            `${assignment.name}: the goldens are up to date.${assignment.tests ? ` ${countTests(assignment)}` : ""}`,
          );
      }
    });
}
