import { describe, expect, it } from "vitest";
import { NOT_SHOWN } from "../../harness/grading/failures.ts";
import { resultsOf } from "../../harness/handout/gradescope/results.ts";
import { renderFeedback } from "../../harness/views/feedback.ts";
import { renderAnnotations } from "../../harness/views/github-annotations.ts";
import { renderSummary } from "../../harness/views/github-summary.ts";
import { renderJUnit } from "../../harness/views/junit.ts";
import { submissionReport } from "./reports.ts";

const example = { where: "one", summary: "The output is not as expected." };
const failure = (title, facts: object = { example }) => ({ item: "moves", group: title, title, ...facts });
const reportOf = (...failures) => ({ title: "Lab", cases: "public", ...submissionReport({ failures }) });

const VIEWS = {
  "the text, which is also the feedback file": renderFeedback,
  "JUnit XML": (report) => renderJUnit(report, 1).replaceAll("&quot;", '"'),
  "GitHub's annotations": (report) => decodeURIComponent(renderAnnotations(report, false, (file) => file)),
  "GitHub's summary": renderSummary,
  "Gradescope's tests": (report) =>
    resultsOf({ onPublic: report, onAll: report, isolation: "none" }, "visible")
      .tests.map(({ output }) => output)
      .join("\n"),
};

describe.each(Object.entries(VIEWS))("in %s", (_, render) => {
  it.each([
    ["a public case", { example }],
    ["hidden cases only", { note: "Hidden cases fail." }],
    ["a group that it builds on", { note: NOT_SHOWN }],
  ])("a group that fails for %s is only ever shown as a requirement that was not met", (_, facts) => {
    const text = render(reportOf(failure("The output is right", facts)));

    expect(text).toContain('Requirement not met: "The output is right"');
    expect(text).not.toMatch(/(?<!not met: ")The output is right/);
  });

  it("a unit test goes by its own name", () => {
    const text = render(reportOf(failure("pops", { example: { ...example, test: { title: "pops", code: [] } } })));

    expect(text).toContain("pops");
    expect(text).not.toContain("not met");
  });
});

it("names the first three groups that fail with one example", () => {
  const report = reportOf(...["a", "b", "c", "d", "e"].map((title) => failure(title)));

  expect(renderFeedback(report)).toContain('FAIL  Requirements not met: "a", "b", "c" and 2 more\n');
});
