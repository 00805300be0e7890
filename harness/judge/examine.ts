import type { BookedCase, Casebook } from "../assignment/casebook.ts";
import type { Finding, Visibility } from "../plugin.ts";
import { type Candidate, sit } from "../run/sitting.ts";

/** The findings of one case. */
export interface Paper {
  name: string;
  part: string;
  visibility: Visibility;
  findings: readonly Finding[];
}

export type Wrong = Extract<Finding, { kind: "wrong" }>;

export interface Examination {
  papers: Paper[];
  /** The public cases judged by themselves, as a student's own check judges them. */
  publicPapers(): Paper[];
}

/** Runs every case inside the sandbox, then judges what came back outside it. */
export async function examine(candidate: Candidate, { judge, cases }: Casebook): Promise<Examination> {
  const traces = new Map<BookedCase, unknown>();
  await sit(candidate, async (sitting) => {
    // A second attempt goes on from the case that was cut off, so no public case ever follows a hidden one.
    for (const one of cases.slice(traces.size)) {
      traces.set(one, await one.run(sitting.session(one.part, one.budget, one.efficiency)));
    }
  });

  const judged = (chosen: readonly BookedCase[]): Paper[] =>
    candidate.assignment.parts.flatMap(({ id: part }) => {
      const own = chosen.filter((one) => one.part === part);
      const findings = judge.judge(own.map((one) => traces.get(one)));
      return own.map(({ name, visibility }, i) => ({ name, part, visibility, findings: findings[i] ?? [] }));
    });

  const papers = judged(cases);
  const publicCases = cases.filter((one) => one.visibility === "public");
  return { papers, publicPapers: () => (publicCases.length === cases.length ? papers : judged(publicCases)) };
}

export const smaller = (a: Wrong | undefined, b: Wrong): Wrong => (a && a.size <= b.size ? a : b);
