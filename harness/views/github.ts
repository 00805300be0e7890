import { appendFileSync, existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { StudentReport } from "../grading/report/for-student.ts";
import { wayDown } from "../text/paths.ts";
import { renderAnnotations } from "./github-annotations.ts";
import { renderSummary } from "./github-summary.ts";

/** Annotates the work at `path`, and adds to the job's summary. */
export function reportToGitHub(report: StudentReport, path: string, passes: boolean): void {
  const { GITHUB_WORKSPACE, GITHUB_STEP_SUMMARY } = process.env;
  const repository = realpathSync(GITHUB_WORKSPACE && existsSync(GITHUB_WORKSPACE) ? GITHUB_WORKSPACE : ".");
  // A file that came out of an archive is nowhere in the repository.
  const inRepository = (file: string): string | undefined =>
    existsSync(join(path, file)) ? wayDown(repository, realpathSync(join(path, file))) : undefined;
  process.stdout.write(renderAnnotations(report, passes, inRepository));
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, renderSummary(report));
}
