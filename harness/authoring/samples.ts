import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { rejectSetting } from "../assignment/load.ts";
import { readSettings, type SettingsFile } from "../assignment/settings-file.ts";
import { InputError } from "../errors.ts";
import type { BuiltWork } from "../grading/sessions/built-work.ts";
import { referenceFolders } from "../grading/solution.ts";
import type { Workers } from "../grading/workers.ts";
import { readSubmission } from "../intake/single.ts";
import type { Found, Submission } from "../intake/submission.ts";
import { IN_REFERENCE_ORDER } from "../languages/languages.ts";
import { sourceName } from "../languages/source-names.ts";
import type { Work } from "../languages/work.ts";
import { oncePer } from "../text/once-per.ts";
import { settle } from "./settle.ts";

interface Sample {
  base?: string;
  edits: { file: string; find: string; replace: string }[];
}

interface Mistake<T> {
  id: string;
  title: string;
  hint: string;
  samples: T[];
  also: T[];
}

interface MistakenWork {
  /** Of its mistake. */
  id: string;
  /** Such as "samples 2". */
  label: string;
  work: Work;
  /** Throws an InputError at the sample's line in mistakes.yaml. */
  reject(cause: string): never;
}

export const VERDICT = "verdict.json";

const NAMES = IN_REFERENCE_ORDER.map(({ name }) => name);

/** The instructor's own solutions may be in any language, even one that students may not use. */
export const solutionIn = (folder: string, assignment: Assignment): Submission =>
  readSubmission(folder, { ...assignment, languages: NAMES });

/** Without any tests that lie beside it. */
export const codeIn = async (folder: string, assignment: Assignment): Promise<Found> =>
  solutionIn(folder, { ...assignment, studentsWrite: undefined }).open();

export async function workIn(folder: string, assignment: Assignment): Promise<Work> {
  const { work, holds } = await codeIn(folder, assignment);
  if (!work) throw new InputError(`${folder}: ${holds.join(" ")}`);
  return work;
}

/** The reference in the language of `file` if there is one, or else the reference that goldens come from. */
export function referenceFolder(assignment: Assignment, file = ""): string {
  const references = referenceFolders(assignment);
  const wanted = sourceName(file)?.language;
  const reference = references.find(({ language }) => language === wanted) ?? references[0];
  if (reference) return reference.folder;
  return rejectSetting(
    assignment,
    ["reference"],
    "must name a folder that has a solution in a language's folder, such as java/",
  );
}

/** The same object each time, so that it is built only once. */
export const referenceWork = oncePer(
  (assignment: Assignment): Promise<Work> => workIn(referenceFolder(assignment), assignment),
);

/** In the order of their names. */
export function sampleFolders(assignment: Assignment): string[] {
  if (assignment.samples === undefined) return [];
  const folder = resolve(assignment.folder, assignment.samples);
  if (!existsSync(folder)) rejectSetting(assignment, ["samples"], `there is no folder ${folder}`);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith("."))
    .map(({ name }) => join(folder, name))
    .sort();
}

export async function buildSample({ id, work, reject }: MistakenWork, workers: Workers): Promise<BuiltWork> {
  const builtWork = await workers.build(work);
  const [unbuilt] = Object.values(builtWork.build.unbuilt);
  if (unbuilt) reject(`this sample of "${id}" cannot be built. ${unbuilt.message.replace(/\.$/, "")}`);
  return builtWork;
}

export const listMistakes = (path: string): SettingsFile<Mistake<Sample>[]> => readSettings(path, "mistakes", []);

/** mistakes.yaml, with the edits made. The samples under `also` are left out unless they are asked for. */
export async function readMistakes(assignment: Assignment, withAlso: boolean): Promise<Mistake<MistakenWork>[]> {
  const path = join(assignment.folder, "mistakes.yaml");
  if (!existsSync(path)) return [];
  const { value: mistakes, reject } = listMistakes(path);
  const bases = new Map<string, Promise<Work>>();

  async function edited({ base, edits }: Sample, at: [number, string, number]): Promise<MistakenWork> {
    const folder = base
      ? resolve(assignment.folder, assignment.samples ?? ".", base)
      : referenceFolder(assignment, edits[0]?.file);
    if (!existsSync(folder)) reject([...at, "base"], `there is no folder ${folder}`);
    const original = bases.get(folder) ?? workIn(folder, assignment);
    bases.set(folder, original);
    const work = { ...(await original), files: structuredClone((await original).files) };
    for (const [i, { file, find, replace }] of edits.entries()) {
      const source = work.files.find((one) => `/${one.path}`.endsWith(`/${file}`));
      const pieces = source?.text.split(find) ?? [];
      if (!source) reject([...at, "edits", i, "file"], `the solution has no file ${file}`);
      else if (pieces.length !== 2)
        reject([...at, "edits", i, "find"], `this occurs ${pieces.length - 1} times in ${file}, and must occur once`);
      else source.text = pieces.join(replace);
    }
    return {
      id: mistakes[at[0]]?.id ?? "",
      label: `${at[1]} ${at[2] + 1}`,
      work,
      reject: (cause) => reject(at, cause),
    };
  }

  return settle(
    mistakes.map(async (mistake, m) => {
      if (mistakes.findIndex(({ id }) => id === mistake.id) < m)
        reject([m, "id"], `two mistakes are called "${mistake.id}"`);
      const all = (key: "samples" | "also"): Promise<MistakenWork[]> =>
        settle(mistake[key].map((sample, s) => edited(sample, [m, key, s])));
      const samples = await all("samples");
      const also = withAlso ? await all("also") : [];
      return { ...mistake, samples, also };
    }),
  );
}
