import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import type { HandedIn, Undecided } from "../../grading/report/decided.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import type { Submission } from "../../intake/submission.ts";
import { readClass } from "../../lms/download/class.ts";
import { amongThese } from "../../lms/download/owners.ts";
import { DRAFT } from "../../lms/gradebook/gradebook.ts";
import { listOf } from "../../text/lists.ts";
import { type OutsideWork, publishedWork } from "../copying/leads.ts";
import { attemptThatCounts, chosenFilesDigest, timingIn, withChosenFiles } from "../decisions/attempt.ts";
import { type Decision, find, summarize } from "../decisions/decision.ts";
import { checkTimes } from "../decisions/lateness.ts";
import type { Policy } from "../decisions/policy.ts";
import { readDecisions } from "../decisions/read.ts";
import { atFirstTime } from "../decisions/same-files.ts";
import { studentFinder } from "../decisions/students.ts";
import { cameSince, readTimes } from "../decisions/times.ts";
import { decide } from "./decided.ts";
import { assertDecidable, keptSubmissions, WHOLE_DOWNLOAD } from "./kept.ts";
import { DECISIONS } from "./names.ts";
import { assertOneRubric, assignmentDigest } from "./one-rubric.ts";
import { lastReport } from "./read.ts";
import { type GradeSettings, resolveSettings, type SettingFlags } from "./settings.ts";

export interface Request extends SettingFlags {
  assignment: Assignment;
  classPath: string;
  out: string;
  /** The entries of the class folder that are not submissions. */
  skip: string[];
  only?: string;
  /** Drops the last report's students who are not in the download. */
  dropMissing?: boolean;
  dryRun?: boolean;
}

export interface Task {
  /** The attempt that counts, or the files that staff chose. */
  submission: Submission;
  /** The latest attempt, if an earlier one counts. It is graded too, so that an extension needs no new run. */
  latest?: Submission;
  decisions: readonly Decision[];
  origin: Omit<Undecided, "status" | "reasons">;
  /** The last report's result, where the work is not in this download. */
  kept?: SubmissionReport;
}

export interface Plan {
  tasks: Task[];
  /** With --only, the others' results: not run again, but with the decisions applied. */
  carried: SubmissionReport[];
  isOneStudent: boolean;
  assignmentDigest: string;
  outside: OutsideWork[];
  settings: GradeSettings;
  before?: Report;
  notices: string[];
}

const OWNER_IN_DOUBT =
  "The name in the download could belong to several students. Give --roster, or choose the student with export --match.";

