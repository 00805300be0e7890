import { join } from "node:path";
import { type Assignment, type Group, groupsIn } from "../../assignment/assignment.ts";
import { ReferenceFailure } from "../../assignment/faults.ts";
import type { Recorded } from "../../assignment/inputs.ts";
import { rejectSetting } from "../../assignment/load.ts";
import type { Finding, Session } from "../../assignment/plugin/types.ts";
import { type Suite, unanswered } from "../../assignment/suite.ts";
import { picks } from "../../assignment/unit-tests/groups.ts";
import { listTests } from "../../assignment/unit-tests/listing.ts";
import { InputError } from "../../errors.ts";
import { holdsForTampering } from "../../grading/holds/holds.ts";
import type { Marked } from "../../grading/rules/coverage.ts";
import { judgeRules } from "../../grading/rules/rules.ts";
import { runSuite } from "../../grading/run/run-suite.ts";
import type { BuiltWork } from "../../grading/sessions/built-work.ts";
import { languageOf } from "../../languages/languages.ts";
import { readLibraries } from "../../languages/survey.ts";
import type { Work } from "../../languages/work.ts";
import { listOf } from "../../text/lists.ts";
import { unknownNamesIn } from "./rule-names.ts";

/**
 * Judges the reference against its own goldens before they are kept, and resolves to the groups that it earns.
 * Refuses goldens on which no student could get full marks.
 */
export async function groupsEarned(
  work: Work,
  builtWork: BuiltWork,
  suite: Suite,
  buildAgain: (work: Work) => Promise<BuiltWork>,
): Promise<Pick<Recorded, "groups" | "hiddenGroups">> {
  const { assignment, build } = builtWork;
  await refuseHiddenInPublic(assignment);
  const { results, publicResults, publicRuns, faults } = await runSuite(builtWork, suite);
  for (const { name, visibility, findings } of results) {
    const wrong = findings.find((finding) => finding.kind === "wrong");
    if (!wrong) continue;
    const failed = `the ${visibility} case "${name}"${wrong.title ? `, in "${wrong.title}"` : ""}`;
    throw new ReferenceFailure(
      `The reference fails its own golden of ${failed}. Does it depend on the time or on chance? If so, have it read a seed or the date from its input.`,
      faults(),
    );
  }
  const [hold] = assignment.tests ? holdsForTampering(build, suite, faults()) : [];
  if (hold) throw new InputError(`Work like the solution would be held: ${hold}`);
  await refuseBrokenRules(builtWork, { work, runs: publicRuns, judge: suite.judge, build: buildAgain });
  await refuseMisspeltNames(assignment, work);
  const source = { language: work.language, outlines: build.outlines, documents: work.documents };
  const inspected = suite.judge.inspect?.(source).findings ?? [];
  const groups = groupsOf("right", [...publicResults().flatMap(({ findings }) => findings), ...inspected]);
  const earned = groupsOf(
    "right",
    results.flatMap(({ findings }) => findings),
  );
  const hiddenGroups = earned.filter((id) => !groups.includes(id));
  const idle = unanswered(assignment, [...groups, ...hiddenGroups]);
  if (idle) {
    const cause = `no case counts in "${idle.id}", so nobody could earn it. Add one, or remove the group`;
    rejectGroup(assignment, idle, cause);
  }
  return { groups, hiddenGroups: hiddenGroups.length > 0 ? hiddenGroups : undefined };
}

/** On the public cases alone, so that a student's own check can give full marks. */
async function refuseBrokenRules(builtWork: BuiltWork, marked: Marked): Promise<void> {
  const { assignment } = builtWork;
  const { findings, aboutNothing: idle } = await judgeRules(builtWork, marked);
  if (idle)
    rejectGroup(
      assignment,
      idle,
      `the reference breaks the rule of "${idle.id}". There is no function or class called ${idle.rule?.in}`,
    );
  for (const finding of findings) {
    const group = groupsIn(assignment.rubric).find(({ id }) => finding.kind === "wrong" && finding.groups.includes(id));
    if (!group || finding.kind !== "wrong") continue;
    const { where, summary } = finding.explain();
    rejectGroup(
      assignment,
      group,
      `the reference breaks the rule of "${group.id}". In ${where}: ${summary.split("\n")[0]?.replace(/\.$/, "")}`,
    );
  }
}

