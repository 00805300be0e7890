import type { SourceFile } from "../assignment/assignment.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";

/** A file that is not code. An empty folder is one whose path ends in "/". */
export interface DataFile {
  path: string;
  size: number;
  /** Undefined if the file turns out to be damaged. */
  read(): Promise<Buffer | undefined>;
}

export const dataFileOf = (path: string, bytes: Buffer): DataFile => ({
  path,
  size: bytes.length,
  read: async () => bytes,
});

/** A source's priority among the files that could be used in its place. */
interface Rank {
  path: string;
  /** The path that the file would have if no other file had taken it. */
  location: string;
  /** Higher tiers (earlier attempts, then the starter) are used only if no lower tier has the file. */
  tier: number;
}

export type RankedFile = SourceFile & Rank;

/** The files that were found in a submission, as clean text. */
export interface Work {
  /** The language of the entry files. */
  language: LanguageName;
  /** Every source that the entries might use. The compiler alone decides which they do. */
  files: SourceFile[];
  /** The path of each part's entry file, by the part's id. A part that was not handed in is absent. */
  entries: Record<string, string>;
  /** Text by the name under `documents` in assignment.json. */
  documents: Record<string, string>;
  /** One for each of `files`, preferred first. If absent, all have equal priority. */
  ranks?: Rank[];
  data?: DataFile[];
  /** The assignment's own data files, which replace the student's. */
  suppliedData?: ReadonlyMap<string, Uint8Array>;
  /** Where students write tests: the files that hold them, and the other sources that they might use. */
  tests?: { files: SourceFile[]; others: SourceFile[] };
}

/** The work's files, preferred first. */
export function ranked({ files, ranks }: Work): RankedFile[] {
  if (!ranks) return files.map((file) => ({ ...file, location: file.path, tier: 0 }));
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  return ranks.map((rank) => ({ ...rank, text: texts.get(rank.path) ?? "" }));
}

export interface UsedFile {
  path: string;
  /** The other files that could have served in its place. */
  otherCopies: string[];
  /** The files that it imports, in languages that import by path. */
  imports?: string[];
}

/** Each import takes the first of the files that it may mean. */
export const pathsImportedBy = (links: readonly { targets: readonly SourceFile[] }[]): string[] =>
  links.flatMap(({ targets: [first] }) => first?.path ?? []);

/** The files that the compiler reached from the entries. */
export interface Uses {
  files: UsedFile[];
  /** The names that it looked for and did not find. */
  unresolved: string[];
}

export const usedFiles = ({ files }: Work, uses: Pick<Uses, "files">): SourceFile[] =>
  files.filter(({ path }) => uses.files.some((used) => used.path === path));

export const textIn = ({ files }: Work, file: string): string => files.find(({ path }) => path === file)?.text ?? "";

/** All that could be a name in these files, in comments and strings too. */
export const wordsIn = (files: readonly SourceFile[]): Set<string> =>
  new Set(files.flatMap(({ text }) => text.split(/[^\p{L}\p{N}_$]+/u)));
