/** A wrong test costs nothing, so a test for each possible answer would earn marks with no knowledge of the right one. */
import { sumBy } from "es-toolkit";
import type { TestRun } from "../../assignment/unit-tests/runs.ts";
import type { StudentTests } from "../../languages/toolchain.ts";
import type { FirstRun } from "./first-run.ts";

const MANY_WRONG = { tests: 10, share: 1 / 3 };
/** Of tests that each rule out one answer, only one for each input fails on the solution. */
const MANY_DENIALS = 3;
const DENIES = /!=|not_?(deep|strict)*_?equal|\.not\.(to\.?)?(be|strict)?(equal)?\(|(\bnot\b|false\().*==/i;

function failingLineOf(result: TestRun, { file, helpers }: StudentTests): string {
  const { file: name = "", line = 0 } = ("complaint" in result && result.complaint.inTests) || {};
  return [file, ...helpers].find(({ path }) => `/${path}`.endsWith(`/${name}`))?.text.split("\n")[line - 1] ?? "";
}

export function holdsForGuessing(firsts: readonly FirstRun[]): string[] {
  const lines = firsts.flatMap(({ tests, failed }) =>
    failed.flatMap((one) => (one.fault ? [] : failingLineOf(one, tests))),
  );
  const all = lines.length + sumBy(firsts, ({ passed }) => passed.ids.length);
  const held = (sign: string): string[] => [`${sign}, so those that pass may be guesses. A person must look at them.`];
  if (lines.length >= MANY_WRONG.tests && lines.length > MANY_WRONG.share * all)
    return held("Over a third of the tests fail on a right solution");
  return lines.filter((line) => DENIES.test(line)).length >= MANY_DENIALS
    ? held("Several tests rule out the right answer")
    : [];
}
