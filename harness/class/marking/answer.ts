/** Handles the marking page's requests: saves a marker's decisions, and replies with the current state. */
import { join } from "node:path";
import { difference, isEqual, omit } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { GraderError, InputError } from "../../errors.ts";
import type { Cells, Deduction, Reply, Request, Settings } from "../../views/pages/marking.ts";
import { withLock } from "../results/lock.ts";
import { REPORT } from "../results/names.ts";
import { upToDate } from "../results/up-to-date.ts";
import { type ClassView, classViews } from "./class-view.ts";
import { loadClass, type MarkedClass } from "./marked-class.ts";
import { keptState, markerId, withKeysFor } from "./marker-state.ts";
import { stampAt } from "./replace-file.ts";
import { Outdated, shownStates } from "./seen.ts";

type Answer = (request: Request) => Promise<Reply>;

type Outcome = Pick<Reply, "refusal" | "seen" | "undone"> & { isOutdated?: boolean };

interface Loaded {
  /** Changes when report.json does. */
  stamp: string;
  marked: MarkedClass;
  viewWith(settings: Settings): ClassView;
}

const MOST_STEPS = 200;

/** The returned function must be given one request at a time. */
export async function answering(assignment: Assignment, results: string, marker: string): Promise<Answer> {
  const [kept, states] = [keptState(results, marker), shownStates()];
  const load = async (): Promise<Loaded> => {
    const stamp = stampAt(join(results, REPORT));
    const marked = await loadClass(assignment, results, marker, states);
    return { stamp, marked, viewWith: classViews(marked) };
  };
  let loaded = await load();
  let revision = 1;

  async function refresh(): Promise<void> {
    const isRegraded = loaded.stamp !== stampAt(join(results, REPORT));
    if (isRegraded) loaded = await load();
    if (isRegraded || loaded.marked.refresh()) revision++;
  }

  /** Takes a lock, since the same marker may have a second server running. */
  const saving = (save: () => Outcome): Promise<Outcome> =>
    withLock(
      results,
      async () => {
        await refresh();
        const names = (): string[] => loaded.marked.deductions().map(({ name }) => name);
        const before = names();
        const outcome = save();
        // A number key is reused only by the marker who removed its deduction. Others might still press it from habit.
        const gone = difference(before, names());
        if (gone.length > 0) kept.change({ keys: omit(kept.now().keys, gone) });
        revision++;
        return outcome;
      },
      `lock-${markerId(marker)}`,
    );

  function decide(view: ClassView, student: string | undefined, rows: Cells[], stamp: string): Outcome {
    const { step, seen } = loaded.marked.decide(view.idOf(student) ?? "", view.unmask(rows), stamp);
    kept.change({ steps: [...kept.now().steps, step].slice(-MOST_STEPS) });
    return { seen };
  }

  function undo(view: ClassView, stamp: string): Outcome {
    const { steps } = kept.now();
    const step = steps.at(-1);
    if (!step) return {};
    try {
      const { item, seen } = loaded.marked.undo(step, stamp);
      kept.change({ steps: steps.slice(0, -1) });
      return { seen, undone: { student: view.shownId(step.student), item } };
    } catch (error) {
      // A step that can never be undone would block those before it.
      if (error instanceof Outdated) kept.change({ steps: steps.slice(0, -1) });
      throw error;
    }
  }

  async function act({ viewpoint, action }: Request, settings: Settings): Promise<Outcome> {
    const view = (): ClassView => loaded.viewWith(settings);
    if (action?.kind === "decide") return saving(() => decide(view(), viewpoint.student, action.rows, action.seen));
    if (action?.kind === "undo") return saving(() => undo(view(), action.seen));
    if (action?.kind === "choose") kept.change({ settings });
    if (action?.kind === "write") await upToDate(assignment, results);
    await refresh();
    return {};
  }

  function keyedDeductions(): Deduction[] {
    const deductions = loaded.marked.deductions();
    const keys = withKeysFor(deductions, kept.now().keys);
    if (!isEqual(keys, kept.now().keys)) kept.change({ keys });
    return deductions.map((one) => ({ ...one, key: keys[one.name] ?? 0 })).sort((a, b) => a.key - b.key);
  }

  return async (request) => {
    const { student, classSince, ...chosen } = request.viewpoint;
    const settings = { ...kept.now().settings, ...chosen };
    const { isOutdated, ...outcome } = await act(request, settings).catch((error: unknown): Outcome => {
      if (!(error instanceof InputError || error instanceof GraderError)) throw error;
      return { refusal: error.message, isOutdated: error instanceof Outdated };
    });
    const view = loaded.viewWith(settings);
    const standing = view.standing(student, outcome.refusal);
    return {
      ...outcome,
      // The refusal describes what changed, so the marker now counts as having seen it.
      ...(isOutdated && { seen: standing.opened?.stamp }),
      marker,
      settings,
      revision,
      manual: assignment.manual,
      deductions: keyedDeductions(),
      namesTaken: loaded.marked.namesTaken(),
      ...standing,
      contents: [undefined, revision].includes(classSince) ? undefined : view.contents(),
    };
  };
}
