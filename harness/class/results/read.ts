import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { validatorOf } from "../../assignment/schemas.ts";
import { InputError, messageOf } from "../../errors.ts";
import type { Report } from "../../grading/report/report.ts";
import { withLock } from "./lock.ts";
import { migrated } from "./migrate.ts";
import { REPORT } from "./names.ts";
import { finishSwap, isSwapPending, newest } from "./swap.ts";

/** Reads the report in a results folder, after finishing any write that was interrupted. */
export async function readReport(folder: string): Promise<Report> {
  if (isSwapPending(folder)) await withLock(folder, async () => finishSwap(folder));
  const report = lastReport(folder);
  if (report) return report;
  throw new InputError(
    `${join(folder, REPORT)}: there is no such file. Give the folder that "gradehound grade" wrote.`,
  );
}

/** Reads the newest report, even a pending one, without changing the folder. */
export function lastReport(folder: string): Report | undefined {
  const path = newest(folder, REPORT);
  if (!existsSync(path)) return undefined;
  const validate = validatorOf<Report>("report");
  try {
    const report: unknown = JSON.parse(readFileSync(path, "utf8"));
    if (validate(report)) return migrated(report);
    const [first] = validate.errors ?? [];
    throw new Error(`report${first?.instancePath} ${first?.message}`);
  } catch (error) {
    throw new InputError(`${path}: this is not a gradehound report (${messageOf(error)}).`);
  }
}
