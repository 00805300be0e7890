import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { RECORDED } from "../../assignment/inputs.ts";
import { readSuppliedData } from "../../assignment/load.ts";
import type { LanguageName } from "../../assignment/plugin/types.ts";
import { markedByHand } from "../../assignment/public-rubric.ts";
import { InputError } from "../../errors.ts";
import { installed } from "../../installation.ts";
import { mayBe } from "../../intake/work/documents.ts";
import { sealed } from "../../intake/work/seal.ts";
import { languageOf } from "../../languages/languages.ts";
import { releaseOf } from "../../languages/machine.ts";
import { IGNORED_BY_GIT } from "../../languages/source-names.ts";
import { asJson } from "../../text/json.ts";
import { listOf } from "../../text/lists.ts";
import { pathsForStudents } from "../assignment-files.ts";
import { checkerFiles } from "../checker.ts";
import { below, type FileContents, readFiles, writeFiles } from "../files.ts";
import { archiveName } from "../pack/pack.ts";
import { refuseLeftBehind } from "./left-behind.ts";
import { workflow } from "./workflow.ts";

/** Intake skips dot-folders, so nothing in here is ever mistaken for the student's work. */
const CHECKER = ".gradehound";

const lines = (...all: string[]): string => `${all.join("\n")}\n`;

export async function writeKit(assignment: Assignment, folder: string, language: LanguageName): Promise<void> {
  refuseUnlessEmpty(folder);
  const sources = [...assignment.starter[language], ...assignment.supplied[language]];
  const { libraries } = languageOf(language);
  const forTools = libraries && assignment.libraries?.some(libraries.takes) ? libraries.inKit(assignment) : undefined;
  const pages = [handout(assignment), directions(assignment, language), forTools ? lines(forTools.directions) : []];
  const checker = await checkerFiles(assignment, "public");
  refuseLeftBehind(assignment);
  writeFiles(folder, {
    ...below(CHECKER, {
      ...checker,
      // A rule for "dist" in a student's own ignore file would keep the checker out of the repository.
      ".gitignore": lines("!*", ...IGNORED_BY_GIT.filter((rule) => rule.endsWith("/"))),
      ".gitattributes": lines("* -text linguist-generated"),
    }),
    ...casesToRead(assignment),
    "README.md": sealed(pages.flat().join("\n")),
    ".github/workflows/check.yml": workflow(assignment),
    ".gitignore": lines(...IGNORED_BY_GIT, "/feedback.html", `/${archiveName(assignment)}`),
    ".npmrc": lines(
      "# Before npm install, npx would offer to fetch a stranger's package called gradehound.",
      "yes=false",
    ),
    ...languageOf(language).kit?.files(assignment),
    ...forTools?.files,
    ...Object.fromEntries(readSuppliedData(assignment, language)),
    ...Object.fromEntries(sources.map(({ path, text }) => [path, text])),
    "package.json": asJson({ ...project(assignment, language), dependencies: forTools?.dependencies }),
  });
}

/** Existing files would be overwritten, or be pushed to the students with the kit. */
function refuseUnlessEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder}: this is a file. A kit needs a folder.`);
  const present = readdirSync(folder).filter((name) => name !== ".git" && name !== ".DS_Store");
  if (present.length === 0) return;
  throw new InputError(`${folder}: a kit needs a new or empty folder, and this one holds ${listOf(present)}.`);
}

/** Public cases that the student may read and edit. Files that could be mistaken for their README are left out. */
function casesToRead(assignment: Assignment): FileContents {
  const isOurs = (path: string): boolean =>
    path === `public/${RECORDED}` || (assignment.kind === "tests" && path.endsWith(".golden"));
  const paths = pathsForStudents(assignment).filter(
    (path) => !isOurs(path) && !assignment.documents.some((document) => mayBe(document, path)),
  );
  return readFiles(assignment.folder, paths);
}

function handout({ folder, title }: Pick<Assignment, "folder" | "title">): string {
  const path = join(folder, "README.md");
  return `${existsSync(path) ? readText(path).trimEnd() : `# ${title}`}\n`;
}

export const hasTemplatesTask = (assignment: Assignment): boolean =>
  handout(assignment) === handout({ folder: installed("templates", "console", "common"), title: "" });

function directions(assignment: Assignment, language: LanguageName): string {
  const { name, game, documents, manual, studentsWrite } = assignment;
  const commands = [
    ["npm install", "Run this once, first"],
    [
      "npm test",
      studentsWrite
        ? "Runs your tests on the code in this folder. It has no solution, so it cannot mark them"
        : "Shows your marks on the public cases, and what went wrong",
    ],
    ["npm run watch", "Runs the same check each time you save"],
    ...(game ? [[`npx gradehound play ${name} --help`, "Shows how to run your code on files of your own"]] : []),
    [`npx gradehound pack ${name}`, `Makes ${archiveName(assignment)}, to hand in`],
  ];
  const { machine } = languageOf(language);
  const { tools } = machine;
  const wantsReadme = documents.some((document) => mayBe(document, "README.md"));
  return lines(
    "## Working in this repository",
    "",
    `You need Node ${manifest.engines.node.replace(">=", "")} or later${tools ? `, and ${tools.forStudents}` : ""}.`,
    `Your work is graded on ${machine.title} ${releaseOf(machine, assignment)}, so do not use features of a later version.`,
    "Wherever this page says `gradehound`, type `npx gradehound`.",
    "",
    "| Command | What it does |",
    "| --- | --- |",
    ...commands.map(([command, effect]) => `| \`${command}\` | ${effect} |`),
    "",
    ...(manual.length > 0 ? [`${markedByHand(manual)} \`npm test\` cannot check that.`, ""] : []),
    "Each push to GitHub is checked too: see the Actions tab.",
    ...(wantsReadme ? ["", "This page does not count as your README. Write yours in a new file called `README`."] : []),
  );
}

const project = ({ name }: Assignment, language: LanguageName): object => ({
  name,
  private: true,
  type: "module",
  engines: manifest.engines,
  scripts: { test: `gradehound check ${name}`, watch: `gradehound check ${name} --watch` },
  devDependencies: {
    ...languageOf(language).kit?.devDependencies,
    gradehound: `file:./${CHECKER}`,
  },
});
