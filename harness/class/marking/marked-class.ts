/** A report with the decisions applied, kept in step with the folder as markers work. */
import { join } from "node:path";
import { difference, intersection, uniqBy } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { InputError } from "../../errors.ts";
import { fileOf } from "../../grading/report/decided.ts";
import type { Report, SubmissionReport } from "../../grading/report/report.ts";
import type { Cells, Deduction, Opened } from "../../views/pages/marking.ts";
import { disagree, standing } from "../decisions/conflicts.ts";
import { type Decision, findAll } from "../decisions/decision.ts";
import { type Entry, inForce, isForWholeClass, readEntry, WHOLE_CLASS } from "../decisions/read.ts";
import { workCell } from "../decisions/sheet.ts";
import { classPatterns } from "../patterns.ts";
import { arrivalsIn } from "../results/arrivals.ts";
import { decide, type Terms } from "../results/decided.ts";
import { DECISIONS } from "../results/names.ts";
import { keptPolicy } from "../results/settings.ts";
import { changedFilesIn, courseOf, reportOf } from "../results/up-to-date.ts";
import { type Change, type Editor, type OwnRow, withDecided } from "./edit.ts";
import { openFolder } from "./folder.ts";
import { openedOf } from "./opened.ts";
import { Outdated, type Shown, type ShownStates } from "./seen.ts";
import { countOf, markingOf, type StudentMarking } from "./tally.ts";
import { type Step, stepOf, withUndone } from "./undo.ts";

