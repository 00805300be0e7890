import { join } from "node:path";
import { withGrader } from "../../grading/grader.ts";
import type { Report } from "../../grading/report/report.ts";
import { printable } from "../../text/printable.ts";
import { listChanges } from "../../views/changes.ts";
import { renderAttention, renderChanges, renderClass } from "../../views/class-table.ts";
import { renderForStaff } from "../../views/feedback.ts";
import { showProgress } from "../../views/progress.ts";
import { startDecisions } from "../decisions/read.ts";
import { withLock } from "./lock.ts";
import { type GradedClass, markClass } from "./mark-class.ts";
import { CLASS_PAGE, DECISIONS } from "./names.ts";
import { entriesHoldingResults } from "./placement.ts";
import { type Plan, planRun, type Request } from "./plan.ts";
import { assertReplaceable, finishSwap, replaceFiles } from "./swap.ts";
import { resultFiles, resultPaths } from "./write.ts";

export interface GradeRequest extends Omit<Request, "skip"> {
  isolation: "required" | "none";
  search: boolean;
}

interface GradeOutcome {
  /** For standard output. */
  text: string;
  /** Whether the grader failed on any submission. */
  failed: boolean;
}

/** Grades a class into its results folder, for the first time or again. */
export async function gradeClass(request: GradeRequest): Promise<GradeOutcome> {
  const { assignment, classPath, out, only, isolation } = request;
  const skip = entriesHoldingResults(classPath, out);
  const mark = (plan: Plan, save?: (report: Report) => Promise<void>): Promise<GradedClass> =>
    withGrader(assignment, { cases: "all", isolation, searches: request.search }, (grader) =>
      markClass(grader, assignment, plan, save),
    );
  if (request.dryRun) {
    const plan = await planRun({ ...request, skip });
    return outcome(request, plan, await mark(plan), ["This was a dry run: nothing was written."]);
  }
  return withLock(out, async (assertHeld) => {
    finishSwap(out);
    const plan = await planRun({ ...request, skip });
    if (only !== undefined && !plan.before) {
      return outcome(request, plan, await mark(plan), [`Nothing was written: ${out} has no report of the class yet.`]);
    }
    const ids = [...plan.carried, ...plan.tasks.map(({ submission }) => submission)].map(({ id }) => id);
    assertReplaceable(out, resultPaths(ids));
    const archives: (string | undefined)[] = [];
    const save = async (report: Report): Promise<void> => {
      const files = new Map([...(await resultFiles(report, assignment)), ...plan.settings.files]);
      archives.push(await replaceFiles(out, files, assertHeld, archives.length === 0));
      startDecisions(join(out, DECISIONS));
    };
    const marked = await mark(plan, save);
    showProgress("Writing the results");
    await save(marked.report);
    const [archive] = archives;
    return outcome(request, plan, marked, [
      `Report:         ${join(out, CLASS_PAGE)}`,
      `Your decisions: ${join(out, DECISIONS)}`,
      ...(archive ? [`Earlier report: ${archive}`] : []),
    ]);
  });
}

function outcome({ only, dryRun }: GradeRequest, plan: Plan, marked: GradedClass, closing: string[]): GradeOutcome {
  const { report, regraded, failed } = marked;
  const changes = plan.before && renderChanges(listChanges(plan.before.submissions, report.submissions));
  const inFull = only === undefined ? [] : regraded.map((submission) => renderForStaff(report, submission).trimEnd());
  const overview = only === undefined && !(dryRun && changes) ? [renderClass(report)] : renderAttention(regraded);
  const notices = [...plan.notices, ...marked.notices, ...closing].map((notice) => printable(notice)).join("\n");
  return { text: `${[...inFull, ...overview, ...(changes ? [changes] : []), notices].join("\n\n")}\n`, failed };
}
