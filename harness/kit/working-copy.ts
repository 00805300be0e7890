import type { Assignment } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import { isArchive } from "../intake/files/archive.ts";
import { itemAt } from "../intake/files/disk.ts";
import { gather, type HandedFile } from "../intake/files/gather.ts";
import { OverLimit } from "../intake/files/limits.ts";
import { type Item, Unreadable } from "../intake/files/tree.ts";
import type { Work } from "../intake/submission.ts";
import { mayBe } from "../intake/work/documents.ts";
import { findWork, isWanted } from "../intake/work/find-work.ts";
import { sameText } from "../intake/work/source.ts";

export interface WorkingCopy {
  work: Work;
  /** The paths in `work.files` that the entries name, directly or not. Known even when they do not compile. */
  used: string[];
  /** Where each document lies in the folder, by its name in assignment.json. */
  documents: Map<string, string>;
  /** Reasons to think that this is not the work that the student means to hand in. */
  doubts: string[];
}

/** The work in a student's folder, as intake finds it. Archives are passed over: they hold its earlier states. */
export async function readWorkingCopy(assignment: Assignment, folder: string): Promise<WorkingCopy> {
  const files = await looseFiles(assignment, folder);
  // Whether a document is lacking is for the finished archive to say.
  const lenient = { ...assignment, documents: assignment.documents.map(({ name }) => ({ name })) };
  const { work, holds, used } = findWork(
    files.map((file) => ({ ...file, layer: 0 })),
    lenient,
  );
  if (!work) throw new InputError(`${folder}: ${holds.join(" ")}`);

  const texts = new Set(used.map(({ content }) => content.kind === "text" && content.text));
  const documents = assignment.documents.flatMap((document) => {
    const file = used.find(({ path }) => mayBe(document, path));
    return file ? [[document.name, file.origin] as const] : [];
  });
  return {
    work,
    used: work.files.filter(({ text }) => texts.has(text)).map(({ path }) => path),
    documents: new Map(documents),
    doubts: [...holds, ...unwritten(assignment, work)],
  };
}

async function looseFiles(assignment: Assignment, folder: string): Promise<HandedFile[]> {
  const top = itemAt(folder);
  if (top.kind !== "folder") throw new InputError(`${folder}: give the folder that holds your work.`);
  try {
    return await gather(loose(top.list()), (name) => isWanted(name, assignment));
  } catch (error) {
    if (error instanceof Unreadable) throw new InputError(`${folder} ${error.message}.`);
    throw error instanceof OverLimit ? new InputError(`${folder}: ${error.message}`) : error;
  }
}

const loose = (items: Item[]): Item[] =>
  items.flatMap((item): Item[] => {
    if (item.kind === "folder") return [{ ...item, list: () => loose(item.list()) }];
    return isArchive(item.name) ? [] : [item];
  });

function unwritten({ starter }: Assignment, { language, files, entries }: Work): string[] {
  return files
    .filter(({ path }) => Object.values(entries).includes(path))
    .filter(({ text }) => starter[language].some((given) => sameText(given.text, text)))
    .map(({ path }) => `${path} is still the starter's, unchanged.`);
}
