import type { Group, Item } from "../assignment/assignment.ts";
import type { Fault } from "../assignment/plugin/types.ts";
import { smaller } from "./case-result.ts";
import { exampleOf, toExample } from "./example.ts";
import type { Failure } from "./report/marking.ts";
import type { Tally } from "./tally.ts";

const ONLY_HIDDEN = "The public cases pass, but hidden ones of the same kind do not.";
const ALL_HIDDEN = "All the cases for this are hidden, and not all of them pass.";
const PUBLIC_FIRST = "Fix the public failures first: the cause may be the same.";
const HIDDEN_TOO = `Some hidden cases of this kind fail. ${PUBLIC_FIRST}`;
export const NOT_SHOWN = "These marks come once the work that they build on is right.";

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
    const advice = open.wrongs.length > 0 ? ` ${PUBLIC_FIRST}` : "";
    const hiddenNote = `Hidden tests that fail: ${hidden.wrongs.length} of ${hidden.right + hidden.wrongs.length}.${advice}`;
    return [
      ...open.wrongs.map(({ title = "", explain }) => ({ ...failure, title, example: toExample(explain()) })),
      ...hidden.wrongs.map((wrong) => ({ ...failure, note: hiddenNote, hiddenExample: exampleOf(wrong) })),
    ];
  }
  if (open.wrongs.length > 0) return [{ ...failure, example: exampleOf(open.wrongs.reduce(smaller)) }];
  if (hidden.wrongs.length === 0) return [{ ...failure, note: NOT_SHOWN }];
  const passing = open.right > 0 ? ONLY_HIDDEN : ALL_HIDDEN;
  return [{ ...failure, note: failsInPublic ? HIDDEN_TOO : passing, hiddenExample: hiddenExample() }];
}

/** Unit tests may fail because a class is missing, and never say that its file does not compile. That comes first. */
export function withBuildFaults(failures: readonly Failure[], unbuilt: readonly Fault[]): Failure[] {
  const [first] = failures;
  const unreported = unbuilt.find(
    ({ place, message }) => place && !failures.some(({ example }) => example?.fault?.message === message),
  );
  if (!first || !unreported?.place) return [...failures];
  const example = { where: unreported.place.file, summary: "It does not compile.", fault: unreported };
  return [{ item: first.item, group: first.group, title: `Compiling ${unreported.place.file}`, example }, ...failures];
}

/** Code that never ends uses up an efficiency case's steps too, and that is no second problem. */
export function withRunaways(failures: readonly Failure[]): Failure[] {
  const endless = failures.filter(({ example }) => example?.fault?.kind === "endless" && !example.test);
  const runaway = endless.find(({ example }) => example?.fault?.place)?.example;
  return failures.map((one) =>
    runaway && endless.includes(one) && !one.example?.fault?.place ? { ...one, example: runaway } : one,
  );
}
