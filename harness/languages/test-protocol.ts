/**
 * How a runner takes a file of unit tests, within protocol.ts. After the language's own lines comes
 *   tests STEPS BUDGETS SCANS <runaways> <id>...
 * It runs those tests or, with no ids, all. BUDGETS has an entry <id>:STEPS:STEPS... with the `testBudgets` of each
 * light test, and one with an empty id for all else, separated by commas. <runaways> has a line
 * "file:line" for each endless loop so far. "progress" is sent before STEPS is reached, at STEPS, and after it.
 *
 * Just before it there may be
 *   cut <id>:STEPS...
 * In that one run, each of those tests is stopped once it has taken so many steps, which for 0 is at its first.
 * After a line "bail", that one run ends with the first test that fails.
 *
 * After a line "listen", the runner also reports the calls that tests make to the work.
 *
 * The runner sends many answers. The text of each is a word, and fields in base64:
 *   started <id> <title>                    of a test or, with no title, of a class or `describe`
 *   limit <seconds>                         the test's own time-out from now on, or 0 for none
 *   progress                                its fault names the loop that the code is in. The test continues
 *   tampered                                its fault is, say, a changed built-in. The test continues
 *   statics                                 data that the tests share may have been changed
 *   called <call>                           as assignment/generated/value.ts writes it
 *   passed, skipped <id> <title> <labels>   lists have a line for each
 *   failed, aborted <id> <title> <labels> <message> <expected> <actual> <frames> <place in the tests> <printed>
 *                                           a frame is "line method file", and a place "line file"
 *   lost                                    with the fault that ends the runner
 *   done
 */
import { type Budget, stepsOfTest, testBudgets } from "../assignment/budget.ts";
import type { Place } from "../assignment/plugin/types.ts";
import type { Frame, TestName, TestResult } from "../assignment/unit-tests/results.ts";
import { line, type RawFault } from "./protocol.ts";

type TestEvent =
  | { word: "started"; test: TestName }
  | { word: "limit"; seconds: number }
  | { word: "called"; call: string }
  | { word: "ended"; result: TestResult }
  | { word: "progress" | "tampered" | "statics" | "lost" | "done" };

const entryFor = (id: string, steps: readonly number[]): string =>
  [Buffer.from(id).toString("base64"), ...steps].join(":");

export function testsLine(budget: Budget, runaways: readonly RawFault[], ids: readonly string[]): string {
  const tests = ["", ...Object.keys(budget.lightTests ?? {})];
  const least = Math.min(...tests.map((id) => stepsOfTest(budget, id)));
  const settings = [
    least,
    tests.map((id) => entryFor(id, testBudgets(budget, id))).join(),
    budget.chargesScans === true,
  ];
  return line(`tests ${settings.join(" ")}`, runaways.map(({ file, line }) => `${file}:${line}`).join("\n"), ...ids);
}

export const cutLine = (cuts: ReadonlyMap<string, number>): string =>
  cuts.size > 0 ? `cut ${[...cuts].map(([id, steps]) => entryFor(id, [steps])).join(" ")}\n` : "";

export function readTestEvent(text: string, locate: (place: Place) => Place): TestEvent {
  const [word, ...encoded] = text.split(" ");
  const fields = encoded.map((field) => Buffer.from(field, "base64").toString());
  const [id = "", title = "", labels = "", message = "", expected = "", actual = "", frames = "", place = ""] = fields;
  const printed = fields[8] || undefined;
  const name = { id, title, labels: labels.split("\n").filter(Boolean) };
  switch (word) {
    case "started":
      return { word, test: name };
    case "limit":
      return { word, seconds: Number(id) };
    case "called":
      return { word, call: id };
    case "passed":
    case "skipped":
      return { word: "ended", result: { ...name, outcome: word } };
    case "failed":
    case "aborted": {
      const own = [...frames.matchAll(/^(\d+) (\S+) (.+)$/gm)].map(
        ([, line, method = "", file = ""]): Frame => ({ ...locate({ file, line: Number(line) }), method }),
      );
      const [, line, file] = /^(\d+) (.+)$/.exec(place) ?? [];
      const inTests = file ? { file, line: Number(line) } : undefined;
      const complaint = { message, expected, actual, frames: own.filter(({ file }) => file), inTests, printed };
      return { word: "ended", result: { ...name, outcome: word, complaint } };
    }
    case "progress":
    case "tampered":
    case "statics":
    case "done":
      return { word };
    default:
      return { word: "lost" };
  }
}
