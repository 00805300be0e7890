import { existsSync } from "node:fs";
import { join } from "node:path";
import { mapValues } from "es-toolkit";
import { GraderError, InputError, RUN_GOLDEN } from "../errors.ts";
import { type Assignment, type Group, hasCases } from "./assignment.ts";
import type { Budget } from "./budget.ts";
import { openCaseFile } from "./case-file.ts";
import { caseFileNames, loadJudge, readInputs, readRecorded } from "./inputs.ts";
import type { SuiteJudge } from "./judge.ts";
import type { Case, Visibility } from "./plugin/types.ts";

export interface SuiteCase extends Case<unknown> {
  name: string;
  visibility: Visibility;
  budget: Budget;
  referenceSteps: number;
}

export interface Suite {
  judge: SuiteJudge;
  /** Public ones first: code could keep a hidden input and show it in a later case. */
  cases: SuiteCase[];
}

/** A malformed input is an InputError. A golden that is missing or out of date is a GraderError. */
export async function loadSuite(assignment: Assignment, which: "public" | "all"): Promise<Suite> {
  const judge = await loadJudge(assignment);
  const visibilities: Visibility[] = which === "all" ? ["public", "hidden"] : ["public"];
  const cases = visibilities.flatMap((visibility) => casesOf(assignment, judge, visibility));
  const recorded = readRecorded(join(assignment.folder, "public"));
  if (cases.length === 0 && !recorded) throw new GraderError(`${join(assignment.folder, "public")} holds no cases.`);
  const { groups, hiddenGroups = [], hasHidden } = recorded ?? {};
  if (which === "all" && hasHidden && cases.every((one) => one.visibility === "public")) {
    throw new GraderError(`The hidden cases are missing. ${RUN_GOLDEN}`);
  }
  const empty = groups && unanswered(assignment, [...groups, ...hiddenGroups]);
  if (empty) throw new GraderError(`No case was recorded for the rubric's group "${empty.id}". ${RUN_GOLDEN}`);
  return { judge, cases };
}

/** A group that carries points but has no case, so that every student would lose those points. */
export function unanswered({ rubric }: Assignment, answered: readonly string[]): Group | undefined {
  const paid = rubric.filter((item) => item.points > 0).flatMap((item) => item.groups);
  return paid.find((group) => hasCases(group) && !answered.includes(group.id));
}

function casesOf(assignment: Assignment, judge: SuiteJudge, visibility: Visibility): SuiteCase[] {
  const folder = join(assignment.folder, visibility);
  const inputs = readInputs(judge, folder, caseFileNames(assignment, visibility));
  const recorded = readRecorded(folder)?.cases ?? {};
  // Students may read this message, so it must not name a hidden case.
  const stale = (name: string, cause: string): GraderError => {
    const subject = visibility === "public" ? `The public case "${name}"` : "A hidden case";
    return new GraderError(`${subject} ${cause}. ${RUN_GOLDEN}`);
  };
  const lost = Object.keys(recorded).find((name) => !inputs.some((input) => input.name === name));
  if (lost) throw stale(lost, "was recorded, but its input file is missing");

  const { runawaySteps, efficientSteps, leastSteps } = assignment.limits;
  const allowedFor = (steps: number): number => Math.ceil(Math.max(leastSteps, steps * runawaySteps));
  return inputs.flatMap(({ name, goldenPath, value, digest }) => {
    const record = recorded[name];
    if (!record || !existsSync(goldenPath)) throw stale(name, "has no golden");
    if (record.digest !== digest) throw stale(name, "has changed since its golden was recorded");
    try {
      return judge.cases(value, openCaseFile(goldenPath), record).map((one): SuiteCase => {
        const steps = record.steps[one.part] ?? 0;
        const scanning = record.scanning?.[one.part];
        const budget: Budget = one.efficiency
          ? {
              steps: Math.ceil((scanning ?? steps) * efficientSteps),
              isForEfficiency: true,
              chargesScans: scanning !== undefined,
            }
          : {
              steps: allowedFor(steps),
              multiple: steps * runawaySteps,
              lightTests: record.lightTests && mapValues(record.lightTests, allowedFor),
            };
        return {
          part: one.part,
          efficiency: one.efficiency,
          sideBySide: one.sideBySide,
          separateRuns: one.separateRuns,
          run: (student) => one.run(student),
          alone: one.alone?.bind(one),
          name,
          visibility,
          budget,
          referenceSteps: steps,
        };
      });
    } catch (error) {
      throw error instanceof InputError ? stale(name, "has a damaged golden") : error;
    }
  });
}
