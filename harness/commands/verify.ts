import type { Command } from "commander";
import type { Assignment } from "../assignment/assignment.ts";
import { commandToAdd, inOneLine } from "../assignment/generated/cases.ts";
import { builtInNames } from "../assignment/load.ts";
import { uncaughtSlips } from "../authoring/uncaught.ts";
import { verify } from "../authoring/verify.ts";
import { loadAssignment } from "../languages/languages.ts";
import { count } from "../text/lists.ts";
import { printable } from "../text/printable.ts";

export function register(program: Command): void {
  program
    .command("verify")
    .description("check that every sample submission and known mistake gets its expected result")
    .argument("[assignment]", "a built-in name or a folder (default: every built-in one)")
    .addHelpText("after", "\nExample:\n  gradehound verify ./my-assignment")
    .action(async (name: string | undefined) => {
      for (const assignment of (name ? [name] : builtInNames()).map(loadAssignment)) {
        const outcomes = await verify(assignment);
        for (const { label, score, objections } of outcomes) {
          const line = `${objections.length > 0 ? "FAIL" : "ok  "} ${String(score).padStart(6)}  ${label}`;
          console.log(printable([line, ...objections].join("\n             ")));
        }
        if (!outcomes.some(({ objections }) => objections.length > 0)) await printUncaught(assignment);
        const failed = outcomes.filter((outcome) => outcome.objections.length > 0).length;
        console.log(`${assignment.name}: ${outcomes.length - failed} passed, ${failed} failed`);
        if (failed > 0) process.exitCode = 1;
      }
    });
}

async function printUncaught(assignment: Assignment): Promise<void> {
  const { tried, uncaught = [] } = (await uncaughtSlips(assignment)) ?? {};
  if (!tried) return;
  const versions = `${count(tried, "version")} of the solution with one slip each`;
  if (uncaught.length === 0) return console.log(`Of ${versions}, your cases catch all that the generated ones do.`);
  const lines = uncaught.flatMap(({ file, line, to, shownBy }) => [
    `  ${file}:${line}: ${to || "(deleted)"}`,
    `    differs on ${inOneLine(shownBy)}. If the task allows only your answer there, add that case: ${commandToAdd(shownBy, assignment)}`,
  ]);
  console.log(printable([`Of ${versions}, these pass all your cases:`, ...lines].join("\n")));
}
