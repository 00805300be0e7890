import { posix } from "node:path";
import type { Evidence, Fault } from "../plugin/types.ts";
import { withoutTraces } from "./golden.ts";
import type { Complaint, TestName } from "./results.ts";

/** In a message longer than this, two values are hard to compare by eye, so a diff is shown. */
const READ_AT_A_GLANCE = 1000;
/** How jest and JUnit 4 end a message with a diff of their own. */
const OWN_DIFF = /(^- Expected +- +\d+$|\bexpected:<).*/ms;

/** The test's path starts with public/ or hidden/. */
export function evidenceOf(
  complaint: Complaint,
  fault: Fault | undefined,
  { id, title, labels, path }: TestName & { path: string },
): Evidence {
  const { expected, actual, frames, inTests, printed } = complaint;
  const message = withoutTraces(complaint.message);
  // A fault gives its own line. Without one, the frames are those of an exception that the test did not expect.
  const calls =
    frames.length > (fault ? 1 : 0) ? frames.map(({ method, file, line }) => `at ${method} (${file}:${line})`) : [];
  const areInMessage = [expected, actual].every((text) => !text.includes("\n") && message.includes(text));
  const isCompared = expected !== actual && (!areInMessage || message.length > READ_AT_A_GLANCE);
  const summary = isCompared ? withoutValues(withoutOwnDiff(message), [expected, actual]) : message;
  return {
    where: inTests ? `${inTests.file}:${inTests.line}` : posix.basename(path),
    summary: fault ? "The test did not finish." : summary || "The test failed, and gave no reason.",
    sketch: calls.join("\n") || undefined,
    comparison: isCompared ? { expected, actual } : undefined,
    fault,
    test: {
      path: path.slice(path.indexOf("/") + 1),
      id,
      title,
      labels,
      failedAt: inTests,
      printed,
      values: valuesIn(complaint),
    },
  };
}

/** Python's frameworks give two texts only as a diff in the message. */
function valuesIn({ expected, actual, message }: Complaint): [string, string] {
  const side = (pattern: RegExp): string => message.match(pattern)?.join("\n") ?? "";
  return expected === actual ? [side(/(?<=^ *- ).*/gm), side(/(?<=^ *\+ ).*/gm)] : [expected, actual];
}

/** For a message that stands above a diff of ours. */
const withoutOwnDiff = (message: string): string =>
  message.replace(OWN_DIFF, "").trimEnd() || "The result is not as expected.";

/** Multi-line values are shown as a diff below the message, so the message need not repeat them. */
const withoutValues = (message: string, values: readonly string[]): string =>
  values
    .filter((value) => value.trim().includes("\n"))
    .toSorted((a, b) => b.length - a.length)
    .reduce((text, value) => text.replace(value, "⟦shown below⟧"), message);
