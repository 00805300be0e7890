import { join } from "node:path";
import type { Command } from "commander";
import { archiveName, pack } from "../handout/pack/pack.ts";
import { loadAssignment } from "../languages/languages.ts";
import { indent, printable } from "../text/printable.ts";
import { withCommandsStopped } from "../views/github-log.ts";

export function register(program: Command): void {
  program
    .command("pack")
    .description("make the archive to hand in")
    .argument("<assignment>", "a built-in name or a folder")
    .argument("[path]", "the folder that holds the work", ".")
    .option("--out <file>", "the .zip or .jar to write (default: the name that the assignment asks for, in [path])")
    .option("--add <paths...>", "more files or folders to hand in, such as pictures", [])
    .addHelpText("after", "\nExample:\n  gradehound pack <assignment> --add pictures")
    .action((name: string, folder: string, options: { out?: string; add: string[] }) =>
      withCommandsStopped(async () => {
        const assignment = loadAssignment(name);
        const archive = options.out ?? join(folder, archiveName(assignment));
        const { paths, notes, warnings } = await pack(assignment, folder, archive, options.add);
        const lines = [
          `Wrote ${archive}, which holds:`,
          indent(paths.join("\n"), 2),
          ...notes.map((note) => `Note: ${note}`),
          ...warnings.map((warning) => `WARNING  ${warning}`),
        ];
        console.log(printable(lines.join("\n")));
        process.exitCode = warnings.length > 0 ? 1 : 0;
      }),
    );
}
