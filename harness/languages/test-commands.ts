/** How a language works out which tests a build tool's command would run. */
import type { TestName } from "../assignment/unit-tests/results.ts";

export type Selection = (test: TestName & { path: string }) => boolean;

export interface Command {
  /** Without its folder or its extension. */
  program: string;
  args: readonly string[];
  /** What the project's script of this name would run, with more arguments. */
  script(name: string, args: readonly string[]): Selection | undefined;
}

/** What follows each of these options, as the next word or after "=". */
export const valuesOf = (args: readonly string[], options: readonly string[]): string[] =>
  args.flatMap((arg, i) => {
    const joined = options.find((option) => arg.startsWith(`${option}=`));
    return joined ? arg.slice(joined.length + 1) : (options.includes(arg) && args[i + 1]) || [];
  });
