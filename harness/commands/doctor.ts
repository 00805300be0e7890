import type { Command } from "commander";
import { builtInNames } from "../assignment/load.ts";
import { examineMachine } from "../authoring/doctor.ts";
import { loadAssignment } from "../languages/languages.ts";
import { printable } from "../text/printable.ts";

export function register(program: Command): void {
  program
    .command("doctor")
    .description("check that this machine can grade, and say how to fix what is missing")
    .argument("[assignment]", "a built-in name or a folder (default: every built-in one)")
    .addHelpText("after", "\nExample:\n  gradehound doctor ./my-assignment")
    .action(async (name: string | undefined) => {
      const needs = await examineMachine((name ? [name] : builtInNames()).map(loadAssignment));
      for (const { kind, subject, detail } of needs) {
        console.log(printable(`${kind.padEnd(8)} ${subject}: ${detail.replaceAll("\n", "\n         ")}`));
      }
      const isReady = needs.every((need) => need.kind === "ok");
      console.log(isReady ? "\nAll is ready for grading." : "\nFix what is missing, and run doctor again.");
      process.exitCode = isReady ? 0 : 1;
    });
}
