/** Generated cases for a console program. */
import { join } from "node:path";
import type { Assignment } from "../../../assignment/assignment.ts";
import { readText } from "../../../assignment/case-file.ts";
import type { GeneratedRun } from "../../../assignment/generated/cases.ts";
import { invocationOf, linesOf } from "../../../assignment/generated/console.ts";
import { caseFileNames, readInputs, readRecorded } from "../../../assignment/inputs.ts";
import { type Effects, isEfficiency } from "../../../assignment/judge.ts";
import type { Run } from "../../../assignment/lines/case.ts";
import { tidy } from "../../../assignment/lines/compare.ts";
import { inputOf } from "../../../assignment/lines/evidence.ts";
import { lineJudge } from "../../../assignment/lines/judge.ts";
import { readsLike } from "../../../assignment/lines/prompts.ts";
import type { Invocation, Visibility } from "../../../assignment/plugin/types.ts";
import type { BuiltWork } from "../../../grading/sessions/built-work.ts";
import type { Sessions } from "../../../grading/sessions/sessions.ts";
import { SHARED, withSessions } from "../../../grading/sessions/ways.ts";
import { groupBy } from "../../../text/group-by.ts";
import { endsEarly, laidOut } from "./layout.ts";
import { BUDGET, idOf, roomAmong, type Vary } from "./making.ts";
import { repliesLike } from "./replies.ts";

type Given = Run & Effects & { golden: string };

const LONGEST_TEXT = 2000;
/** Many inputs may be dropped, so up to this many are tried for each that is wanted. */
const TRIED_FOR_EACH = 4;
/** How a reference turns down an input that the task rules out. */
const REFUSAL = /invalid|error|illegal|unknown|usage|not valid|out of range/i;

const keyOf = (part: string, invocation: Invocation): string => idOf(part, inputOf(invocation).replace(/\s+/g, " "));

function casesIn(assignment: Assignment, visibility: Visibility): Given[] {
  const folder = join(assignment.folder, visibility);
  const recorded = readRecorded(folder)?.cases ?? {};
  return readInputs(lineJudge(assignment), folder, caseFileNames(assignment, visibility)).map(
    ({ name, value, goldenPath }) => ({ ...(value as Run), ...recorded[name], golden: readText(goldenPath) }),
  );
}

const canVary = ({ invocation, status, files, group }: Given): boolean =>
  !status &&
  !files &&
  !isEfficiency(group) &&
  Object.keys(invocation.files ?? {}).length === 0 &&
  inputOf(invocation).length <= LONGEST_TEXT;

export function generateRuns(builtWork: BuiltWork, vary: Vary): Promise<GeneratedRun[]> {
  const { assignment } = builtWork;
  const [open, hidden] = [casesIn(assignment, "public"), casesIn(assignment, "hidden")];
  const alike = [...groupBy(open.filter(canVary), ({ part, compare }) => JSON.stringify([part, compare])).values()];
  return withSessions(builtWork, SHARED, async (sessions) => {
    const taken = new Set([...open, ...hidden].map(({ part, invocation }) => keyOf(part, invocation)));
    const cases: GeneratedRun[] = [];
    for (const given of alike)
      cases.push(...(await casesLike(given, roomAmong(alike.length), { sessions, vary, taken })));
    return cases;
  });
}

/** `taken` has the keys of the inputs that must not be made. */
async function casesLike(
  given: readonly [Given, ...Given[]],
  room: number,
  { sessions, vary, taken }: { sessions: Sessions; vary: Vary; taken: Set<string> },
): Promise<GeneratedRun[]> {
  const readsIn = readsLike(given.map(({ golden, prompts }) => ({ text: golden, typedAt: prompts })));
  const fitsPrompts = repliesLike(given.map((one) => ({ ...one, prompts: readsIn(one.golden) })));
  const mayRefuse = given.some(({ golden }) => REFUSAL.test(golden));

  async function answered({ name, part, group }: Given, invocation: Invocation): Promise<GeneratedRun | undefined> {
    const session = sessions.session(part, BUDGET);
    const { text: golden, fault, standardError } = await session.run(invocation);
    if (fault || standardError || golden.length > LONGEST_TEXT || (REFUSAL.test(golden) && !mayRefuse))
      return undefined;
    return {
      id: keyOf(part, invocation),
      part,
      like: name,
      steps: session.steps,
      group,
      invocation,
      golden,
      prompts: readsIn(golden),
    };
  }

  const made: GeneratedRun[] = [];
  let isVaried = false;
  for (const { input, origin } of vary(
    laidOut(given.map(({ invocation }) => linesOf(invocation))),
    TRIED_FOR_EACH * room,
  )) {
    const [like, invocation] = [given[origin] ?? given[0], invocationOf(input)];
    isVaried = true;
    if (endsEarly(input) || taken.has(keyOf(like.part, invocation))) continue;
    taken.add(keyOf(like.part, invocation));
    const one = await answered(like, invocation);
    if (one && fitsPrompts(one) && made.push(one) === room) break;
  }
  const own: GeneratedRun[] = [];
  // Even where every other input is a hidden one, these tell the search which values fail.
  for (const one of isVaried ? given : []) {
    const again = await answered(one, one.invocation);
    // The reference answers otherwise when it is run in the quick way, so the other answers cannot be trusted.
    if (again && tidy(again.golden) !== tidy(one.golden)) return [];
    if (again) own.push({ ...again, given: 0 });
  }
  return [...own, ...made];
}
