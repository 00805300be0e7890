export const MEGABYTE = 2 ** 20;

/** For one submission. docs/lms.md states them. */
export const LIMITS = {
  unpacked: { most: 256 * MEGABYTE, words: "256 MB unpacked" },
  text: { most: 16 * MEGABYTE, words: "16 MB of source files" },
  sources: { most: 2000, words: "2,000 source files" },
  namesakes: { most: 100, words: "100 source files of one name" },
  files: { most: 20_000, words: "20,000 files" },
  /** Higher than `files`, since an archive may hold a node_modules that is never looked at. */
  entries: { most: 200_000, words: "200,000 entries in archives" },
  folderDepth: { most: 40, words: "40 levels of nested folders" },
  archiveDepth: { most: 5, words: "5 levels of nested archives" },
};

type Limit = keyof typeof LIMITS;

/** Causes the whole submission to be held. */
export class OverLimit extends Error {
  constructor(limit: Limit) {
    super(`The submission is over the limit of ${LIMITS[limit].words}.`);
  }
}

/** Counts an amount against a limit, and throws OverLimit once the total passes it. */
export type Spend = (limit: Limit, amount: number) => void;

/** All of a submission's archives share one allowance, so many small zip bombs cost no more than one large one. */
export function allowance(): Spend {
  const spent = new Map<Limit, number>();
  return (limit, amount) => {
    const total = (spent.get(limit) ?? 0) + amount;
    spent.set(limit, total);
    if (total > LIMITS[limit].most) throw new OverLimit(limit);
  };
}
