import type { StudentReport } from "../../grading/report/for-student.ts";
import { cluesOnTests, type ItemScore, rawScoreOf } from "../../grading/report/marking.ts";
import { describeFailure } from "../../views/causes.ts";
import { renderCauses, renderFeedback } from "../../views/feedback.ts";

/** Gradescope's own words for when students see something. */
export const VISIBILITIES = ["visible", "after_due_date", "after_published"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

interface Gradings {
  /** Graded before the work saw any hidden case. All the feedback on the code comes from here. Absent if there is no code. */
  onPublic?: StudentReport;
  /** Only its marks are used, which groups lost them, and the feedback on the student's own tests. */
  onAll: StudentReport;
  isolation: string;
  /** The id of the item for the student's own tests. */
  testsItem?: string;
}

interface Test {
  name: string;
  score?: number;
  max_score?: number;
  status: "passed" | "failed";
  output: string;
  visibility: Visibility;
}

const HELD =
  "Any marks shown are provisional, and course staff may change them. If you can fix this, do so and submit again.";

/** results.json. No test is ever "hidden": one such test would hide the total from the student for good. */
export function resultsOf(gradings: Gradings, marks: Visibility): object {
  const { onPublic, onAll, isolation } = gradings;
  const hold: Test = {
    name: "Held for course staff to review",
    status: "failed",
    output: [...onAll.reasons, HELD].join("\n"),
    visibility: "visible",
  };
  return {
    // Gradescope has no "no mark yet", and a zero would stand for anyone whom staff overlook.
    score: rawScoreOf(onAll),
    output: onPublic && renderFeedback(onPublic),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    visibility: "visible",
    stdout_visibility: "hidden",
    tests: [...(onAll.status === "held" ? [hold] : []), ...onAll.items.map((item) => testOf(item, gradings, marks))],
    extra_data: { status: onAll.status, isolation, diagnoses: onPublic?.diagnoses.map(({ id }) => id) ?? [] },
  };
}

function testOf(
  { id, title, score, maxScore }: ItemScore,
  { onPublic, onAll, testsItem }: Gradings,
  visibility: Visibility,
): Test {
  const failures = onAll.failures.filter(({ item }) => item === id);
  const clues = cluesOnTests(onAll.clues);
  const onTests = (): string => renderCauses({ ...onAll, failures, clues, diagnoses: [], notes: [] }).trim();
  const lost = failures.map((failure) => {
    const isExplained = onPublic?.failures.some(({ group }) => group === failure.group);
    return `${describeFailure(failure)}${isExplained ? "" : " (on hidden cases only)"}`;
  });
  const status = score < maxScore ? "failed" : "passed";
  return {
    name: title,
    score,
    max_score: maxScore,
    status,
    output: id === testsItem ? onTests() : lost.join("\n"),
    visibility,
  };
}
