/** Generated cases for unit tests, from the calls that they make with plain values. */
import { join, posix } from "node:path";
import { uniq, uniqBy } from "es-toolkit";
import type { GeneratedCall } from "../../../assignment/generated/cases.ts";
import { answerIn } from "../../../assignment/generated/judge.ts";
import { areEqualValues, isNumber, isPlain, readValue, writeValue } from "../../../assignment/generated/value.ts";
import type { Reply, Visibility } from "../../../assignment/plugin/types.ts";
import { loadSuite } from "../../../assignment/suite.ts";
import { testsIn } from "../../../assignment/unit-tests/listing.ts";
import type { BuiltWork } from "../../../grading/sessions/built-work.ts";
import type { Sessions } from "../../../grading/sessions/sessions.ts";
import { TestSessions } from "../../../grading/sessions/test-sessions.ts";
import { SHARED, withSessions } from "../../../grading/sessions/ways.ts";
import { groupBy } from "../../../text/group-by.ts";
import { BUDGET, idOf, roomAmong, type Vary } from "./making.ts";

/** Of one function's public calls. */
const MOST_GIVEN = 60;

interface Heard {
  call: string;
  visibility: Visibility;
  /** Of the file of tests. */
  part: string;
  like: string;
  /** The test's place among those of its file that are run. */
  given: number;
}

/** `listening` is the reference, built so that it reports its calls. */
export async function generateCalls(builtWork: BuiltWork, listening: BuiltWork, vary: Vary): Promise<GeneratedCall[]> {
  const heard = await callsMadeOf(listening);
  // Where students write tests, only staff see the generated cases.
  const isSecret = ({ visibility }: Heard): boolean => visibility === "hidden" && !builtWork.assignment.studentsWrite;
  const hidden = new Set(heard.filter(isSecret).map(({ call }) => call));
  const open = heard.filter((one) => !isSecret(one) && one.given >= 0 && isPlain(readValue(one.call)));
  const functions = [...groupBy(open, ({ part, call }) => `${part} ${call.split(" ", 1)}`).values()];
  return withSessions(builtWork, SHARED, async (sessions) => {
    const cases: GeneratedCall[] = [];
    for (const all of functions) {
      const given = uniqBy(all, ({ call, like, given }) => `${call} ${like} ${given}`).slice(0, MOST_GIVEN);
      const inputs = given.map(({ call }) => readValue(call));
      const wanted = Array.from(vary(inputs, roomAmong(functions.length)), ({ input, origin }) => ({
        call: writeValue(input),
        like: (given[origin] ?? all[0]).like,
      })).filter(({ call }) => !hidden.has(call));
      for (const part of wanted.length > 0
        ? uniq([all[0].part, ...builtWork.assignment.parts.map(({ id }) => id)])
        : []) {
        if ((await answered(given, part, sessions)).length === 0) continue;
        cases.push(...casesOf(await answered([...given, ...wanted], part, sessions)));
        break;
      }
    }
    return uniqBy(cases, (one) => (one.given === undefined ? one.id : one));
  });
}

async function callsMadeOf(listening: BuiltWork): Promise<Heard[]> {
  const { folder, tests } = listening.assignment;
  const heard: Heard[] = [];
  let onCall = (_call: string, _test: string): void => {};
  const sessions = new TestSessions(listening, (call, test) => onCall(call, test));
  try {
    for (const one of (await loadSuite(listening.assignment, "all")).cases.filter(({ efficiency }) => !efficiency)) {
      const { name: like, part, visibility } = one;
      const path = tests?.[visibility].find((file) => file.path === like + posix.extname(file.path))?.path ?? "";
      const ids = testsIn(join(folder, visibility), path).flatMap(({ id, isSkipped }) => (isSkipped ? [] : id));
      onCall = (call, test) => heard.push({ call, visibility, part, like, given: ids.indexOf(test) });
      await one.run(sessions.session(part, one.budget));
    }
  } finally {
    await sessions.close();
  }
  return heard;
}

type Asked = Pick<GeneratedCall, "call" | "like" | "given">;
type Answered = Omit<GeneratedCall, "answer"> & { reply: Reply };

/** Without those that the reference refuses. */
async function answered(calls: readonly Asked[], part: string, sessions: Sessions): Promise<Answered[]> {
  const all: Answered[] = [];
  for (const { call, like, given } of calls) {
    const session = sessions.session(part, BUDGET);
    const [reply] = await session.ask([call]);
    if (reply && !reply.fault && isPlain(readValue(reply.text))) {
      all.push({ id: idOf(part, call), part, like, given, steps: session.steps, call, reply });
    }
  }
  return all;
}

/** None for a function that tells nothing, such as one that only prints, or a method of an object that is still empty. */
function casesOf(all: readonly Answered[]): GeneratedCall[] {
  const changesArguments = ({ call, reply }: Answered): boolean =>
    !areEqualValues({ ...readValue(call), kind: "list" }, answerIn(reply, true));
  const isInPlace = all.every(({ reply }) => answerIn(reply).kind === "none") && all.some(changesArguments);
  // A kind of answer that no test expects, such as nothing or infinity, is how the reference shrugs at an odd input.
  const sortOf = ({ reply }: Answered): string => {
    const answer = answerIn(reply, isInPlace);
    return isNumber(answer) ? String(Number.isFinite(Number(answer.text))) : answer.kind;
  };
  const expected = new Set(all.filter(({ given }) => given !== undefined).map(sortOf));
  const cases = all
    .filter((one) => expected.has(sortOf(one)))
    .map(({ reply, ...one }) => ({
      ...one,
      answer: writeValue(answerIn(reply, isInPlace)),
      isInPlace: isInPlace || undefined,
    }));
  return uniq(cases.map(({ answer }) => answer)).length > 1 ? cases : [];
}
