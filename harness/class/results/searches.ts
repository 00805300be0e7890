/** The searches of a class, which follow its marks. */
import { setTimeout } from "node:timers/promises";
import { partition, pick } from "es-toolkit";
import manifest from "../../../package.json" with { type: "json" };
import type { Assignment } from "../../assignment/assignment.ts";
import { readGenerated } from "../../assignment/generated/cases.ts";
import { type Peers, SEARCHED } from "../../grading/follow-up.ts";
import { withFindings } from "../../grading/grader.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { digestOf } from "../../text/digest.ts";
import { progressOf } from "../../views/progress.ts";
import type { Plan } from "./plan.ts";
import type { MarkedVersion } from "./run-task.ts";

export interface Searches {
  /** Gives a version what the last report found, unless its files or the cases have changed since. */
  recall(version: MarkedVersion): void;
  /** `save` is called when only searches that are not urgent are left, and again as those go on. */
  runAll(
    versions: readonly { version: MarkedVersion; isUrgent: boolean }[],
    peersOf: () => Promise<Peers>,
    save?: () => Promise<void>,
  ): Promise<void>;
}

const SAVE_SECONDS = 20;

export function searchesFor({ before, assignmentDigest }: Plan, assignment: Assignment): Searches {
  const all = (before?.submissions ?? []).flatMap((one) => one.versions?.map(({ result }) => result) ?? one);
  const known = new Map(all.map((result) => [result.searchDigest, result]));
  const cases = digestOf(JSON.stringify([manifest.version, assignmentDigest, readGenerated(assignment)]));
  const digestFor = ({ id, sources, items, failures, diagnoses }: SubmissionReport): string =>
    digestOf(JSON.stringify([cases, id, sources, items, failures, diagnoses])).slice(0, 16);

  async function run(version: MarkedVersion, peers: Peers): Promise<void> {
    const { followUp, result } = version;
    const findings = (await followUp?.run(peers)) ?? {};
    // A search that failed is tried again next time.
    const searchDigest = followUp?.isSearch && !findings.remarks ? digestFor(result) : undefined;
    version.result = { ...withFindings(result, findings), searchDigest };
    version.followUp = undefined;
  }

  return {
    recall(version) {
      const earlier = version.followUp?.isSearch && known.get(digestFor(version.result));
      if (!earlier) return;
      const nothing = Object.fromEntries(SEARCHED.map((key) => [key, undefined]));
      version.result = { ...version.result, ...nothing, ...pick(earlier, [...SEARCHED, "searchDigest"]) };
      version.followUp = undefined;
    },
    async runAll(versions, peersOf, save) {
      const waiting = versions.filter(({ version }) => version.followUp);
      if (waiting.length === 0) return;
      const peers = await peersOf();
      const [later, first] = partition(
        waiting,
        ({ version, isUrgent }) => !isUrgent && version.followUp?.isSearch === true,
      );
      await Promise.all(first.map(({ version }) => run(version, peers)));
      if (later.length === 0) return;
      await save?.();
      const advance = progressOf(`${save ? "The marks are written. " : ""}Looking for faulty lines`, later.length);
      const searched = Promise.all(later.map(({ version }) => run(version, peers).finally(advance)));
      const timeToSave = (): Promise<undefined> => setTimeout(1000 * SAVE_SECONDS, undefined, { ref: false });
      while (!(await Promise.race([searched, timeToSave()]))) await save?.();
    },
  };
}
