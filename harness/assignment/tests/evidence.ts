import { posix } from "node:path";
import { cut } from "../../text/cut.ts";
import type { SourceFile } from "../assignment.ts";
import type { Evidence, Fault } from "../plugin/types.ts";
import { withoutTraces } from "./golden.ts";
import type { Complaint, TestName } from "./results.ts";

const LONGEST_MESSAGE = 1000;

/** `tests` are those that may be quoted. */
export function evidenceOf(
  complaint: Complaint,
  fault: Fault | undefined,
  test: TestName & { path: string },
  tests: readonly SourceFile[],
): Evidence {
  const { expected, actual, frames, inTests } = complaint;
  const message = withoutTraces(complaint.message);
  const source = tests.find((file) => `/${file.path}`.endsWith(`/${inTests?.file}`));
  const quoted = inTests && source?.text.split("\n")[inTests.line - 1]?.trim();
  const calls = frames.length > 1 ? frames.map(({ method, file, line }) => `at ${method} (${file}:${line})`) : [];
  const isTold = ![expected, actual].some((text) => text.includes("\n") || !message.includes(text));
  return {
    where: inTests ? `${inTests.file}:${inTests.line}` : posix.basename(test.path),
    summary: fault
      ? "The test did not run to its end."
      : cut(message, LONGEST_MESSAGE) || "The test failed, and gave no reason.",
    sketch: [...calls, ...(quoted ? [quoted] : [])].join("\n") || undefined,
    comparison: isTold && message.length <= LONGEST_MESSAGE ? undefined : { expected, actual },
    fault,
  };
}
