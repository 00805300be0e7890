/** Works out which tests a shell command would run. */
import { posix } from "node:path";
import { LANGUAGES } from "../../languages/languages.ts";
import type { Command, Selection } from "../../languages/test-commands.ts";

const wordsOf = (command: string): string[] =>
  (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));

/** Undefined unless the command runs tests in a way that we recognise. `scripts` come from package.json. */
export function selectionBy(command: string, scripts: Readonly<Record<string, unknown>> = {}): Selection | undefined {
  const steps = (command.match(/(?:"[^"]*"|'[^']*'|[^;&\n"'])+/g) ?? []).map(wordsOf);
  const selections = steps.flatMap((words) => selectionIn(words, scripts) ?? []);
  return selections.length > 0 ? (test) => selections.some((selects) => selects(test)) : undefined;
}

function selectionIn(words: readonly string[], scripts: Readonly<Record<string, unknown>>): Selection | undefined {
  const [first = "", ...args] = words;
  if (words.some((word) => word.startsWith("|"))) return undefined;
  if (/^(\w+=.*|sudo|npx|sh|bash|cross-env)$/.test(first)) return selectionIn(args, scripts);
  const script: Command["script"] = (name, more) =>
    typeof scripts[name] === "string" ? selectionIn([...wordsOf(scripts[name]), ...more], {}) : undefined;
  const command = { program: posix.parse(first).name, args, script };
  return LANGUAGES.map(({ unitTests }) => unitTests.selectionBy(command)).find(Boolean);
}