/** Reads and checks all that staff gave, so that a mistake is reported before any work is run. Changes nothing. */
export async function planRun(request: Request): Promise<Plan> {
  const { assignment, classPath, out, skip, only } = request;
  const before = lastReport(out);
  if (before && before.assignment !== assignment.name) {
    throw new InputError(`${out}: this holds the results of "${before.assignment}". Choose another --out.`);
  }
  const settings = resolveSettings(out, request);
  if (only !== undefined && before && settings.changed) {
    throw new InputError(
      "A new due date, late policy, roster, source of times or earlier term applies to the whole class. Leave out --only.",
    );
  }
  const { policy, roster, earlier, commitTimes } = settings;
  const known = before && !request.dropMissing ? keptSubmissions(before) : [];
  const everyone = await readClass(classPath, assignment, { roster, skip, known, commitTimes });

  const findStudent = studentFinder(everyone);
  const decisionsFor = readDecisions(join(out, DECISIONS), { rubric: assignment, findStudent });
  const onlyId = only === undefined ? undefined : findStudent(only, rejectOnly);
  const results = new Map(before?.submissions.map((result) => [result.id, result]));
  const times = settings.times === undefined ? undefined : readTimes(settings.times, findStudent);
  const wanted: Submission[] = [];
  const firstTimes = new Map<string, HandedIn | undefined>();
  for (const one of everyone.filter(({ id }) => onlyId === undefined || id === onlyId)) {
    const first = policy && (await atFirstTime(one, results.get(one.id)?.undecided?.handedIn));
    firstTimes.set(one.id, first?.handedIn);
    wanted.push(withGivenTime(first?.submission ?? one, times?.submittedAt.get(one.id), settings));
  }

  const kept = wanted.flatMap((one) => (one.kept && results.get(one.id)) || []);
  if (before) assertDecidable(kept, decisionsFor, before, assignment, settings);
  const isWanted = amongThese(wanted);
  const others = onlyId === undefined ? [] : [...results.values()].filter((result) => !isWanted(result));
  const carried = others.map((one) => decide(one, decisionsFor(one.id), { rubric: assignment, policy }, one));
  const tasks: Task[] = [];
  for (const latest of wanted) {
    const task = await taskFor(latest, latest.kept && results.get(latest.id), decisionsFor(latest.id), policy, request);
    tasks.push({ ...task, origin: { ...task.origin, handedIn: firstTimes.get(latest.id) } });
  }
  const chosen = tasks.map(({ submission }) => submission);
  const notices = [...settings.notices, ...(times?.notices ?? []), ...checkTimes(chosen, decisionsFor, policy)];
  notices.push(...downloadNotices(chosen, kept, settings));

  const digest = await assignmentDigest(assignment);
  const notRegraded = [...others, ...tasks.flatMap((task) => task.kept ?? [])];
  // A dry run may try a changed rubric on one student, since it writes nothing.
  if (before && !(request.dryRun && only !== undefined)) {
    assertOneRubric(notRegraded, before, assignment, digest, only === undefined ? WHOLE_DOWNLOAD : "Leave out --only.");
  }

  const earlierTerm = earlier ? await readClass(earlier, assignment) : [];
  const outside = [
    ...publishedWork(assignment, classPath),
    ...earlierTerm.map(({ id, open }) => ({ name: `earlier term: ${id}`, open })),
  ];
  const isOneStudent = only !== undefined;
  return { tasks, carried, isOneStudent, assignmentDigest: digest, outside, settings, before, notices };
}

/** Uses the time from --times, unless the platform received the work after that file was given. */
function withGivenTime(one: Submission, submittedAt: string | undefined, settings: GradeSettings): Submission {
  // A kept result already has the time of the attempt that counted, which need not be the latest.
  if (!submittedAt || one.absent || (one.kept && !settings.hasNewTimes)) return one;
  return cameSince(settings.timesGivenAt, one.submittedAt, settings.policy?.due?.zone) ? one : { ...one, submittedAt };
}

function downloadNotices(chosen: Submission[], kept: SubmissionReport[], settings: GradeSettings): string[] {
  const notices: string[] = [];
  const hasOnlyLateFlag = (one: Submission): boolean => !one.submittedAt && one.markedLate !== undefined;
  if (settings.policy?.due && chosen.some(hasOnlyLateFlag)) {
    notices.push("The download has no times, so work counts as late where the platform marks it late.");
  }
  const ids = kept.map(({ id }) => id);
  const who = listOf(ids, 10);
  if (who) notices.push(`Not in this download, so kept from the last report: ${who}. (--drop-missing drops them.)`);
  return notices;
}

async function taskFor(
  latest: Submission,
  kept: SubmissionReport | undefined,
  decisions: readonly Decision[],
  policy: Policy | undefined,
  { assignment, out }: Request,
): Promise<Task> {
  const attempt = attemptThatCounts(latest, decisions, policy);
  const submission = withChosenFiles(attempt, decisions, join(out, DECISIONS), assignment);
  const { markedLate, extendedUntil, absent, previous, draft, student } = latest;
  const files = find(decisions, "files")?.path;
  const flags = [...(draft ? [DRAFT] : []), ...(student.candidates ? [OWNER_IN_DOUBT] : [])];
  const isEarlier = attempt !== latest;
  const timing = timingIn(decisions.map(summarize));
  return {
    submission,
    latest: isEarlier && !files ? latest : undefined,
    decisions,
    origin: {
      flags: flags.length > 0 ? flags : undefined,
      markedLate,
      extendedUntil,
      absent,
      attempt: previous ? { timing, isEarlier } : files ? undefined : kept?.undecided?.attempt,
      files,
      filesDigest: await chosenFilesDigest(decisions, join(out, DECISIONS)),
    },
    kept: kept && !files ? { ...kept, student, submittedAt: latest.submittedAt, team: latest.team } : undefined,
  };
}

function rejectOnly(cause: string): never {
  throw new InputError(`--only: ${cause}.`);
}
