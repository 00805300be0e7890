import type { Assignment } from "../../assignment/assignment.ts";
import { isJar } from "../../assignment/libraries.ts";
import { InputError } from "../../errors.ts";
import { isArchive } from "../../intake/files/archive.ts";
import { nodeAt } from "../../intake/files/disk.ts";
import { gather, type HandedFile } from "../../intake/files/gather.ts";
import { OverLimit } from "../../intake/files/limits.ts";
import { type TreeNode, Unreadable } from "../../intake/files/tree.ts";
import type { Found } from "../../intake/submission.ts";
import { contentsOf } from "../../intake/uploads.ts";
import { findWork, isWanted } from "../../intake/work/find-work.ts";
import { COMPILED } from "../../languages/source-names.ts";
import type { Work } from "../../languages/work.ts";
import { sameText } from "../../text/compare.ts";
import type { FileContents } from "../files.ts";

export interface WorkingCopy extends Found {
  work: Work;
  /** Where each document lies in the folder, by its name in assignment.json. */
  documents: Map<string, string>;
  /** A warning for each entry or file of tests that is still the unchanged starter. */
  unwritten: string[];
}

/** The work in a student's folder, as intake finds it. Archives are skipped: they hold older versions. */
export async function readWorkingCopy(assignment: Assignment, folder: string): Promise<WorkingCopy> {
  const files = (await looseFiles(assignment, folder)).map((file) => ({ ...file, layer: 0 }));
  // Missing documents are reported later, when the finished archive is graded.
  const lenient = { ...assignment, documents: assignment.documents.map(({ name }) => ({ name })) };
  const { work, documentFiles, ...found } = await findWork(files, lenient);
  if (!work) throw new InputError(`${folder}: ${found.holds.join(" ")}`);
  const documents = new Map([...documentFiles].map(([name, { origin }]) => [name, origin]));
  return { ...found, work, documents, unwritten: unwritten(assignment, work) };
}

/** The class files and jars that define any of `names`. Packed, they get the work held; left out, it fails. */
export async function compiledCodeFor(names: readonly string[], folder: string): Promise<FileContents> {
  const classes = names.flatMap((name) => COMPILED.map((extension) => name + extension));
  const found: FileContents = {};
  const visit = async (node: TreeNode, above: string): Promise<void> => {
    if (node.kind === "folder") for (const inner of node.list()) await visit(inner, `${above}${node.name}/`);
    if (node.kind !== "file" || !(classes.includes(node.name) || isJar(node.name))) return;
    const bytes = await node.read();
    // A zip has the names of its entries in plain bytes.
    if (classes.some((name) => name === node.name || bytes.includes(name))) found[above + node.name] = bytes;
  };
  if (names.length > 0) for (const node of contentsOf(nodeAt(folder))) await visit(node, "");
  return found;
}

async function looseFiles(assignment: Assignment, folder: string): Promise<HandedFile[]> {
  const top = nodeAt(folder);
  if (top.kind !== "folder") throw new InputError(`${folder}: give the folder that holds your work.`);
  try {
    return await gather(loose(top.list()), (name) => isWanted(name, assignment));
  } catch (error) {
    if (error instanceof Unreadable) throw new InputError(`${folder} ${error.message}.`);
    throw error instanceof OverLimit ? new InputError(`${folder}: ${error.message}`) : error;
  }
}

const loose = (nodes: TreeNode[]): TreeNode[] =>
  nodes.flatMap((node): TreeNode[] => {
    if (node.kind === "folder") return [{ ...node, list: () => loose(node.list()) }];
    return isArchive(node.name) ? [] : [node];
  });

function unwritten({ starter, studentsWrite }: Assignment, { language, files, entries, tests }: Work): string[] {
  const code = studentsWrite === "tests" ? [] : files.filter(({ path }) => Object.values(entries).includes(path));
  return [...code, ...(tests?.files ?? [])]
    .filter(({ text }) => starter[language].some((given) => sameText(given.text, text)))
    .map(({ path }) => `${path} is still the starter's, unchanged.`);
}
