/** With --commit-times, a student's folder is a git clone whose commits are their attempts. */

import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { countBy } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { gather, type HandedFile } from "../../intake/files/gather.ts";
import { type Commit, isClone, type Repository, repositoryAt } from "../../intake/files/git.ts";
import type { Submission } from "../../intake/submission.ts";
import { holdFor, openUploads } from "../../intake/uploads.ts";
import { mayBeWork } from "../../intake/work/may-be-work.ts";
import { sameName } from "../../languages/file-names.ts";
import { sourceName } from "../../languages/source-names.ts";
import { compareText, sameText } from "../../text/compare.ts";
import { digestOf } from "../../text/digest.ts";

/** Consecutive commits with the same work files. The last one is graded, and the first gives the time of submission. */
interface Attempt {
  id: string;
  time: string;
  /** A digest of the work's files. */
  work: string;
}

interface Clone {
  found: Submission;
  repository: Repository;
  /** The latest first. */
  attempts: Attempt[];
}

/** A submission that is not a clone is left unchanged, with no time of submission. */
export async function withCommits(
  submissions: readonly Submission[],
  classFolder: string,
  assignment: Assignment,
  warn: (line: string) => void,
): Promise<Submission[]> {
  const folders = new Map(readdirSync(classFolder).map((name) => [name.normalize(), join(classFolder, name)]));
  const all = new Map(submissions.map((found) => [found.id, found]));
  const orHeld = async ({ id, student }: Submission, read: () => Promise<unknown>): Promise<void> => {
    const held = await read().then(() => undefined, holdFor);
    if (held) all.set(id, { id, student, isUnreadable: true, open: async () => held });
  };

  const clones: Clone[] = [];
  for (const found of submissions) {
    const folder = folders.get(found.id);
    if (folder === undefined || !isClone(folder)) {
      warn(`${found.id} is not a git clone, so it has no time of submission.`);
      continue;
    }
    const repository = repositoryAt(folder);
    await orHeld(found, async () =>
      clones.push({ found, repository, attempts: await attemptsIn(repository, assignment) }),
    );
  }
  const firsts = countBy(clones, ({ attempts }) => attempts.at(-1)?.work ?? "");
  const isTemplate = ({ work }: Attempt): boolean => (firsts[work] ?? 0) > 1;
  for (const clone of clones) {
    await orHeld(clone.found, async () => {
      const attempts = await withoutStarter(clone, isTemplate, assignment);
      all.set(clone.found.id, submissionOf({ ...clone, attempts }, assignment));
    });
  }
  return [...all.values()];
}

/** Like `git log -- <work>`, this skips a branch if its merge took none of the work from it. */
async function attemptsIn(repository: Repository, assignment: Assignment): Promise<Attempt[]> {
  const commits = new Map<string, Attempt & Pick<Commit, "parents">>();
  for await (const { files, ...commit } of repository.commits()) {
    const work = files.filter(({ path }) => mayBeWork(posix.basename(path), assignment));
    commits.set(commit.id, { ...commit, work: digestOf(JSON.stringify(work)) });
  }
  const parentsOf = ({ id }: Attempt): Attempt[] =>
    commits.get(id)?.parents.flatMap((one) => commits.get(one) ?? []) ?? [];
  const originOf = (commit: Attempt): Attempt => {
    const same = parentsOf(commit).find(({ work }) => work === commit.work);
    return same ? originOf(same) : commit;
  };

  const byOrigin = new Map<string, Attempt>();
  const toVisit: Attempt[] = [...commits.values()].slice(0, 1);
  for (const commit of toVisit) {
    const origin = originOf(commit);
    if (byOrigin.has(origin.id)) continue;
    byOrigin.set(origin.id, { ...commit, time: origin.time });
    toVisit.push(...parentsOf(origin));
  }
  const attempts = [...byOrigin.values()];
  return [...attempts.slice(0, 1), ...attempts.slice(1).sort((a, b) => compareText(b.time, a.time))];
}

/** Drops the first commits if they hold only the starter. They are on time, so late work would silently get zero. */
async function withoutStarter(
  { repository, attempts }: Clone,
  isTemplate: (attempt: Attempt) => boolean,
  { starter, parts }: Assignment,
): Promise<Attempt[]> {
  const given = Object.values(starter).flat();
  const isEntry = (name: string): boolean => parts.some(({ entry }) => sameName(entry, sourceName(name)?.stem ?? ""));
  const isOwn = ({ content }: HandedFile): boolean =>
    content.kind === "text" && !given.some(({ text }) => sameText(text, content.text));
  for (const [i, attempt] of [...attempts.entries()].slice(1).reverse()) {
    if (isTemplate(attempt)) continue;
    if ((await gather(await repository.filesOf(attempt), isEntry)).some(isOwn)) return attempts.slice(0, i + 1);
  }
  return attempts.slice(0, 1);
}

function submissionOf({ found, repository, attempts }: Clone, assignment: Assignment): Submission {
  const asOf = (previous: Submission | undefined, attempt: Attempt): Submission => ({
    id: found.id,
    student: found.student,
    submittedAt: attempt.time,
    previous,
    async open(leftOut) {
      const opened = await repository
        .filesOf(attempt)
        .then((nodes) => openUploads([() => nodes], assignment, { looseFirst: true, leftOut }), holdFor);
      return { ...opened, notes: [`Commit ${attempt.id.slice(0, 7)} was graded.`, ...opened.notes] };
    },
  });
  return attempts.reduceRight(asOf, undefined) ?? found;
}