async function refuseMisspeltNames(assignment: Assignment, reference: Work): Promise<void> {
  for (const group of groupsIn(assignment.rubric)) {
    for (const { name, meant } of group.rule ? await unknownNamesIn(group.rule, assignment, reference) : []) {
      if (meant) rejectGroup(assignment, group, `"${name}" names nothing. The nearest name is "${meant}"`);
      console.error(
        `The rule of "${group.id}" avoids "${name}", which was not found in the library. Check its spelling, unless it comes from a package or a newer release.`,
      );
    }
  }
}

/** Only tests with one of these words are worth a compiler's time. */
const MAY_HIDE = /GradedTest|visib|hidden|secret/i;

/** A kit gives students all of public/, whatever a test there says of itself. */
async function refuseHiddenInPublic(assignment: Assignment): Promise<void> {
  const { tests, folder, languages } = assignment;
  if (!languages[0] || !tests?.public.some(({ text }) => MAY_HIDE.test(text))) return;
  const files = tests.public.map((file) => ({ ...file, real: join(folder, "public", file.path) }));
  const survey = await languageOf(languages[0]).unitTests.survey(files, readLibraries(assignment));
  const hidden = survey.marks?.(files).tests.flatMap(({ label, isHidden }) => (isHidden ? label : [])) ?? [];
  if (hidden.length === 0) return;
  throw new InputError(
    `${join(folder, "public")}: students would see ${listOf(hidden)}, which is not marked as visible. Move each such test to a file in hidden/, or mark it as visible.`,
  );
}

/** A misspelt name would leave its tests to another group. `read` has the goldens. */
export function refuseIdleNames(assignment: Assignment, read: (path: string) => string): void {
  const labels = (["public", "hidden"] as const)
    .flatMap((half) => listTests(assignment, half, read))
    .flatMap((test) => test.labels);
  for (const group of groupsIn(assignment.rubric)) {
    const idle = group.tests?.find((name) => !picks(name, labels));
    if (idle) rejectGroup(assignment, group, `no test has "${idle}" as its file, class, describe, name or tag`);
  }
}

const DOES_NOTHING: Session = { ask: async () => [], run: async () => ({ text: "" }) };

export async function refuseFreeMarks(assignment: Assignment, { judge, cases }: Suite): Promise<void> {
  const findings = judge.judge(await Promise.all(cases.map((one) => one.run(DOES_NOTHING)))).flat();
  const [passed, failed] = [groupsOf("right", findings), groupsOf("wrong", findings)];
  const free = assignment.rubric
    .flatMap(({ points, groups }) => (points > 0 ? groups : []))
    .find(({ id, needs, buildsOn }) => !needs && !buildsOn && passed.includes(id) && !failed.includes(id));
  if (!free) return;
  const remedy = 'Add a case in which something is printed or written, or give the group "needs"';
  rejectGroup(assignment, free, `an empty program would pass "${free.id}". ${remedy}`);
}

const groupsOf = (kind: "right" | "wrong", findings: readonly Finding[]): string[] =>
  [...new Set(findings.flatMap((one) => (one.kind === kind ? one.groups : [])))].sort();

function rejectGroup(assignment: Assignment, group: Group, cause: string): never {
  const item = assignment.rubric.findIndex(({ groups }) => groups.includes(group));
  const at = ["rubric", item, "groups", assignment.rubric[item]?.groups.indexOf(group) ?? 0];
  return rejectSetting(assignment, at, cause);
}
