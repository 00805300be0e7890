import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { readSettings } from "../assignment/settings.ts";
import { InputError } from "../errors.ts";
import { readSubmission } from "../intake/single.ts";
import type { Work } from "../intake/submission.ts";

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

export interface MistakenWork {
  /** Such as "samples 2". */
  label: string;
  work: Work;
}

export const referenceFolders = ({ folder, reference, languages }: Assignment): string[] =>
  reference === undefined ? [] : languages.map((language) => resolve(folder, reference, language)).filter(existsSync);

export async function workIn(folder: string, assignment: Assignment): Promise<Work> {
  const { work, holds } = await readSubmission(folder, assignment).open();
  if (!work) throw new InputError(`${folder}: ${holds.join(" ")}`);
  return work;
}

/** The solution that goldens come from. */
export function referenceWork(assignment: Assignment): Promise<Work> {
  const [folder] = referenceFolders(assignment);
  if (folder) return workIn(folder, assignment);
  const path = join(assignment.folder, "assignment.json");
  throw new InputError(
    `${path}: "reference" must be the path of a folder that holds a solution in java/ or typescript/.`,
  );
}

/** mistakes.yaml, with the edits made. The samples under `also` are left out unless they are asked for. */
export async function readMistakes(assignment: Assignment, withAlso: boolean): Promise<Mistake<MistakenWork>[]> {
  const path = join(assignment.folder, "mistakes.yaml");
  if (!existsSync(path)) return [];
  const { value: mistakes, reject } = readSettings<Mistake<Sample>[]>(path, "mistakes");
  const bases = new Map<string | undefined, Promise<Work>>();

  async function edited({ base, edits }: Sample, at: [number, string, number]): Promise<MistakenWork> {
    const folder = base && resolve(assignment.folder, assignment.samples ?? ".", base);
    if (folder && !existsSync(folder)) reject([...at, "base"], `there is no folder ${folder}`);
    const original = bases.get(base) ?? (folder ? workIn(folder, assignment) : referenceWork(assignment));
    bases.set(base, original);
    const work = structuredClone(await original);
    for (const [i, { file, find, replace }] of edits.entries()) {
      const source = work.files.find((one) => `/${one.path}`.endsWith(`/${file}`));
      const pieces = source?.text.split(find) ?? [];
      if (!source) reject([...at, "edits", i, "file"], `the solution has no file ${file}`);
      else if (pieces.length !== 2)
        reject([...at, "edits", i, "find"], `this occurs ${pieces.length - 1} times in ${file}, and must occur once`);
      else source.text = pieces.join(replace);
    }
    return { label: `${at[1]} ${at[2] + 1}`, work };
  }

  return Promise.all(
    mistakes.map(async (mistake, m) => {
      if (mistakes.findIndex(({ id }) => id === mistake.id) < m)
        reject([m, "id"], `two mistakes are called "${mistake.id}"`);
      const all = (key: "samples" | "also"): Promise<MistakenWork[]> =>
        Promise.all(mistake[key].map((sample, s) => edited(sample, [m, key, s])));
      const [samples, also] = await Promise.all([all("samples"), withAlso ? all("also") : []]);
      return { ...mistake, samples, also };
    }),
  );
}
