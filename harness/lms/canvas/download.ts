import type { TreeNode } from "../../intake/files/tree.ts";
import {
  type DownloadReader,
  LONGEST_PREFIX,
  type Piece,
  renamed,
  sortOut,
  withAlternatives,
} from "../download/download.ts";

const FILE = String.raw`(?:(?<attachment>[1-9]\d*)_(?<file>.+)|(?<entry>(?:text|link)\.html))`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?anon_(?<code>[A-Za-z\d]+)_${FILE}$`, "s");

/** `doejane_LATE_4021_88731_Main-2.java` is a name, and then the rest. */
const NAME = /^(?<name>[\p{Ll}\p{Lo}\p{Lm}\p{M}\d_-]*?)(?<late>_LATE|_late)?$/u;
const REST = new RegExp(String.raw`^_(?<user>[1-9]\d*)_${FILE}$`, "s");

/** Canvas's own spelling of a name in a download. */
export const canvasId = (name: string, userId: string): string =>
  `${name.toLowerCase().replace(/[^\p{L}\p{M}\d_]/gu, "")}_${userId}`;

export const readCanvas: DownloadReader = async (nodes) =>
  sortOut(nodes, (node): Piece[] | undefined => {
    if (node.kind === "folder") return undefined;
    const { code, late, file, entry } = ANONYMOUS.exec(node.name)?.groups ?? {};
    if (!code) return withAlternatives(readingsOf(node));
    return [{ id: `anon_${code}`, student: {}, markedLate: late !== undefined, ...uploadOf(node, file, entry) }];
  });

/** A text entry or a link is not an attachment, so feedback cannot be uploaded under its name. */
const uploadOf = (node: TreeNode, file?: string, entry?: string): Pick<Piece, "node" | "uploadName"> => ({
  node: renamed(node, file ?? entry),
  uploadName: file && node.name,
});

interface Attachment {
  /** Absent under anonymous grading. */
  user?: string;
  id: string;
  file: string;
}

/** Each way to parse a name in the download as the name of an uploaded file. */
export function attachmentsOf(uploadName: string): Attachment[] {
  const anonymous = ANONYMOUS.exec(uploadName)?.groups;
  return (anonymous ? [anonymous] : splitsOf(uploadName)).flatMap(({ user, attachment, file }) =>
    attachment && file ? { user, id: attachment, file } : [],
  );
}

function splitsOf(text: string): Partial<Record<string, string>>[] {
  return [...text.slice(0, LONGEST_PREFIX).matchAll(/_/g)].flatMap(({ index }) => {
    const rest = REST.exec(text.slice(index))?.groups;
    const start = rest && NAME.exec(text.slice(0, index))?.groups;
    return start ? [{ ...start, ...rest }] : [];
  });
}

/** A group's name may end in numbers, as "team_2" does, and a file's may start with them. Long user ids come first. */
function readingsOf(node: TreeNode): Piece[] {
  const readings = splitsOf(node.name).map(
    ({ name, late, user, file, entry }): Piece => ({
      id: `${name}_${user}`,
      student: { name: name || undefined, platform: "canvas", lmsId: user },
      markedLate: late !== undefined,
      ...uploadOf(node, file, entry),
    }),
  );
  const isShort = ({ student }: Piece): number => Number(Number(student.lmsId) < 100);
  return readings.sort((a, b) => isShort(a) - isShort(b));
}
