import { digestOf } from "../../text/digest.ts";
import type { CaseResult, Wrong } from "../case-result.ts";
import { fingerprintsOf, type KnownMistake } from "./fingerprints.ts";
import { provedMistakes, STRAYS } from "./proof.ts";

/** One part's wrong public answers, sorted by what is known of their cause. */
export interface Explanation {
  part: string;
  /** Each with the answers that show it. */
  named: { mistake: KnownMistake; wrongs: Wrong[] }[];
  /** Those that show something else to be wrong. */
  rest: Wrong[];
  /** By case, the questions that the named mistakes get wrong or may hide. */
  excused: Map<string, Set<number>>;
  /** How many right answers count in some group. */
  passed: number;
  /** The same for work that fails alike. */
  digest: string;
  isStarter: boolean;
}

/** All crashes are one answer. Two students have crashed alike only if the exception is of one class. */
const exceptionIn = (wrongs: readonly Wrong[]): string =>
  wrongs
    .find(({ answer }) => answer === "crash")
    ?.explain()
    .fault?.message.split(/[:\n]/)[0] ?? "";

/** One for each part that has a wrong answer. */
export function explain(
  results: readonly CaseResult[],
  known: readonly KnownMistake[],
  isStarter: (part: string) => boolean,
): Explanation[] {
  return fingerprintsOf(results).map((own): Explanation => {
    const { part } = own;
    const cases = new Map(
      results.filter((result) => result.part === part).map(({ name, findings }) => [name, findings]),
    );
    const matches = isStarter(part) ? [] : provedMistakes(part, cases, known);
    const excused = new Map([...cases.keys()].map((name) => [name, new Set<number>()]));
    for (const { name, questions } of matches.flatMap(({ fingerprint }) => fingerprint.cases)) {
      for (const question of questions) excused.get(name)?.add(question);
    }
    const [all, others]: [Wrong[], Wrong[]] = [[], []];
    for (const [name, findings] of cases) {
      findings.forEach((finding, question) => {
        if (finding.kind === "void" && matches.length > 0) excused.get(name)?.add(question);
        if (finding.kind !== "wrong") return;
        all.push(finding);
        if (!excused.get(name)?.has(question)) others.push(finding);
      });
    }
    const touched = new Set(matches.flatMap(({ same }) => [...same].flatMap(({ groups }) => groups)));
    const charged = others.flatMap(({ groups }) => groups);
    const isMore = others.length > STRAYS * all.length || charged.some((group) => !touched.has(group));
    const byId = new Map(matches.map(({ mistake, same }) => [mistake.id, { mistake, wrongs: [...same] }]));
    const digest = digestOf(JSON.stringify(own) + exceptionIn(all)).slice(0, 16);
    const passed = [...cases.values()].flat().filter((one) => one.kind === "right" && one.groups.length > 0).length;
    return {
      part,
      named: [...byId.values()],
      rest: isMore ? others : [],
      excused,
      passed,
      digest,
      isStarter: isStarter(part),
    };
  });
}
