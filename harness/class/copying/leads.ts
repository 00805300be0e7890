import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import type { LanguageName, Outline } from "../../assignment/plugin/types.ts";
import { messageOf } from "../../errors.ts";
import type { SimilarPair, SubmissionReport } from "../../grading/report/report.ts";
import { readSubmission } from "../../intake/single.ts";
import type { Submission } from "../../intake/submission.ts";
import { areOneFamily } from "../../languages/languages.ts";
import type { Work } from "../../languages/work.ts";
import { type Compared, everyHash, hashCode } from "./hashes.ts";
import { identicalGroups } from "./identical.ts";
import { rankPairs } from "./rank.ts";

/** Work from outside the class, under the name that the report gives it. */
export interface OutsideWork {
  name: string;
  open: Submission["open"];
}

/** `compared` is absent if this run did not grade the submission. */
type Submitted = Pick<SubmissionReport, "id" | "language" | "sources" | "entries" | "team"> & { compared?: Compared };

/** The reference and the samples, which anyone can read. Samples that are the class itself are left out. */
export function publishedWork(assignment: Assignment, classPath: string): OutsideWork[] {
  const below = (label: string, relativePath: string | undefined): OutsideWork[] => {
    const folder = resolve(assignment.folder, relativePath ?? "");
    if (!relativePath || !existsSync(folder) || realpathSync(folder) === realpathSync(classPath)) return [];
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ name: `${label}: ${name}`, open: readSubmission(join(folder, name), assignment).open }));
  };
  return [...below("reference", assignment.reference), ...below("sample", assignment.samples)];
}

/** `gaps` lists the work that could not be compared. Such a failure never stops the grading. */
export async function findSimilar(
  submissions: readonly Submitted[],
  outside: readonly OutsideWork[],
  assignment: Assignment,
  outline: (work: Work) => Promise<Outline[]>,
): Promise<{ similar: SimilarPair[]; gaps: string[] }> {
  const gaps: string[] = [];
  const limit = pLimit(8);
  const attempt = <T>(name: string, read: () => Promise<T[]>): Promise<T[]> =>
    limit(read).catch((error: unknown) => {
      gaps.push(`Left out of the search for similar code: ${name}. ${messageOf(error)}`);
      return [];
    });
  const gather = async <T>(reads: Promise<T[]>[]): Promise<T[]> => (await Promise.all(reads)).flat();

  const hashStored = async ({ id, language, sources, entries = {}, team }: Submitted): Promise<Compared[]> => {
    if (!language || !sources.length) return [];
    const outlines = await outline({ language, files: sources, entries, documents: {} });
    return [{ name: id, language, code: hashCode(outlines), team }];
  };
  const languages = [...new Set(submissions.flatMap(({ language }) => language ?? []))];
  const readStarter = async (language: LanguageName): Promise<{ texts: string[]; hashes: number[] }[]> => {
    if (!assignment.starter[language].length) return [];
    const { work } = await readSubmission(join(assignment.folder, "starter", language), assignment).open();
    return work ? [{ texts: work.files.map(({ text }) => text), hashes: everyHash(await outline(work)) }] : [];
  };
  const readOutside = async ({ name, open }: OutsideWork): Promise<(Compared & { sources: SourceFile[] })[]> => {
    const { work } = await open();
    if (!work || !languages.some((used) => areOneFamily(used, work.language))) return [];
    const code = hashCode(await outline(work));
    const compared = new Set(code.files);
    const sources = work.files.filter(({ path }) => compared.has(path));
    return [{ name, language: work.language, code, sources }];
  };
  const [starter, others] = await Promise.all([
    gather(languages.map((language) => attempt(`the ${language} starter`, () => readStarter(language)))),
    gather(outside.map((work) => attempt(work.name, () => readOutside(work)))),
  ]);
  const identical = identicalGroups(submissions, new Set(starter.flatMap(({ texts }) => texts)));
  // Only the first member of each identical group is compared with the other students.
  const copies = new Map(identical.map(({ left, group }) => [left, group?.students.slice(1) ?? []]));
  const copiers = new Set([...copies.values()].flat());
  const distinct = await gather(
    submissions
      .filter(({ id }) => !copiers.has(id))
      .map(async (one) => (one.compared ? [one.compared] : attempt(one.id, () => hashStored(one)))),
  );
  const students = distinct.map((one) => ({ ...one, copies: copies.get(one.name) }));
  const starterHashes = starter.flatMap(({ hashes }) => hashes);
  const pairs = (await rankPairs(students, others, starterHashes)).map(
    ({ outside: source, ...pair }): SimilarPair => (source ? { ...pair, rightSources: source.sources } : pair),
  );
  return { similar: [...identical, ...pairs], gaps: gaps.sort() };
}
