import type { Group, Item } from "../assignment/assignment.ts";
import type { Fault } from "../assignment/plugin/types.ts";
import { groupBy } from "../text/group-by.ts";
import { exampleOf, toExample } from "./example.ts";
import { smaller, type Wrong } from "./judge/case-result.ts";
import type { Failure } from "./report.ts";
import type { Tally } from "./tally.ts";

const ONLY_HIDDEN = "The public cases pass, but hidden ones of the same kind do not.";
const ALL_HIDDEN = "All the cases for this are hidden, and not all of them pass.";
const HIDDEN_TOO = "Some hidden cases of this kind fail. Mend the public failures first: the cause may be the same.";
export const NOT_SHOWN = "These marks come once the work that they build on is right.";
const MOST_LISTED = 10;

/** What is shown for a group that lost marks: one example or, where the questions have titles, each of them. */
export function failuresIn(
  item: Item,
  group: Group,
  { public: open, hidden }: Tally,
  failsInPublic: boolean,
): Failure[] {
  const failure = { item: item.id, group: group.id, title: group.title };
  const hiddenExample = (): Failure["hiddenExample"] => exampleOf(hidden.wrongs.reduce(smaller));
  if ([open.wrongs[0], hidden.wrongs[0]].some((wrong) => wrong?.title)) {
    const hiddenNote = `Hidden tests that fail: ${hidden.wrongs.length} of ${hidden.right + hidden.wrongs.length}.`;
    return [
      ...oneByOne(failure, open.wrongs),
      ...(hidden.wrongs.length > 0 ? [{ ...failure, note: hiddenNote, hiddenExample: hiddenExample() }] : []),
    ];
  }
  if (open.wrongs.length > 0) return [{ ...failure, example: exampleOf(open.wrongs.reduce(smaller)) }];
  if (hidden.wrongs.length === 0) return [{ ...failure, note: NOT_SHOWN }];
  const passing = open.right > 0 ? ONLY_HIDDEN : ALL_HIDDEN;
  return [{ ...failure, note: failsInPublic ? HIDDEN_TOO : passing, hiddenExample: hiddenExample() }];
}

/** Unit tests may fail for want of a class and never say that its file does not compile. That comes first. */
export function withBuildFaults(failures: readonly Failure[], unbuilt: readonly Fault[]): Failure[] {
  const [first] = failures;
  const untold = unbuilt.find(
    ({ place, message }) => place && !failures.some(({ example }) => example?.fault?.message === message),
  );
  if (!first || !untold?.place) return [...failures];
  const example = { where: untold.place.file, summary: "It does not compile.", fault: untold };
  return [{ item: first.item, group: first.group, title: `Compiling ${untold.place.file}`, example }, ...failures];
}

/** Those that stop at the same fault are told once. */
function oneByOne(failure: Failure, wrongs: readonly Wrong[]): Failure[] {
  const told = wrongs.map(({ title = "", explain }, i) => ({ title, evidence: explain(), i }));
  const causes = [...groupBy(told, ({ evidence, i }) => JSON.stringify(evidence.fault ?? i)).values()];
  const listed = causes.slice(0, MOST_LISTED).map(([{ title, evidence }, ...others]): Failure => {
    const alike = others.length > 0 ? ` Other tests that stop in the same way: ${others.length}.` : "";
    return { ...failure, title, example: toExample({ ...evidence, summary: evidence.summary + alike }) };
  });
  const rest = causes.slice(MOST_LISTED).flat().length;
  return rest > 0 ? [...listed, { ...failure, note: `Other public tests that fail: ${rest}.` }] : listed;
}
