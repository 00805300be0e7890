/** The searches of a class, which follow its marks. */
import { pick } from "es-toolkit";
import manifest from "../../../package.json" with { type: "json" };
import type { Assignment } from "../../assignment/assignment.ts";
import { readGenerated } from "../../assignment/generated/cases.ts";
import { type Peers, SEARCHED } from "../../grading/follow-up.ts";
import { withFindings } from "../../grading/grader.ts";
import type { SubmissionReport } from "../../grading/report/report.ts";
import { digestOf } from "../../text/digest.ts";
import type { Plan } from "./plan.ts";
import type { MarkedVersion } from "./run-task.ts";

export interface Searches {
  /** Gives a version what the last report found, unless its files or the cases have changed since. */
  recall(version: MarkedVersion): void;
  run(version: MarkedVersion, peers: Peers): Promise<void>;
}

export function searchesFor({ before, assignmentDigest }: Plan, assignment: Assignment): Searches {
  const all = (before?.submissions ?? []).flatMap((one) => one.versions?.map(({ result }) => result) ?? one);
  const known = new Map(all.map((result) => [result.searchDigest, result]));
  const cases = digestOf(JSON.stringify([manifest.version, assignmentDigest, readGenerated(assignment)]));
  const digestFor = ({ id, sources, items, failures, diagnoses }: SubmissionReport): string =>
    digestOf(JSON.stringify([cases, id, sources, items, failures, diagnoses])).slice(0, 16);
  return {
    recall(version) {
      const earlier = version.followUp?.isSearch && known.get(digestFor(version.result));
      if (!earlier) return;
      const nothing = Object.fromEntries(SEARCHED.map((key) => [key, undefined]));
      version.result = { ...version.result, ...nothing, ...pick(earlier, [...SEARCHED, "searchDigest"]) };
      version.followUp = undefined;
    },
    async run(version, peers) {
      const { followUp, result } = version;
      if (!followUp) return;
      const findings = await followUp.run(peers);
      const searchDigest = followUp.isSearch && !findings.remarks ? digestFor(result) : undefined;
      version.result = { ...withFindings(result, findings), searchDigest };
      version.followUp = undefined;
    },
  };
}
