import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, InputError } from "../../errors.ts";
import { feedbackPath, HISTORY } from "./names.ts";
import { homeOf } from "./placement.ts";

export function readFeedback(folder: string, id: string): string {
  const path = join(folder, feedbackPath(id, "txt"));
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new InputError(`${path}: it cannot be read (${codeOf(error)}). Run "gradehound grade" again to write it.`);
  }
}

/** Looks up all the feedback texts that a student has had, in the current report and in earlier ones. */
export function feedbackVersions(folder: string): (id: string) => string[] {
  const home = homeOf(folder);
  const history = join(home, HISTORY);
  const reports = [home, ...(existsSync(history) ? readdirSync(history).map((name) => join(history, name)) : [])];
  return (id) =>
    reports.flatMap((report) => (existsSync(join(report, feedbackPath(id, "txt"))) ? readFeedback(report, id) : []));
}
