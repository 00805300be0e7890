import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { nodeAt } from "../../intake/files/disk.ts";
import { type TreeNode, Unreadable } from "../../intake/files/tree.ts";
import type { Submission } from "../../intake/submission.ts";
import { sameName } from "../../languages/file-names.ts";
import { sourceName } from "../../languages/source-names.ts";
import { compareText } from "../../text/compare.ts";
import { listOf } from "../../text/lists.ts";
import { printable } from "../../text/printable.ts";
import { readRoster } from "../gradebook/read.ts";
import { submissionsOf } from "./attempts.ts";
import { amongThese, settleOwners } from "./owners.ts";
import { recognise } from "./recognise.ts";
import { withRoster } from "./roster.ts";

interface ClassOptions {
  /** The path of the platform's gradebook or worksheet, or of a plain roster. */
  roster?: string;
  /** Names at the top of the class's folder that are no part of the class. */
  skip?: string[];
  /** The students of an earlier download. Those missing from this one stay in the class. */
  known?: readonly Submission[];
  /** Each folder is a git clone, whose commits are its attempts. */
  commitTimes?: boolean;
  /** Receives warnings, such as which files were left out. By default they go to standard error. */
  warn?: (line: string) => void;
}

const MOST_ENTRIES = 1_000_000;

const toStandardError = (line: string): void => void process.stderr.write(`${printable(line)}\n`);

/** Lists a class from a folder or a zip. No student's file is read until its submission is opened. */
export async function readClass(
  path: string,
  assignment: Assignment,
  options: ClassOptions = {},
): Promise<Submission[]> {
  const { skip = [], known = [], warn = toStandardError } = options;
  const roster = options.roster === undefined ? undefined : readRoster(options.roster);
  try {
    const top = nodeAt(path);
    if (options.commitTimes && top.kind !== "folder") {
      throw new InputError(`${path}: --commit-times needs a folder of git clones. Unpack this first.`);
    }
    const listed = top.kind === "folder" ? top.list() : await listZip(path, top);
    const nodes = listed.filter((node) => !skip.some((name) => name.normalize() === node.name));
    const { pieces, strays } = await recognise(nodes, top.kind !== "folder");
    const entry = pieces.find(({ id }) =>
      assignment.parts.some((part) => sameName(part.entry, sourceName(id)?.stem ?? "")),
    );
    if (entry && nodes.every((node) => node.kind !== "folder")) {
      throw new InputError(
        `${path}: ${entry.id} is at the top level, so this is one submission, not a class. Use "gradehound check", or give the folder above it.`,
      );
    }
    if (pieces.length === 0) {
      throw new InputError(
        `${path}: there are no submissions here. Give an LMS's download, or a folder of folders or archives.`,
      );
    }
    const strayNames = strays.map(({ name }) => name);
    if (strays.length > 0) warn(`Left out, as not a student's folder or archive: ${listOf(strayNames, 20)}.`);
    const found = submissionsOf(settleOwners(pieces, roster), assignment);
    const present = options.commitTimes
      ? await (await import("./commits.ts")).withCommits(found, path, assignment, warn)
      : found;
    const isPresent = amongThese(present);
    const submissions = [...present, ...known.filter((one) => !isPresent(one))].sort((a, b) => compareText(a.id, b.id));
    return roster ? withRoster(submissions, roster, warn) : submissions;
  } catch (error) {
    throw error instanceof Unreadable ? new InputError(`${path} ${error.message}.`) : error;
  }
}

async function listZip(path: string, top: TreeNode): Promise<TreeNode[]> {
  if (top.kind !== "file") throw new Unreadable("is neither a folder nor a zip");
  const { readZip } = await import("../../intake/files/zip.ts");
  try {
    return await readZip(path, (entries) => {
      if (entries > MOST_ENTRIES)
        throw new InputError(`${path}: the limit is ${MOST_ENTRIES.toLocaleString("en")} entries.`);
    });
  } catch (error) {
    throw error instanceof Unreadable
      ? new Unreadable("is not a zip, or is damaged. Give a folder or a whole zip")
      : error;
  }
}
