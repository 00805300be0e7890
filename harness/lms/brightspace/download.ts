import type { Student } from "../../intake/submission.ts";
import { type DownloadReader, LONGEST_PREFIX, renamed, sortOut, withAlternatives } from "../download/download.ts";
import { readPlatformTime } from "../download/platform-time.ts";
import type { Author } from "../gradebook/match.ts";

/**
 * `5120-9034 - Jane Doe - Feb 4, 2026 120 AM`, with ` - Main.java` after it if the download is flat. Sites differ:
 * some add an id before the name, leave out the space before a dash, or put "_" between the fields.
 */
const FORM = /^(?<user>\d+)-\d+ - (?<rest>.+)$/s;
/** The "_" in a time such as "1_20 PM" is not a separator. */
const SEPARATOR = / ?- |(?<!\b\d\d?)_|_(?!\d\d(?!\d))/g;
const YEAR = /\b20\d\d\b/;

interface Fields {
  /** The fields before the date. */
  author: string[];
  time?: string;
  file: string;
}

export const readBrightspace: DownloadReader = async (nodes) =>
  sortOut(nodes, (node) => {
    // This file holds the students' comments, and is nobody's work.
    if (node.name === "index.html") return [];
    const upload = readUploadName(node.name);
    if (!upload) return undefined;
    const uploaded = { time: upload.time, node: renamed(node, upload.file), uploadName: node.name };
    return withAlternatives(upload.authors.map((author) => ({ ...author, ...uploaded })));
  });

/** There is an author for each way to split the name. `file` is empty for a student's folder. */
export function readUploadName(name: string): { authors: Author[]; time?: string; file: string } | undefined {
  const { user, rest = "" } = FORM.exec(name)?.groups ?? {};
  const fields = splitAtDate(rest);
  if (!fields) return undefined;
  // The number is Brightspace's own, and no gradebook file has it.
  const authors = studentsOf(fields.author).map((student) => ({ id: `${student.name}_${user}`, student }));
  return { authors, time: fields.time, file: fields.file };
}

function splitAtDate(text: string): Fields | undefined {
  const separators = [...text.slice(0, LONGEST_PREFIX).matchAll(SEPARATOR)];
  const splits = separators.flatMap(({ 0: separator, index }, i): Fields[] => {
    const next = separators[i + 1];
    const date = text.slice(index + separator.length, next?.index);
    if (!YEAR.test(date) || !date.includes(" ")) return [];
    const author = text.slice(0, index).split(separator === "_" ? / - |_/ : " - ");
    return [{ author, time: readPlatformTime(date), file: next ? text.slice(next.index + next[0].length) : "" }];
  });
  return splits.find(({ time }) => time) ?? splits[0];
}

/** A field beside the name is an id. Unless it has a digit, it could be a part of the name too. */
function studentsOf(fields: string[]): Student[] {
  const name = fields.find((field) => field.includes(" ")) ?? fields.at(-1) ?? "";
  const others = fields.filter((field) => field !== name);
  const isId = (field: string): boolean => /[\d@]/.test(field) && !field.includes(" ");
  const usual = { name: name.trim(), lmsId: others.find(isId) ?? others.find((field) => !field.includes(" ")) };
  if (others.every(isId)) return [usual];
  return [usual, { name: fields.filter((field) => !isId(field)).join(" - "), lmsId: others.find(isId) }];
}
