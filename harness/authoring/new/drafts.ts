import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { pathsBelow } from "../../assignment/folders.ts";
import type { LanguageName } from "../../assignment/plugin/types.ts";
import { pointsOf } from "../../grading/score.ts";
import { installed } from "../../installation.ts";
import type { Language } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import type { NewFiles } from "../../languages/library-support.ts";
import { asJson } from "../../text/json.ts";
import { listOf } from "../../text/lists.ts";
import type { Verdict } from "../verify.ts";

/** A new assignment's files, by their paths in its folder. */
export type Draft = NewFiles;

/** The languages in which the console assignment has a reference. */
export const templateLanguages = (): Language[] =>
  LANGUAGES.filter(({ name }) => existsSync(installed("templates", "console", name)));

/** For the instructor's editor, which then completes what the plug-ins import from "gradehound". */
const TSCONFIG = {
  compilerOptions: {
    ...{ target: "es2023", module: "preserve", strict: true, noEmit: true, skipLibCheck: true },
    ...{ allowImportingTsExtensions: true, jsx: "react-jsx", jsxImportSource: "preact" },
    paths: { gradehound: ["./types/plugin.d.ts"] },
  },
  exclude: ["reference", "samples", "starter", "supplied"],
};

/** A small, complete console assignment, for the instructor to turn into their own. */
export function consoleDraft(language: LanguageName, folder: string): Draft {
  const template = installed("templates", "console");
  return finishDraft(new Map([...filesIn(join(template, "common")), ...filesIn(join(template, language))]), folder, {});
}

/** A self-contained copy. Its hidden cases have yet to be generated from the new seed. */
export function copyDraft(original: Assignment, folder: string): Draft {
  const draft: Draft = new Map(filesIn(original.folder));
  const changes: Record<string, string> = { seed: randomBytes(16).toString("hex") };
  for (const key of ["reference", "samples"] as const) {
    const source = original[key];
    if (source === undefined) continue;
    for (const [path, content] of filesIn(resolve(original.folder, source))) draft.set(`${key}/${path}`, content);
    changes[key] = key;
  }
  for (const [path, content] of filesIn(installed("dist", "types"))) draft.set(`types/${path}`, content);
  draft.set("tsconfig.json", asJson(TSCONFIG));
  const maxScore = pointsOf(original);
  for (const path of draft.keys()) {
    if (!/^samples\/[^/]+\/verdict\.json$/.test(path)) continue;
    const verdict = forAnyRubric(JSON.parse(String(draft.get(path))), maxScore);
    draft.set(path, asJson({ $schema: "../../schemas/verdict.schema.json", ...verdict }));
  }
  return finishDraft(draft, folder, changes);
}

/** Drops the score where it can: it changes with the rubric's points, but the items that lose marks do not. */
function forAnyRubric({ score, ...verdict }: Verdict, maxScore: number): Verdict {
  if (score === maxScore) return { ...verdict, loses: [] };
  return score === 0 || !verdict.loses ? { ...verdict, score } : verdict;
}

/** Names the assignment, and copies in the schemas so that editors find them wherever the folder is moved. */
export function finishDraft(draft: Draft, folder: string, changes: Record<string, string>): Draft {
  for (const name of ["assignment", "mistakes", "verdict"]) {
    draft.set(`schemas/${name}.schema.json`, readFileSync(installed("schemas", `${name}.schema.json`)));
  }
  const manifest: object = JSON.parse(String(draft.get("assignment.json")));
  const own = { $schema: "./schemas/assignment.schema.json", name: nameFor(folder), ...changes };
  draft.set("assignment.json", asJson({ ...manifest, ...own }));
  const mistakes = draft.get("mistakes.yaml");
  if (mistakes)
    draft.set("mistakes.yaml", `# yaml-language-server: $schema=./schemas/mistakes.schema.json\n${mistakes}`);
  return draft;
}

/** For the instructor, about some files of the draft. */
export const note = (what: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${what}: ${listOf(names, 20)}.`] : [];

const nameFor = (folder: string): string => idFor(basename(resolve(folder))) || "assignment";

export const idFor = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "";

const filesIn = (folder: string): [string, Buffer][] =>
  pathsBelow(folder).map((path) => [path, readFileSync(join(folder, path))]);