export interface MarkedClass {
  /** Reads other markers' changes. Returns whether there were any. */
  refresh(): boolean;
  all: readonly StudentMarking[];
  report(): Report;
  deductions(): Omit<Deduction, "key">[];
  namesTaken(): string[];
  problems(): string[];
  open(id: string): Opened | undefined;
  /** `decide` and `undo` throw an InputError if nothing was saved. `seen` is the stamp of what the marker was shown. */
  decide(id: string, rows: readonly Cells[], seen: string): { step: Step; seen?: string };
  /** Returns the rubric item that the undone step changed. */
  undo(step: Step, seen: string): { item?: string; seen?: string };
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

export async function loadClass(
  assignment: Assignment,
  results: string,
  marker: string,
  states: ShownStates,
): Promise<MarkedClass> {
  const report = await reportOf(assignment, results);
  const course = courseOf(report, assignment);
  const folder = openFolder(join(results, DECISIONS), marker, course);
  folder.refresh();
  let definitions = standing(folder.entriesOf(WHOLE_CLASS));
  const decisionsFor = (id: string): Decision[] => inForce(folder.entriesOf(id), definitions);
  const changedFiles = await changedFilesIn(report, decisionsFor, results);
  const terms: Terms = { rubric: course.rubric, policy: keptPolicy(results, report), changedFiles };

  const arrivals = new Map(arrivalsIn(report).map((id, place) => [id, place]));
  const mark = (stored: SubmissionReport, index: number): StudentMarking => {
    const decisions = decisionsFor(stored.id);
    const marked = markingOf(decide(stored, decisions, terms, stored), decisions, course.rubric);
    return { ...marked, index, arrival: arrivals.get(stored.id) ?? index };
  };
  const all = report.submissions.map(mark);
  let deductionCounts = countOf(all, "deducted");
  const places = new Map(report.submissions.map(({ id }, index) => [id, index]));
  const markingFor = (id: string): StudentMarking | undefined => all[places.get(id) ?? -1];
  const markAgain = (some: readonly StudentMarking[]): void => {
    definitions = standing(folder.entriesOf(WHOLE_CLASS));
    for (const { index, result } of some) all[index] = mark(report.submissions[index] ?? result, index);
    deductionCounts = countOf(all, "deducted");
  };

  const editorFor = (id: string): Editor => ({
    marker,
    read(row: OwnRow): Entry {
      const reject = (cause: string): never => {
        throw new InputError(`${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`);
      };
      const student = isForWholeClass(row) ? WHOLE_CLASS : id;
      return readEntry({ student, ...row }, folder.ownName(), 0, course, reject);
    },
  });

  function shownOf(id: string): Shown {
    const marked = markingFor(id);
    if (!marked) throw new Outdated("This student is no longer in the report.");
    return {
      result: marked.result,
      entries: [...folder.entriesOf(WHOLE_CLASS), ...folder.entriesOf(id)],
      holders: new Map(
        findAll(definitions, "deduction").map(({ subject, name }) => [subject, deductionCounts.get(name) ?? 0]),
      ),
    };
  }

  function save(id: string, before: readonly Entry[], after: readonly Entry[]): Change {
    const [removed, added] = [difference(before, after), difference(after, before)];
    folder.save(removed, added);
    const changed = [...removed, ...added].flatMap(({ student, subject }) => (student === WHOLE_CLASS ? subject : []));
    const hasChanged = (other: string): boolean =>
      changed.length > 0 && folder.entriesOf(other).some(({ subject }) => changed.includes(subject));
    markAgain(all.filter(({ result }) => result.id === id || hasChanged(result.id)));
    return { removed, added };
  }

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
      return uniqBy(findAll(definitions, "deduction"), ({ name }) => name)
        .sort((a, b) => inOrder(a.name, b.name))
        .map((one) => ({
          name: one.name,
          item: one.item,
          points: one.points,
          sentence: one.reason,
          students: deductionCounts.get(one.name) ?? 0,
          isDisputed: definitions.some((other) => disagree(other, one)),
        }));
    },
    namesTaken: () => folder.entriesOf(WHOLE_CLASS).map(({ written }) => written.item),
    problems: folder.problems,
    open(id) {
      const marked = markingFor(id);
      if (!marked) return undefined;
      const opened = openedOf(marked, folder.entriesOf(id), definitions, decisionsFor(id), terms);
      return { ...opened, stamp: states.stampOf(shownOf(id)) };
    },
    decide(id, rows, stamp) {
      const [now, editor] = [shownOf(id), editorFor(id)];
      const wanted = rows.map((cells) => editor.read(rowFor(cells, now.result)));
      states.assertSeen(stamp, now, wanted);
      for (const entry of wanted) assertCommentFits(entry, now.result);
      const after = wanted.reduce((entries, entry) => withDecided(entries, entry, editor), [...now.entries]);
      const change = save(id, now.entries, after);
      return { step: stepOf(id, change, after), seen: states.stampAfter(stamp, shownOf(id), change) };
    },
    undo(step, stamp) {
      const { entries } = shownOf(step.student);
      const after = withUndone(entries, step, editorFor(step.student));
      const gone = difference(namesIn(entries), namesIn(after));
      if (all.some(({ result, deducted }) => result.id !== step.student && intersection(deducted, gone).length > 0)) {
        throw new Outdated("Other students have that deduction now. To take it from everyone, delete it.");
      }
      const change = save(step.student, entries, after);
      const [item] = [...change.removed, ...change.added].flatMap((entry) => ("item" in entry && entry.item) || []);
      return { item, seen: states.stampAfter(stamp, shownOf(step.student), change) };
    },
  };
}

const namesIn = (entries: readonly Entry[]): string[] => findAll(entries, "deduction").map(({ name }) => name);

const rowFor = (cells: Cells, { workDigest }: SubmissionReport): OwnRow => ({
  ...cells,
  overrules: "",
  round: "",
  work: workDigest && !isForWholeClass(cells) ? workCell(workDigest, cells.reason) : "",
});

function assertCommentFits(entry: Entry, { sources, documents = [] }: SubmissionReport): void {
  if (entry.kind !== "comment" || !entry.file || fileOf(entry, [...sources, ...documents])) return;
  throw new InputError(`The work has no such file or line: ${entry.written.item}.`);
}
