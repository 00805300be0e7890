import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { InputError } from "../errors.ts";
import type { Found, Submission } from "./submission.ts";

const EXTENSIONS = { java: /\.java$/, typescript: /\.ts$/, javascript: /\.[cm]?js$/ };
const stem = (path: string): string => basename(path, extname(path)).toLowerCase();

export function readSubmission(path: string, assignment: Assignment): Submission {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${path}: there is no such folder.`);
  return { id: basename(resolve(path)), student: {}, open: async () => findWork(path, assignment) };
}

function findWork(folder: string, assignment: Assignment): Found {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !/(^|\/)(\.|node_modules)/.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  const read = (path: string): string =>
    new TextDecoder().decode(readFileSync(join(folder, path))).replace(/\r\n?/g, "\n");
  const documents: Record<string, string> = {};
  const holds: string[] = [];
  for (const { name, required } of assignment.documents) {
    const path = paths.find((path) => stem(path) === stem(name));
    if (path) documents[name] = read(path);
    else if (required) holds.push(`No ${name} was handed in, and the assignment requires one.`);
  }
  for (const language of assignment.languages) {
    const supplied = assignment.supplied[language].map((file) => stem(file.path));
    const sources = paths.filter((path) => EXTENSIONS[language].test(path) && !supplied.includes(stem(path)));
    const entries = assignment.parts.flatMap((part) =>
      sources.filter((path) => stem(path) === part.entry.toLowerCase()).map((path) => [part.id, path]),
    );
    if (entries.length === 0) continue;
    const files = sources.map((path) => ({ path, text: read(path) }));
    return { work: { language, files, entries: Object.fromEntries(entries), documents }, holds, notes: [] };
  }
  return { holds: ["Nothing that was handed in is recognisable as this assignment."], notes: [] };
}
