/** Generated cases for a console program. */
import { join } from "node:path";
import { uniqBy } from "es-toolkit";
import { openCaseFile } from "../../../assignment/case-file.ts";
import type { GeneratedRun } from "../../../assignment/generated/cases.ts";
import { invocationOf, linesOf } from "../../../assignment/generated/console.ts";
import { caseFileNames, readInputs, readRecorded } from "../../../assignment/inputs.ts";
import { isEfficiency } from "../../../assignment/judge.ts";
import type { Run } from "../../../assignment/lines/case.ts";
import { tidy } from "../../../assignment/lines/compare.ts";
import { inputOf } from "../../../assignment/lines/evidence.ts";
import { lineJudge } from "../../../assignment/lines/judge.ts";
import { readsLike } from "../../../assignment/lines/prompts.ts";
import type { Visibility } from "../../../assignment/plugin/types.ts";
import type { BuiltWork } from "../../../grading/sessions/built-work.ts";
import { SHARED, withSessions } from "../../../grading/sessions/ways.ts";
import { groupBy } from "../../../text/group-by.ts";
import { endsEarly, laidOut } from "./layout.ts";
import { BUDGET, idOf, type Vary } from "./making.ts";

const LONGEST_TEXT = 2000;
/** How a reference turns down an input that the task rules out. */
const REFUSAL = /invalid|error|illegal|unknown|usage|not valid|out of range/i;

export async function generateRuns(builtWork: BuiltWork, vary: Vary): Promise<GeneratedRun[]> {
  const { assignment } = builtWork;
  const casesIn = (visibility: Visibility): { run: Run; goldenPath: string }[] =>
    readInputs(lineJudge(assignment), join(assignment.folder, visibility), caseFileNames(assignment, visibility)).map(
      ({ value, goldenPath }) => ({ run: value as Run, goldenPath }),
    );
  const recorded = readRecorded(join(assignment.folder, "public"))?.cases ?? {};
  const open = casesIn("public").map(({ run, goldenPath }) => ({
    ...run,
    ...recorded[run.name],
    golden: openCaseFile(goldenPath).text,
  }));
  const usable = open.filter(
    ({ invocation, status, files, group }) =>
      !status &&
      !files &&
      !isEfficiency(group) &&
      Object.keys(invocation.files ?? {}).length === 0 &&
      inputOf(invocation).length <= LONGEST_TEXT,
  );
  const keyOf = ({ part, invocation }: Pick<Run, "part" | "invocation">): string =>
    idOf(part, inputOf(invocation).replace(/\s+/g, " "));
  const hidden = new Set(casesIn("hidden").map(({ run }) => keyOf(run)));

  const parts = [...groupBy(usable, ({ part, compare }) => JSON.stringify([part, compare])).values()];
  const cases: GeneratedRun[] = [];
  await withSessions(builtWork, SHARED, async (sessions) => {
    cases.length = 0;
    for (const given of parts) {
      const readsIn = readsLike(given.map(({ golden, prompts }) => ({ text: golden, typedAt: prompts })));
      const isRefusal = (text: string): boolean =>
        REFUSAL.test(text) && !given.some(({ golden }) => REFUSAL.test(golden));
      const made = vary(laidOut(given.map(({ invocation }) => linesOf(invocation))), parts.length)
        .filter(({ input }) => !endsEarly(input))
        .map(({ input, origin }) => ({
          ...(given[origin] ?? given[0]),
          invocation: invocationOf(input),
          given: undefined,
        }));
      const all = [...given.map((one) => ({ ...one, given: 0 })), ...made.filter((one) => !hidden.has(keyOf(one)))];
      for (const one of made.length > 0 ? uniqBy(all, keyOf) : []) {
        const { name, part, group, invocation } = one;
        const session = sessions.session(part, BUDGET);
        const { text, fault, standardError } = await session.run(invocation);
        // The reference cannot be run in the quick way.
        if (one.given !== undefined && tidy(text) !== tidy(one.golden)) break;
        if (fault || standardError || isRefusal(text) || text.length > LONGEST_TEXT) continue;
        const { steps } = session;
        cases.push({
          id: keyOf(one),
          part,
          like: name,
          given: one.given,
          steps,
          group,
          invocation,
          golden: text,
          prompts: readsIn(text),
        });
      }
    }
  });
  return cases;
}
