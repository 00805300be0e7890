import { Command } from "commander";
import { describeFault } from "../assignment/faults.ts";
import { loadPlugin } from "../assignment/plugin/bundle.ts";
import type { Game } from "../assignment/plugin/types.ts";
import { InputError } from "../errors.ts";
import { stageGame } from "../handout/play.ts";
import { loadAssignment } from "../languages/languages.ts";
import { printable } from "../text/printable.ts";

export function register(program: Command): void {
  // Every short flag, even -h, is passed on to the game.
  const play = program
    .command("play")
    .description("run an assignment's game in the terminal")
    .argument("[assignment]", "a built-in name or a folder")
    .argument("[arguments...]", "passed on to the game")
    .helpOption(false)
    .allowUnknownOption()
    .addHelpText("after", "\nExample:\n  gradehound play <assignment> --help");

  play.action(async (name: string | undefined, rest: string[]) => {
    if (name === undefined || name === "--help") return play.help({ error: name === undefined });
    const assignment = loadAssignment(name);
    if (!assignment.game) throw new InputError(`The assignment "${assignment.name}" has no game to play.`);
    const game = await loadPlugin<Game>(assignment, assignment.game);

    const command = new Command(`gradehound play ${assignment.name}`).exitOverride().helpOption("--help");
    for (const { flags, description } of game.options) command.option(flags, description);
    command
      .arguments(game.arguments)
      .option("--with <path>", "play this submission (default: the reference or, in a kit, your own work)")
      .addHelpText("after", `\nExample:\n  gradehound play ${assignment.name} ${game.example}`)
      .parse(rest, { from: "user" });

    const options = command.opts<{ with?: string }>();
    const fault = await stageGame(assignment, options.with, (stage) => game.play(command.args, options, stage));
    if (!fault) return;
    console.error(printable(describeFault(fault)));
    process.exitCode = 1;
  });
}
