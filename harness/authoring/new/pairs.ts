/** Finds an instructor's inputs, each with its answer. */
import { join, posix } from "node:path";
import { openCaseFile, readText } from "../../assignment/case-file.ts";
import { invocationOf, namesIn } from "../../assignment/lines/case.ts";
import { InputError } from "../../errors.ts";
import { sourceName } from "../../languages/source-names.ts";
import { groupBy } from "../../text/group-by.ts";
import { type DiskFile, filesAt } from "./disk-files.ts";

export interface Pair {
  /** In the assignment's folder, without an extension. */
  name: string;
  /** The texts of the case and of the files that it names, by their paths there. */
  files: [path: string, text: string][];
  answer: string;
}

type Role = "input" | "arguments" | "answer";

interface Labelled extends DiskFile {
  role: Role;
  /** Its path without what shows its role. The files of one case have the same. */
  stem: string;
}

const SECRET = /(^|\/)(secret|hidden)\//i;
const EXTENSIONS: Record<string, Role> = { ".in": "input", ".args": "arguments", ".out": "answer", ".ans": "answer" };
const ROLE_WORD =
  /(?<![a-z])(?:((?:std)?in(?:puts?)?)|(?:expected[_ -]?)?(?:(?:std)?out(?:puts?)?|ans(?:wers?)?)|expected)(?![a-z])/gi;

function byExtension(file: DiskFile): Labelled[] {
  const { dir, name, ext } = posix.parse(file.path);
  const role = EXTENSIONS[ext.toLowerCase()];
  return role ? [{ ...file, role, stem: posix.join(dir, name) }] : [];
}

/** As in input1.txt and output1.txt, in 1/input.txt and 1/expected.txt, and in in/1.txt and out/1.txt. */
function byWord(file: DiskFile): Labelled[] {
  const path = file.path.replace(/\.txt$/i, "");
  const last = sourceName(file.path) ? undefined : [...path.matchAll(ROLE_WORD)].at(-1);
  const stem = path.replace(ROLE_WORD, "").replace(/^[\W_]+|[\W_]+$/g, "") || "case";
  return last ? [{ ...file, role: last[1] ? "input" : "answer", stem }] : [];
}

/** Cases under secret/ are hidden, as in a Kattis problem. */
export function pairsAt(place: string): Pair[] {
  const isValid = ({ path }: DiskFile): boolean => !/(^|\/)invalid_\w+\//.test(path);
  const all = filesAt(place, true).filter(isValid);
  // Answers may be in a folder called "out", but it is also where an editor builds.
  const [found = []] = [filesAt(place).filter(isValid).flatMap(byExtension), all.flatMap(byWord)]
    .map((labelled) => [...groupBy(labelled, ({ stem }) => stem).values()])
    .map((groups) => groups.filter((files) => files.some(({ role }) => role !== "answer")))
    .filter(({ length }) => length > 0);
  if (found.length === 0) throw new InputError(`${place}: there is no input here, such as 1.in, 1.args or input1.txt.`);
  const hasPublic = found.some(([{ path }]) => !SECRET.test(path));
  const taken = new Set<string>();
  return found.map((files, i) => {
    const [{ path, stem }] = files;
    const [input, args, answer] = ["input", "arguments", "answer"].map((role) =>
      files.find((one) => one.role === role),
    );
    if (!answer)
      throw new InputError(
        `${join(place, path)}: there is no .out or .ans file beside it, nor other output by its name.`,
      );
    const folder = SECRET.test(path) && (hasPublic || i > 0) ? "hidden" : "public";
    let name = `${folder}/${stem.replace(/^(.*\/)?(secret|hidden|sample|public)\//i, "").replace(/\/+/g, "-")}`;
    while (taken.has(name.toLowerCase())) name += "-again";
    taken.add(name.toLowerCase());
    const named = dataNamedBy([input ?? [], args ?? []].flat(), all);
    const data = named.map(({ path, real }): [string, string] => [`${folder}/${posix.basename(path)}`, readText(real)]);
    return { name, files: [...data, ...caseFiles(name, input, args)], answer: answer.real };
  });
}

function dataNamedBy(own: readonly DiskFile[], all: readonly DiskFile[]): DiskFile[] {
  const paths = own.flatMap(({ path, real }) => {
    const file = openCaseFile(real);
    const redirected = /\.args$/i.test(path) ? (file.text.match(/(?<=<\s*)[^\s<]+/) ?? []) : [];
    return [...namesIn(invocationOf(file)), ...redirected].map((name) => posix.join(posix.dirname(path), name));
  });
  return all.filter((file) => paths.includes(file.path) && byExtension(file).length === 0);
}

/** An assignment's case is one file, so the arguments name the input where there are both. */
function caseFiles(name: string, input?: DiskFile, args?: DiskFile): Pair["files"] {
  const [typed, command] = [input, args].map((file) => file && readText(file.real));
  if (command === undefined) return [[`${name}.in`, typed ?? ""]];
  if (typed === undefined) return [[`${name}.args`, command]];
  return [
    [`${name}.args`, `${command.replace(/<.*/s, "").trim()} < "${posix.basename(name)}.typed"\n`],
    [`${name}.typed`, typed],
  ];
}
