/** The class as one marker sees it: names shown or hidden, and the next unmarked student taken from their part. */
import { compareText } from "../../text/compare.ts";
import { type ClassContents, classContents } from "../../views/pages/contents.ts";
import type { Reply, Settings } from "../../views/pages/marking.ts";
import { hiddenNames, SHOWN_NAMES } from "./hidden-names.ts";
import type { MarkedClass } from "./marked-class.ts";
import { countOf, nextUnmarked, progressOf } from "./tally.ts";

type Standing = Pick<Reply, "refusal" | "problems" | "progress" | "markers" | "nextUnmarked" | "opened">;

export interface ClassView {
  /** `idOf` turns an id on the page, which may be an alias, into the report's id. `shownId` does the reverse. */
  idOf(shown: string | undefined): string | undefined;
  shownId(id: string): string;
  unmask<T>(value: T): T;
  standing(shown: string | undefined, refusal?: string): Standing;
  contents(): ClassContents;
}

/** An unreadable row has no known student, so a name in its error message cannot be masked. */
const UNSHOWN_PROBLEMS = "Show the names to see which they are.";

export function classViews(marked: MarkedClass): (settings: Settings) => ClassView {
  const hidden = hiddenNames(marked.all.map(({ result }) => result));
  // Sorted by alias, so that the order does not give the names away.
  const shuffled = marked.all
    .map(({ result, index }) => ({ index, alias: hidden.aliasOf(result.id) }))
    .sort((a, b) => compareText(a.alias, b.alias));
  return (settings) => {
    const names = settings.hidesNames ? hidden : SHOWN_NAMES;
    const idOf = (shown: string | undefined): string | undefined => shown && names.idOf(shown);
    return {
      idOf,
      shownId: names.aliasOf,
      unmask: names.unmask,
      standing(shown, refusal) {
        const id = idOf(shown);
        const opened = id === undefined ? undefined : marked.open(id);
        const order = settings.hidesNames ? shuffled.flatMap(({ index }) => marked.all[index] ?? []) : marked.all;
        const next = nextUnmarked(order, id, settings)?.result.id;
        const problems = marked.problems();
        return {
          refusal: opened ? names.mask(refusal, opened.work) : refusal,
          problems: settings.hidesNames && problems.length > 0 ? [UNSHOWN_PROBLEMS] : problems,
          progress: progressOf(marked.all, settings.parts),
          markers: [...countOf(marked.all, "markers")],
          nextUnmarked: next && names.aliasOf(next),
          opened: opened && {
            ...names.mask({ ...opened, work: undefined }, opened.work),
            work: names.work(opened.work),
          },
        };
      },
      contents: () => classContents(names.report(marked.report())),
    };
  };
}
