/** How each kind of assignment is run: quickly at first, and then in each other way that might give a better result. */

import type { Assignment } from "../../assignment/assignment.ts";
import { takesAnyPrompts } from "../../assignment/lines/prompts.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import type { Build } from "../../languages/toolchain.ts";
import { oncePer } from "../../text/once-per.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { withShortPauses } from "../sessions/pauses.ts";
import { resuming, type Sessions } from "../sessions/sessions.ts";
import { FRAMEWORK, PIPED, PLAIN, RELOADED, SHARED, SHARED_TYPED, TYPED, type Way } from "../sessions/ways.ts";
import { type CaseRun, faultsOf, type Judged, runCase } from "./case-run.ts";
import { confirm, confirmInRunner, type Recheck } from "./confirm.ts";
import { keepsEarlierRequests } from "./separate-runs.ts";

export interface Retry {
  way: Way;
  /** A change to how the work is started. If the recheck finds that it matters, later retries keep it. */
  adjust?(builtWork: BuiltWork): BuiltWork;
  /** Whether it is worth running the cases this way. `open` ends the `current` sessions and opens others, of any way. */
  recheck(
    judged: readonly Judged[],
    open: (way?: Way) => Promise<Sessions>,
    current: Sessions,
    build: Build,
  ): Promise<Recheck>;
  /** The cases to run if it is. All, without this. */
  takes?(one: SuiteCase): boolean;
  /** Its result counts if the marks are equal, too. */
  winsTies?: boolean;
}

const reloaded: Retry = {
  way: RELOADED,
  recheck: async (judged, _open, current) => ({
    kind: (await resuming(current, () => keepsEarlierRequests(judged, current))) ? "differs" : "agrees",
  }),
  takes: ({ separateRuns }) => separateRuns === true,
};

const isLate = (run: CaseRun): boolean => faultsOf(run).some(({ kind }) => kind === "timeout");

/** A program may run out of time because it pauses, as a menu may before it is shown again. */
const shortPauses: Retry = {
  way: SHARED,
  adjust: withShortPauses,
  async recheck(judged, open) {
    const { one } = judged.find(({ run }) => isLate(run)) ?? {};
    const helps = one && !isLate(await runCase(one, (await open()).session(one.part, one.budget)));
    return { kind: helps ? "differs" : "agrees" };
  },
  winsTies: true,
};

/** Tests that name none of these cannot mind how long the work pauses. */
const TIMING = /sleep|(?<!run)time(?!s\b)|Millis|Duration|Instant\b|clock\b|elapsed/i;

const shortPausesUnderTests: Retry = {
  ...shortPauses,
  way: FRAMEWORK,
  recheck: async (judged, open, current, build) =>
    build.sleeps ? shortPauses.recheck(judged, open, current, build) : { kind: "agrees" },
};

const plain = (way: Way): Retry => ({
  way,
  recheck: (judged, open, _current, build) => confirm(judged, open, build.enlargement),
  winsTies: true,
});

/** A runner says where input was read only if typing it could change nothing. */
const mayNeedTyping = ({ run }: Judged): boolean => run.hasInput && run.replies.flat().some(({ typedAt }) => !typedAt);

/** Typing helps some programs and upsets others, so it wins no tie. Slow code has had its enlarged budget by now. */
const typed: Retry = {
  way: TYPED,
  async recheck(judged, open) {
    const untyped = judged.filter(mayNeedTyping);
    const inRunner = await confirmInRunner(untyped, () => open(SHARED_TYPED));
    return inRunner.kind === "agrees" ? inRunner : confirm(untyped, open);
  },
};

const failsUntyped = (judged: Judged): boolean =>
  mayNeedTyping(judged) && judged.findings.some(({ kind }) => kind === "wrong");

/** Only typed input shows which of a program's words are its prompts. */
const typedForPrompts: Retry = {
  way: SHARED_TYPED,
  recheck: async (judged) => ({ kind: judged.some(failsUntyped) ? "differs" : "agrees" }),
  winsTies: true,
};

const typedInPlainProcess: Retry = {
  way: TYPED,
  async recheck(judged, open) {
    const withInput = judged.filter(({ run }) => run.hasInput);
    return withInput.some(failsUntyped) ? { kind: "differs" } : confirm(withInput, open);
  },
  winsTies: true,
};

interface Plan {
  first: Way;
  retries: Retry[];
}

const PLANS: Record<Assignment["kind"], Plan> = {
  module: { first: SHARED, retries: [reloaded, plain(PLAIN)] },
  program: { first: SHARED, retries: [shortPauses, plain(PIPED), typed] },
  tests: { first: FRAMEWORK, retries: [shortPausesUnderTests] },
};

const WITH_ANY_PROMPTS: Plan = {
  first: SHARED,
  retries: [shortPauses, typedForPrompts, plain(PIPED), typedInPlainProcess],
};

const WITH_TIMED_TESTS: Plan = { first: FRAMEWORK, retries: [] };

export const planOf = oncePer((assignment: Assignment): Plan => {
  const tests = [...(assignment.tests?.public ?? []), ...(assignment.tests?.hidden ?? [])];
  if (tests.some(({ text }) => TIMING.test(text))) return WITH_TIMED_TESTS;
  return takesAnyPrompts(assignment) ? WITH_ANY_PROMPTS : PLANS[assignment.kind];
});

export const mayShortenPauses = (assignment: Assignment): boolean =>
  planOf(assignment).retries.some(({ adjust }) => adjust === withShortPauses);
