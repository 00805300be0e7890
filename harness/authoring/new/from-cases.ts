import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { escapeRegExp } from "es-toolkit";
import type { Assignment, Compare } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { tidy, withoutTolerated } from "../../assignment/lines/compare.ts";
import type { LanguageName } from "../../assignment/plugin/types.ts";
import { readSettings } from "../../assignment/settings-file.ts";
import { InputError } from "../../errors.ts";
import { difference } from "../../grading/example.ts";
import type { Language } from "../../languages/language.ts";
import { areOneFamily, LANGUAGES } from "../../languages/languages.ts";
import { sourceName } from "../../languages/source-names.ts";
import { asJson } from "../../text/json.ts";
import { listOf } from "../../text/lists.ts";
import { renderDiff } from "../../views/example-text.ts";
import { addFiles, type DiskFile, type DiskSource, filesAt, languageAmong, sourcesAmong } from "./disk-files.ts";
import { type Draft, finishDraft, note } from "./drafts.ts";
import type { Project } from "./from-tests.ts";
import { addLibraries } from "./libraries.ts";
import type { Pair } from "./pairs.ts";

interface Problem {
  validation?: string;
  type?: unknown;
  validator_flags?: string;
}

const LEAST_KILOBYTES = 1024;

/** A console assignment in which every one of these cases is worth the same. */
export async function casesDraft(
  place: string,
  pairs: readonly Pair[],
  project: Project,
  folder: string,
  data: readonly DiskFile[],
): Promise<{ draft: Draft; notes: string[] }> {
  const solution = filesAt(project.solution);
  const sources = sourcesAmong(solution);
  const language = languageAmong(sources, project.solution);
  const entry = entryAmong(
    sources.filter(({ text }) => language.scan(text).mayStart),
    project.solution,
  );
  const draft: Draft = new Map(pairs.flatMap(({ files }) => files));
  addFiles(draft, `reference/${language.name}`, solution);
  if (project.starter) addFiles(draft, `starter/${language.name}`, sourcesAmong(filesAt(project.starter)));
  const title = basename(resolve(folder));
  draft.set(
    "README.md",
    `# ${title}\n\nWrite a program, \`${entry}\`, that reads standard input. \`public/\` has examples.\n`,
  );
  const libraries = await addLibraries(draft, project.libraries, language);
  for (const { name } of LANGUAGES) addFiles(draft, `supplied/${name}`, data);
  const compare = compareFor(place);
  const kilobytes = Math.ceil(Math.max(...pairs.map(({ answer }) => readText(answer).length)) / 512);
  draft.set(
    "assignment.json",
    asJson({
      ...{ $schema: "", version: 1, name: "", title, kind: "program", languages: libraries && familyOf(language) },
      ...{
        parts: [{ id: "main", title: entry, entry }],
        libraries,
        compare,
        scoring: "proportional",
      },
      rubric: [{ id: "cases", title: "Cases", points: 100, groups: [{ id: "cases", title: "The output is right" }] }],
      limits: kilobytes > LEAST_KILOBYTES ? { outputKilobytes: kilobytes } : undefined,
      reference: "reference",
    }),
  );
  draft.set("hidden/.gitkeep", "");
  const own = namedBy(sources, solution);
  const notes = [
    ...note("Given to all work, since the solution needs it (see supplied/)", pathsOf(data)),
    ...note("Only the solution has this. If students need it too, move it to supplied/<language>/", pathsOf(own)),
    ...(compare.space
      ? ['Spacing is not compared. If columns must line up, delete "space" from assignment.json.']
      : []),
  ];
  return { draft: finishDraft(draft, folder, {}), notes };
}

const pathsOf = (files: readonly DiskFile[]): string[] => files.map(({ path }) => path);

const namedBy = (sources: readonly DiskSource[], files: readonly DiskFile[]): DiskFile[] =>
  files.filter(
    ({ path }) =>
      !sourceName(path) && sources.some(({ text }) => new RegExp(`["'\`/]${escapeRegExp(path)}["'\`]`).test(text)),
  );

/** The files beside the cases that the solution names. Students would be given them, so none is an answer or in a folder. */
export const dataBeside = (place: string, pairs: readonly Pair[], { solution }: Project): DiskFile[] =>
  namedBy(sourcesAmong(filesAt(solution)), filesAt(place)).filter(
    ({ path, real }) => !path.includes("/") && !pairs.some(({ answer }) => answer === real),
  );

/** The languages that can use the same libraries. */
const familyOf = ({ name }: Language): LanguageName[] =>
  LANGUAGES.flatMap((other) => (areOneFamily(name, other.name) ? other.name : []));

function entryAmong(programs: readonly DiskSource[], place: string): string {
  const stems = programs.map(({ path }) => sourceName(path)?.stem ?? "");
  const entry = stems.length === 1 ? stems[0] : stems.find((stem) => /^(main|index)$/i.test(stem));
  if (entry) return entry;
  const found = stems.length > 0 ? `${listOf(stems)} could each be` : "no file could be";
  throw new InputError(
    `${place}: ${found} the program. Give one solution, or name its main file Main. For several programs, list them under "parts" in an assignment of your own.`,
  );
}

/** A Kattis problem says how it is compared in its problem.yaml, above its data. */
function compareFor(place: string): Compare {
  const path = [place, join(place, "..")].map((folder) => join(folder, "problem.yaml")).find(existsSync);
  if (!path) return { space: "any" };
  const {
    validation = "default",
    type,
    validator_flags: flags = "",
  } = readSettings<Problem>(path, "problem", {}).value;
  const hasValidator = ["output_validator", "output_validators"].some((name) => existsSync(join(path, "..", name)));
  if (validation !== "default" || /interactive/.test(String(type)) || hasValidator) {
    throw new InputError(
      `${path}: this problem has a validator of its own, so its answers cannot be compared as text.`,
    );
  }
  const tolerances = [...flags.matchAll(/float_\w*tolerance\s+(\S+)/g)].map(([, value]) => Number(value));
  return {
    numbers: tolerances.length > 0 ? Math.max(...tolerances) : undefined,
    space: flags.includes("space_change_sensitive") ? undefined : "any",
    case: flags.includes("case_sensitive") ? undefined : "any",
  };
}

/** Throws unless the solution's output matches every answer file. */
export function checkAnswers(pairs: readonly Pair[], { folder, compare = {} }: Assignment): void {
  const wrong = pairs.flatMap(({ name, answer }) => {
    const expected = tidy(readText(answer));
    const printed = withoutTolerated(expected, tidy(readText(join(folder, `${name}.golden`))), compare);
    return printed === expected ? [] : { answer, diff: difference(expected, printed) };
  });
  if (!wrong[0]) return;
  const others = wrong.length > 1 ? `\nIt differs from ${wrong.length - 1} more of the ${pairs.length} answers.` : "";
  throw new InputError(`The solution does not print ${wrong[0].answer}:\n${renderDiff(wrong[0].diff)}${others}`);
}
