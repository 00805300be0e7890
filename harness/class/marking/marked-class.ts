/** A report with the decisions applied, kept in step with the folder as markers work. */
import { join } from "node:path";
import { difference, uniqBy } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import type { Report, SubmissionReport } from "../../grading/report.ts";
import type { Action, Deduction, Edit, Opened, Overruling } from "../../views/pages/marking.ts";
import { disagree, standing } from "../decisions/conflicts.ts";
import { type Decision, findAll } from "../decisions/decision.ts";
import { type Entry, inForce, isForWholeClass, readEntry, WHOLE_CLASS } from "../decisions/read.ts";
import { classPatterns } from "../patterns.ts";
import { decide, type Terms } from "../results/decided.ts";
import { DECISIONS } from "../results/names.ts";
import { keptPolicy } from "../results/settings.ts";
import { changedFilesIn, courseOf, reportOf } from "../results/up-to-date.ts";
import { type Editor, undoOf, withDecided, withEdit } from "./edit.ts";
import { openFolder } from "./folder.ts";
import { openedOf, stampFor } from "./opened.ts";
import { countOf, type Marked, markedOf } from "./tally.ts";

export interface MarkedClass {
  /** Takes in what others have decided, and tells whether there was anything. */
  refresh(): boolean;
  all: readonly Marked[];
  report(): Report;
  deductions(): Deduction[];
  problems(): string[];
  open(id: string): Opened | undefined;
  /** Gives what would undo it. Throws an InputError if nothing was saved. */
  save(id: string, action: Exclude<Action, { kind: "write" }>): Edit;
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export async function loadClass(assignment: Assignment, results: string, marker: string): Promise<MarkedClass> {
  const report = await reportOf(assignment, results);
  const course = courseOf(report, assignment);
  const folder = openFolder(join(results, DECISIONS), marker, course);
  folder.refresh();
  let made = standing(folder.entriesOf(WHOLE_CLASS));
  const decisionsFor = (id: string): Decision[] => inForce(folder.entriesOf(id), made);
  const changedFiles = await changedFilesIn(report, decisionsFor, results);
  const terms: Terms = { rubric: course.rubric, policy: keptPolicy(results, report), changedFiles };

  const mark = (stored: SubmissionReport, index: number): Marked => {
    const decisions = decisionsFor(stored.id);
    return markedOf(index, decide(stored, decisions, terms, stored), decisions, course.rubric);
  };
  const all = report.submissions.map(mark);
  const places = new Map(report.submissions.map(({ id }, index) => [id, index]));
  const markedBy = (id: string): Marked | undefined => all[places.get(id) ?? -1];
  const markAgain = (some: readonly Marked[]): void => {
    made = standing(folder.entriesOf(WHOLE_CLASS));
    for (const { index, result } of some) all[index] = mark(report.submissions[index] ?? result, index);
  };

  const editorFor = (id: string): Editor => ({
    marker,
    read(row: Overruling): Entry {
      const reject = (cause: string): never => {
        throw new InputError(`${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`);
      };
      const student = isForWholeClass(row) ? WHOLE_CLASS : id;
      return readEntry({ student, ...row }, folder.ownName(), 0, course, reject);
    },
  });

  return {
    refresh() {
      const hasChanged = folder.refresh();
      if (hasChanged) markAgain(all);
      return hasChanged;
    },
    all,
    report() {
      const submissions = all.map(({ result }) => result);
      return { ...report, submissions, ...classPatterns(submissions) };
    },
    deductions() {
      const counts = countOf(all, "deducted");
      return uniqBy(findAll(made, "deduction"), ({ name }) => name)
        .sort((a, b) => inOrder(a.name, b.name))
        .map((one) => ({
          name: one.name,
          item: one.item,
          points: one.points,
          sentence: one.reason,
          students: counts.get(one.name) ?? 0,
          isDisputed: made.some((other) => disagree(other, one)),
        }));
    },
    problems: folder.problems,
    open(id) {
      const marked = markedBy(id);
      return marked && openedOf(marked, folder.entriesOf(id), decisionsFor(id), terms);
    },
    save(id, action) {
      const marked = markedBy(id);
      if (!marked) throw new InputError("This student is no longer in the report.");
      if (action.kind === "decide" && action.seen !== stampFor(marked.result, folder.entriesOf(id))) {
        throw new InputError("This student's work or marks have just changed. Look at them again.");
      }
      const editor = editorFor(id);
      const before = [...folder.entriesOf(WHOLE_CLASS), ...folder.entriesOf(id)];
      const after =
        action.kind === "undo"
          ? withEdit(before, action.edit, editor)
          : action.rows.reduce((entries, cells) => withDecided(entries, cells, editor), before);
      const [remove, add] = [difference(before, after), difference(after, before)];
      const changed = findAll([...remove, ...add], "deduction").map(({ name }) => name);
      const others = all.filter((one) => one !== marked && one.deducted.some((name) => changed.includes(name)));
      const remaining = findAll(after, "deduction").map(({ name }) => name);
      if (others.length > 0 && difference(changed, remaining).length > 0) {
        throw new InputError("Other students have that deduction now. Take it from them first.");
      }
      folder.save(remove, add);
      markAgain([marked, ...others]);
      return undoOf(remove, add);
    },
  };
}
