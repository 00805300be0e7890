/** Answers the page: saves what a marker decides, and says how things stand. */
import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { GraderError, InputError } from "../../errors.ts";
import { compareText } from "../../text/compare.ts";
import { classContents } from "../../views/pages/contents.ts";
import type { Reply, Request, Viewpoint } from "../../views/pages/marking.ts";
import { withLock } from "../results/lock.ts";
import { digestOf, REPORT } from "../results/names.ts";
import { upToDate } from "../results/up-to-date.ts";
import { type HiddenNames, hiddenNames } from "./hidden-names.ts";
import { loadClass, type MarkedClass } from "./marked-class.ts";
import { stampAt } from "./marker-file.ts";
import { countOf, nextUnmarked, progressOf } from "./tally.ts";

type Answer = (request: Request) => Promise<Reply>;

interface Loaded {
  /** Of report.json. */
  stamp: string;
  marked: MarkedClass;
  names: HiddenNames;
  /** Places in the report, in an order that says nothing of the names. */
  shuffled: number[];
}

/** Call the result with one request at a time. */
export async function answering(assignment: Assignment, results: string, marker: string): Promise<Answer> {
  const load = async (): Promise<Loaded> => {
    const stamp = stampAt(join(results, REPORT));
    const marked = await loadClass(assignment, results, marker);
    const names = hiddenNames(marked.all.map(({ result }) => result));
    const aliases = marked.all.map(({ result, index }) => ({ index, alias: names.aliasOf(result.id) }));
    return {
      stamp,
      marked,
      names,
      shuffled: aliases.sort((a, b) => compareText(a.alias, b.alias)).map(({ index }) => index),
    };
  };
  let loaded = await load();
  let revision = 1;

  async function refresh(): Promise<void> {
    const isRegraded = loaded.stamp !== stampAt(join(results, REPORT));
    if (isRegraded) loaded = await load();
    if (isRegraded || loaded.marked.refresh()) revision++;
  }

  async function act({ viewpoint, action }: Request): Promise<Pick<Reply, "undo">> {
    if (action?.kind === "write") await upToDate(assignment, results);
    if (!action || action.kind === "write") return refresh().then(() => ({}));
    // The same marker may have a second server running.
    const lock = `lock-${digestOf(marker).slice(0, 16)}`;
    return withLock(
      results,
      async () => {
        await refresh();
        const { marked, names } = loaded;
        const id = idIn(viewpoint, names) ?? "";
        const undo = marked.save(id, viewpoint.hidesNames ? names.unmask(action) : action);
        revision++;
        return { undo };
      },
      lock,
    );
  }

  return async (request) => {
    const outcome = await act(request).catch((error: unknown): Pick<Reply, "refusal"> => {
      if (error instanceof InputError || error instanceof GraderError) return { refusal: error.message };
      throw error;
    });
    const wantsClass = ![undefined, revision].includes(request.viewpoint.classSince);
    return {
      ...outcome,
      marker,
      revision,
      manual: assignment.manual,
      ...standingOf(loaded, request.viewpoint, wantsClass),
    };
  };
}

const idIn = ({ student, hidesNames }: Viewpoint, names: HiddenNames): string | undefined =>
  student !== undefined && hidesNames ? names.idOf(student) : student;

function standingOf(
  { marked, names, shuffled }: Loaded,
  viewpoint: Viewpoint,
  wantsClass: boolean,
): Omit<Reply, "marker" | "revision" | "manual"> {
  const { hidesNames } = viewpoint;
  const id = idIn(viewpoint, names);
  const opened = id === undefined ? undefined : marked.open(id);
  const order = hidesNames ? shuffled.flatMap((index) => marked.all[index] ?? []) : marked.all;
  const next = nextUnmarked(order, { ...viewpoint, student: id })?.result.id;
  return {
    deductions: marked.deductions(),
    problems: marked.problems(),
    progress: progressOf(marked.all, viewpoint.parts),
    markers: [...countOf(marked.all, "markers")],
    nextUnmarked: next !== undefined && hidesNames ? names.aliasOf(next) : next,
    opened:
      opened && hidesNames
        ? { ...names.mask({ ...opened, work: undefined }, opened.work), work: names.work(opened.work) }
        : opened,
    contents: wantsClass ? classContents(hidesNames ? names.report(marked.report()) : marked.report()) : undefined,
  };
}
