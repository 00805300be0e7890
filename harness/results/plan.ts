import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { type OutsideWork, publishedWork } from "../copying/leads.ts";
import type { Circumstances } from "../decisions/apply.ts";
import { attemptThatCounts, withChosenFiles } from "../decisions/attempt.ts";
import { assertTimesKnown, latenessOf } from "../decisions/lateness.ts";
import { readDecisions } from "../decisions/read.ts";
import { studentFinder } from "../decisions/students.ts";
import { InputError } from "../errors.ts";
import { readClass } from "../intake/class.ts";
import type { Submission } from "../intake/submission.ts";
import type { Report } from "../report/report.ts";
import { DECISIONS } from "./names.ts";
import { lastReport } from "./read.ts";
import { resolveSettings, type SettingFlags, type Settings } from "./settings.ts";

export interface Request extends SettingFlags {
  assignment: Assignment;
  classPath: string;
  out: string;
  /** The entries of the class folder that are not submissions. */
  skip: string[];
  only?: string;
}

export interface Task {
  submission: Submission;
  circumstances: Circumstances;
  /** For staff alone. */
  remarks: string[];
}

export interface Plan {
  tasks: Task[];
  outside: OutsideWork[];
  settings: Settings;
  before?: Report;
  notices: string[];
}

const EARLIER_ATTEMPT =
  "The latest attempt was late, so an earlier one was graded. An extension makes the latest count.";

/** Reads and checks all that staff gave, so that a slip is reported before any work is run. Changes nothing. */
export async function planRun(request: Request): Promise<Plan> {
  const { assignment, classPath, out, skip, only } = request;
  const before = lastReport(out);
  if (before && before.assignment !== assignment.name) {
    throw new InputError(`${out}: this holds the results of "${before.assignment}". Choose another --out.`);
  }
  const settings = resolveSettings(out, request);
  if (only !== undefined && before && settings.changed) {
    throw new InputError("A new due date, policy, roster or earlier term is for the whole class. Leave out --only.");
  }
  const { policy, roster, earlier } = settings;
  const everyone = await readClass(classPath, assignment, { roster, skip });

  const findStudent = studentFinder(everyone);
  const decisions = readDecisions(join(out, DECISIONS), assignment, findStudent);
  const decisionsFor = (id: string): Circumstances["decisions"] => decisions.get(id) ?? [];
  const onlyId = only === undefined ? undefined : findStudent(only, rejectOnly);
  const tasks = everyone
    .filter(({ id }) => onlyId === undefined || id === onlyId)
    .map((latest): Task => {
      const own = decisionsFor(latest.id);
      const attempt = attemptThatCounts(latest, own, policy);
      const submission = withChosenFiles(attempt, own, join(out, DECISIONS), assignment);
      const lateness = latenessOf(submission, own, policy);
      const remarks = attempt === latest ? [] : [EARLIER_ATTEMPT];
      return { submission, circumstances: { rubric: assignment, decisions: own, policy, lateness }, remarks };
    });
  const chosen = tasks.map(({ submission }) => submission);
  assertTimesKnown(chosen, decisionsFor, policy);

  const earlierTerm = earlier ? await readClass(earlier, assignment) : [];
  const outside = [
    ...publishedWork(assignment, classPath),
    ...earlierTerm.map(({ id, open }) => ({ name: `earlier term: ${id}`, open })),
  ];
  const notices = [...settings.notices];
  if (policy?.due && chosen.some(({ submittedAt, markedLate }) => !submittedAt && markedLate !== undefined)) {
    notices.push("The download has no times, so work counts as late where the platform marks it late.");
  }
  return { tasks, outside, settings, before, notices };
}

function rejectOnly(cause: string): never {
  throw new InputError(`--only: ${cause}.`);
}
