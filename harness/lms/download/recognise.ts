import { isArchive, withoutArchiveExtension } from "../../intake/files/archive.ts";
import type { TreeNode } from "../../intake/files/tree.ts";
import { sourceName } from "../../languages/source-names.ts";
import { readBlackboard } from "../blackboard/download.ts";
import { readBrightspace } from "../brightspace/download.ts";
import { readCanvas } from "../canvas/download.ts";
import { readGradescope } from "../gradescope/download.ts";
import { readMoodle } from "../moodle/download.ts";
import { type Download, type Piece, sortOut } from "./download.ts";

const PROJECT_FOLDER = /^(src|bin|lib|out|build|dist|tests?)$/i;

/** Reads a class's top level, whichever platform it is from. The remaining strays cannot be submissions. */
export async function recognise(nodes: TreeNode[], zipped: boolean): Promise<Download> {
  const [only, ...others] = nodes.filter(mayBeSubmission);
  const inside = only?.kind === "folder" && others.length === 0 ? only.list() : [];
  const download = (await fromPlatform(nodes)) ?? (await fromPlatform(inside));
  const plain = sortOut(download?.strays ?? (zipped && looksLikeClass(inside) ? inside : nodes), plainPiece);
  return { pieces: [...(download?.pieces ?? []), ...plain.pieces], strays: plain.strays };
}

/** A student's file name may look like another platform's format, so the format that fits the most names wins. */
async function fromPlatform(nodes: TreeNode[]): Promise<Download | undefined> {
  const downloads: Download[] = [];
  for (const read of [readGradescope, readMoodle, readBlackboard, readBrightspace]) downloads.push(await read(nodes));
  // Canvas's format is loose enough for a name in a plain folder to have it by chance.
  const canvas = await readCanvas(nodes);
  if (canvas.pieces.length > canvas.strays.filter(mayBeSubmission).length) downloads.push(canvas);
  return downloads.filter(({ pieces }) => pieces.length > 0).sort((a, b) => a.strays.length - b.strays.length)[0];
}

const isSource = (node: TreeNode): boolean => node.kind === "file" && sourceName(node.name) !== undefined;

const mayBeSubmission = (node: TreeNode): boolean => node.kind !== "file" || isArchive(node.name) || isSource(node);

/** Zipping a class's folder puts that folder around the students' own. */
const looksLikeClass = (nodes: TreeNode[]): boolean =>
  nodes.some(mayBeSubmission) && !nodes.some((node) => PROJECT_FOLDER.test(node.name) || isSource(node));

function plainPiece(node: TreeNode): Piece[] | undefined {
  if (!mayBeSubmission(node)) return undefined;
  return [{ id: node.kind === "folder" ? node.name : withoutArchiveExtension(node.name), student: {}, node }];
}
