import { type Command, Option } from "commander";
import type { Assignment } from "../assignment/assignment.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";
import { InputError } from "../errors.ts";
import { hasTemplatesTask, writeKit } from "../handout/kit/kit.ts";
import { LANGUAGES, languageOf, loadAssignment } from "../languages/languages.ts";
import { listOf } from "../text/lists.ts";
import { printable } from "../text/printable.ts";

const NAMES = LANGUAGES.map(({ name }) => name);

export function register(program: Command): void {
  program
    .command("kit")
    .description("write the students' starter repository")
    .argument("<assignment>", "a built-in name or a folder")
    .argument("<dir>", "a new or empty folder")
    .addOption(
      new Option("--language <name>", "the starter's language (default: the first that has a starter)").choices(NAMES),
    )
    .addHelpText("after", "\nExample:\n  gradehound kit <assignment> ./starter-repo --language typescript")
    .action(async (name: string, folder: string, options: { language?: LanguageName }) => {
      const assignment = loadAssignment(name);
      const language = chooseLanguage(assignment, options.language);
      await writeKit(assignment, folder, language);
      const starter = assignment.starter[language].length > 0 ? "" : ` There is no starter/${language} to put in it.`;
      const task = hasTemplatesTask(assignment) ? " Its README.md still has the template's task." : "";
      const done = `Wrote the ${languageOf(language).title} kit for ${assignment.title} in ${folder}.${starter}${task}`;
      console.log(printable(`${done}\nTo try it there: npm install && npm test`));
    });
}

function chooseLanguage({ name, languages, starter }: Assignment, asked: LanguageName | undefined): LanguageName {
  const allowed = NAMES.filter((language) => languages.includes(language));
  const language = asked ?? allowed.find((one) => starter[one].length > 0) ?? allowed[0];
  if (language && allowed.includes(language)) return language;
  throw new InputError(`The assignment "${name}" does not accept ${language}. It accepts ${listOf(allowed)}.`);
}
