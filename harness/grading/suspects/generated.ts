/** Runs the generated cases on the work as it stands. */
import { chunk, partition } from "es-toolkit";
import { functionOf, type GeneratedCase } from "../../assignment/generated/cases.ts";
import { sizeOf } from "../../assignment/generated/patterns.ts";
import type { Finding } from "../../assignment/plugin/types.ts";
import { groupBy } from "../../text/group-by.ts";
import type { MarkedWork } from "../mark-work.ts";
import { wasCutOff } from "../run/case-run.ts";
import { generatedCheck } from "./checks.ts";
import { answerOf } from "./prober.ts";
import { type Probe, stepLimit } from "./probes.ts";
import type { Trials } from "./trials.ts";

export interface Tried {
  one: GeneratedCase;
  finding: Finding;
}

/** What one part's generated cases show. */
export interface Survey {
  /** With the instructor's own inputs among them. */
  tried: Tried[];
  probes: Probe[];
  /** Each of the part's failed public cases, or tests, fails here too. */
  showsAll: boolean;
}

export const CALLS_TOGETHER = 40;
/** A program is run on as many inputs as take about this many milliseconds. */
const EFFORT_FOR_RUNS = 150;
/** The share of the search's effort after which no more are run, as when each ends in an endless loop. */
const MOST_SHARE = 0.08;

export const failedAmong = (tried: readonly Tried[]): Tried[] =>
  tried.filter(({ finding }) => finding.kind === "wrong");

export async function survey(
  marked: MarkedWork,
  part: string,
  all: readonly GeneratedCase[],
  trials: Trials,
): Promise<Survey> {
  const { assignment, build } = marked.builtWork;
  const runs = marked.suiteResult.publicRuns.filter(({ one }) => one.part === part || assignment.tests);
  const ownSteps = Math.max(0, ...runs.map((one) => (one.one.efficiency || wasCutOff(one) ? 0 : one.run.steps)));
  const isRunaway = marked.suiteResult.runs.some(wasCutOff);
  const start = trials.spent;

  const probeOf = (cases: readonly GeneratedCase[], findings: readonly Finding[] = []): Probe => {
    const steps = stepLimit(Math.max(...cases.map((one) => one.steps)), ownSteps);
    const excused = new Set(findings.flatMap(({ kind }, i) => (kind === "void" ? i : [])));
    return {
      check: generatedCheck(cases, { steps }, assignment),
      effort: assignment.tests ? cases.length / 10 : build.loading,
      findings,
      excused,
    };
  };
  const batches = <T>(items: readonly T[]): T[][] =>
    chunk(items, assignment.tests ? CALLS_TOGETHER / (isRunaway ? 5 : 1) : 1);
  async function run(cases: readonly GeneratedCase[]): Promise<Tried[]> {
    const tried: Tried[] = [];
    for (const batch of batches(cases)) {
      const findings = trials.spent - start < MOST_SHARE ? await trials.run(probeOf(batch).check, []) : undefined;
      if (!findings) break;
      // The step limit is tight, so code that meets it only here may just be slow.
      const isSlow = (finding: Finding): boolean => answerOf(finding) === "endless" && !isRunaway;
      tried.push(
        ...batch.map(
          (one, i): Tried => ({ one, finding: findings[i] && !isSlow(findings[i]) ? findings[i] : { kind: "void" } }),
        ),
      );
    }
    return tried;
  }

  const [given, made] = partition(
    all.filter((one) => one.part === part),
    (one) => one.given !== undefined,
  );
  const isFailed = ({ like, given = 0 }: GeneratedCase): boolean => {
    const findings = runs.find(({ one }) => one.name === like)?.findings ?? [];
    return (assignment.tests ? findings.slice(given, given + 1) : findings).some(({ kind }) => kind === "wrong");
  };
  // A function that no failed test calls may be wrong too, but that is not why marks were lost.
  const hasFailed = runs.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"));
  const blamed = new Set(given.filter(isFailed).map(functionOf));
  const wanted = assignment.tests
    ? made.filter((one) => !hasFailed || blamed.has(functionOf(one)))
    : made.slice(0, Math.ceil(EFFORT_FOR_RUNS / build.loading));
  const first = given.some(isFailed) ? await run(given) : undefined;
  const ofMade = await run(wanted);
  const ofGiven = first ?? (failedAmong(ofMade).length > 0 ? await run(given) : []);

  // If the work differs on an input of a case that it passed, that case accepts more answers than the reference's.
  const lenient = new Set(failedAmong(ofGiven).flatMap(({ one }) => (isFailed(one) ? [] : functionOf(one))));
  const [fromGiven = [], fromMade = []] = [ofGiven, ofMade].map((some) =>
    some.filter(({ one }) => !lenient.has(functionOf(one))).sort((a, b) => sizeOf(a.one) - sizeOf(b.one)),
  );
  const probes = [...(assignment.tests ? batches(fromGiven) : []), ...batches(fromMade)].map((some) =>
    probeOf(
      some.map(({ one }) => one),
      some.map(({ finding }) => finding),
    ),
  );
  const shown = groupBy(failedAmong(fromGiven), ({ one }) => one.like);
  const showsAll = runs.every(({ one: { name, part: own }, findings }) =>
    findings.every(
      ({ kind }, question) =>
        kind !== "wrong" ||
        own !== part ||
        shown.get(name)?.some(({ one }) => !assignment.tests || one.given === question),
    ),
  );
  return { tried: [...fromGiven, ...fromMade], probes, showsAll };
}
