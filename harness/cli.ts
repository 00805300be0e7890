import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { cleanUpOnExit } from "./cleanup.ts";
import { GraderError, InputError, messageOf } from "./errors.ts";
import { printable } from "./text/printable.ts";

/** Only the command that is asked for is loaded. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  grade: () => import("./commands/grade.ts"),
  check: () => import("./commands/check.ts"),
  mark: () => import("./commands/mark.ts"),
  export: () => import("./commands/export.ts"),
  kit: () => import("./commands/kit.ts"),
  pack: () => import("./commands/pack.ts"),
  gradescope: () => import("./commands/gradescope.ts"),
  play: () => import("./commands/play.ts"),
  new: () => import("./commands/new.ts"),
  golden: () => import("./commands/golden.ts"),
  verify: () => import("./commands/verify.ts"),
  doctor: () => import("./commands/doctor.ts"),
};

function exitStatusFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected =
    error instanceof InputError || error instanceof GraderError || (error instanceof Error && "syscall" in error);
  console.error(printable(`gradehound: ${!isExpected && error instanceof Error ? error.stack : messageOf(error)}`));
  return error instanceof InputError ? 2 : 3;
}

async function run(): Promise<void> {
  const program = new Command("gradehound").description(manifest.description).version(manifest.version);
  program.enablePositionalOptions().exitOverride();
  const asked = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
  for (const [, load] of asked.length > 0 ? asked : Object.entries(COMMANDS)) (await load()).register(program);
  await program.parseAsync();
}

cleanUpOnExit();
// A command such as `head` may close the pipe early.
process.stdout.on("error", () => {});
// Node exits once nothing is left to wait for. A command that is stuck at that point must not seem to have succeeded.
let isDone = false;
process.once("beforeExit", () => {
  if (!isDone) process.exitCode = exitStatusFor(new GraderError("The command stopped before its work was done."));
});
run()
  .catch((error: unknown) => {
    process.exitCode = exitStatusFor(error);
  })
  .finally(() => {
    isDone = true;
  });
