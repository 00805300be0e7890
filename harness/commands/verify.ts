import type { Command } from "commander";
import { builtInNames } from "../assignment/load.ts";
import { verify } from "../authoring/verify.ts";
import { loadAssignment } from "../languages/languages.ts";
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
        const failed = outcomes.filter((outcome) => outcome.objections.length > 0).length;
        console.log(`${assignment.name}: ${outcomes.length - failed} passed, ${failed} failed`);
        if (failed > 0) process.exitCode = 1;
      }
    });
}
