import { type Command, Option } from "commander";
import type { Assignment } from "../assignment/assignment.ts";
import { pointsOf } from "../grading/score.ts";
import { autograde, warmUp } from "../handout/gradescope/autograder.ts";
import { VISIBILITIES, type Visibility } from "../handout/gradescope/results.ts";
import { writeAutograder } from "../handout/gradescope/zip.ts";
import { loadAssignment } from "../languages/languages.ts";
import { printable } from "../text/printable.ts";

const CONTAINER_MEGABYTES = 768;
/** Memory for the grader, the compiler, and what a runtime may use outside its heap. */
const OVERHEAD_MEGABYTES = 512;

export function register(program: Command): void {
  program
    .command("gradescope")
    .description("write the zip of a Gradescope autograder")
    .argument("<assignment>", "a built-in name or a folder")
    .argument("<zip>", "the file to write")
    .addOption(
      new Option("--marks <when>", "when students see the marks that include the hidden cases")
        .choices(VISIBILITIES)
        .default("visible"),
    )
    .addHelpText("after", "\nExample:\n  gradehound gradescope <assignment> autograder.zip --marks after_published")
    .action(async (name: string, path: string, { marks }: { marks: Visibility }) => {
      const assignment = loadAssignment(name);
      await writeAutograder(assignment, path, marks);
      console.log(printable(directions(assignment, path)));
    });

  // The zip's own scripts call these two.
  program
    .command("gradescope-setup <assignment>", { hidden: true })
    .action((name: string) => warmUp(loadAssignment(name)));
  program
    .command("gradescope-run <assignment> <root> <marks>", { hidden: true })
    .action(async (name: string, root: string, marks: Visibility) => {
      process.stdout.write(await autograde(loadAssignment(name), root, marks));
    });
}

function directions({ rubric, manual, limits, studentsWrite }: Assignment, path: string): string {
  const megabytes = limits.memoryMegabytes + OVERHEAD_MEGABYTES;
  return [
    `Wrote ${path}. It holds the hidden cases${studentsWrite ? " and the solution" : ""}, so keep it from students.`,
    `Upload it to a programming assignment with ${pointsOf({ rubric })} autograder points.`,
    ...(megabytes > CONTAINER_MEGABYTES ? [`Choose a container with at least ${megabytes} MB of memory.`] : []),
    ...manual.map(({ title, points }) => `To mark by hand in Gradescope: ${title} (${points} points)`),
  ].join("\n");
}
