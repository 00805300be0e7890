import { join } from "node:path";
import type { Command } from "commander";
import { serveMarking } from "../class/marking/server.ts";
import { loadAssignment } from "../languages/languages.ts";

export function register(program: Command): void {
  program
    .command("mark")
    .description("mark by hand and review held work, in a browser")
    .argument("<assignment>", "a built-in name, or the path of an assignment's folder")
    .requiredOption("--as <name>", "who is marking; their decisions go to decisions/<name>.csv")
    .option("--out <dir>", 'the folder that "grade" wrote (default: reports/<assignment>)')
    .option("--port <number>", "the port on this machine (default: any free one)")
    .addHelpText("after", "\nExample:\n  gradehound mark <assignment> --as ana")
    .action(async (name: string, { out, ...options }: { as: string; out?: string; port?: string }) => {
      const assignment = loadAssignment(name);
      const address = await serveMarking(assignment, { ...options, results: out ?? join("reports", assignment.name) });
      process.stdout.write(`${address}\n`);
      process.stderr.write(
        "Open that address, and keep it to yourself. Each action is saved at once; Ctrl-C stops the server.\n" +
          '"gradehound export" then writes the grades and the feedback.\n',
      );
    });
}
