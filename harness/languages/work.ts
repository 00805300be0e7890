import type { SourceFile } from "../assignment/assignment.ts";
import type { LanguageName } from "../assignment/plugin/types.ts";

/** A file that is not code. An empty folder is one whose path ends in "/". */
export interface DataFile {
  path: string;
  size: number;
  /** Nothing if it turns out to be damaged. */
  read(): Promise<Buffer | undefined>;
}

/** Where a source stands among others that could serve in its place. */
interface Rank {
  path: string;
  /** Where it would lie if no other file did. */
  location: string;
  /** A file of a higher tier counts only where none of a lower one serves: an earlier attempt's, or the starter's. */
  tier: number;
}

export type RankedFile = SourceFile & Rank;

/** The files that were found in a submission, as clean text. */
export interface Work {
  /** That of the entries. */
  language: LanguageName;
  /** Every source that the entries might use. The compiler alone decides which they do. */
  files: SourceFile[];
  /** The path of each part's entry file, by the part's id. A part that was not handed in is absent. */
  entries: Record<string, string>;
  /** Text by the name under `documents` in assignment.json. */
  documents: Record<string, string>;
  /** Of `files`, the preferred first. Without it, all stand alike. */
  ranks?: Rank[];
  data?: DataFile[];
  /** The assignment's own data files, which replace the student's. */
  suppliedData?: ReadonlyMap<string, Uint8Array>;
}

/** The work's files, the preferred first. */
export function ranked({ files, ranks }: Work): RankedFile[] {
  if (!ranks) return files.map((file) => ({ ...file, location: file.path, tier: 0 }));
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  return ranks.map((rank) => ({ ...rank, text: texts.get(rank.path) ?? "" }));
}

export interface UsedFile {
  path: string;
  /** The other files that could have served in its place. */
  otherCopies: string[];
}

/** What the compiler reached from the entries. */
export interface Uses {
  files: UsedFile[];
  /** The names that it looked for and did not find. */
  unresolved: string[];
}
