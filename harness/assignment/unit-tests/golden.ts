import type { CaseFile } from "../plugin/types.ts";
import type { TestName, TestResult } from "./results.ts";

/** A golden has a line of JSON for each test of its file. */
export interface ListedTest extends TestName {
  isSkipped?: true;
}

/** Java prints an object's address, which differs from run to run. */
export const withoutAddresses = (text: string): string =>
  text.replace(/(?<=[\w;\]])@[0-9a-f]{5,8}\b|(?<=\$\$Lambda)[$/][\w/]+/g, "");

/** AssertJ quotes whole stack traces. */
export const withoutTraces = (text: string): string =>
  withoutAddresses(text)
    .replace(/\n\t(at |\.\.\.).*/g, "")
    .trim();

export const writeGolden = (results: readonly TestResult[]): string =>
  results
    .map(({ id, title, labels, outcome }): ListedTest => {
      const name = { id, title: withoutAddresses(title), labels: labels.map(withoutAddresses) };
      return outcome === "passed" ? name : { ...name, isSkipped: true };
    })
    .map((test) => `${JSON.stringify(test)}\n`)
    .join("");

export const readGolden = (golden: CaseFile): ListedTest[] =>
  golden.text.split("\n").flatMap((line, i) => {
    try {
      const test: ListedTest | undefined = line.trim() ? JSON.parse(line) : undefined;
      return test ? { ...test, id: test.id.toString(), labels: [...test.labels] } : [];
    } catch {
      return golden.reject(i + 1, "this line does not describe a test.");
    }
  });
