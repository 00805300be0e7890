import type { CaseFile } from "gradehound";
import { type Asking, asks, type Item, isNumber } from "./calls.ts";
import { readGolden } from "./golden.ts";
import type { Reported, Request } from "./requests.ts";
import type { Rule } from "./rules.ts";

const LARGE = 100;

/** One call of range() or entries(), or one sweep. */
export interface Question {
  call: Asking;
  k: number;
  /** What had gone into this tree by then, in order. */
  inserted: readonly Item[];
  expected: readonly Reported[];
  /** The tree as it stands by then, where the case goes on to list it. */
  tree(): readonly Reported[];
  /** The keys that belonged in the case's earlier answers. */
  seenBefore: ReadonlySet<string>;
  /** The extra rules that this tree tests. A single small tree with two axes and no ties has none. */
  traits: readonly Rule[];
  /** Some key may lie below a child of the root. */
  isDeep: boolean;
}

export function questionsOf(requests: readonly Request[], golden: CaseFile): Question[] {
  const calls = requests.map((request) => request.call);
  const answers = readGolden(golden, calls.filter(asks));
  // A key never moves, so a tree's last listing also gives every earlier state.
  const listings = new Map(
    calls.filter(asks).flatMap(({ kind, tree }, i) => (kind === "entries" ? [[tree, answers[i] ?? []]] : [])),
  );
  const depths = new Map(
    [...listings].flatMap(([tree, listing]) => listing.map(({ key, depth }) => [`${tree} ${key}`, Number(depth)])),
  );
  const trees = new Map<string, { k: number; inserted: Item[] }>();
  const seen = new Set<string>();
  const questions: Question[] = [];
  for (const call of calls) {
    if (call.kind === "new") trees.set(call.tree, { k: call.k, inserted: [] });
    const { k, inserted } = trees.get(call.tree) ?? call.line.reject("there is no such tree.");
    if (call.kind === "insert") inserted.push(...call.items);
    if (!asks(call)) continue;
    const expected = answers[questions.length] ?? [];
    const traits = call.kind === "sweep" ? [] : traitsOf(call, k, inserted, [...trees.values()]);
    const isDeep = inserted.some(({ key }) => (depths.get(`${call.tree} ${key}`) ?? Infinity) > 1);
    const [soFar, listing = []] = [[...inserted], listings.get(call.tree)];
    const tree = (): Reported[] => listing.filter(({ key }) => soFar.some((item) => item.key.join() === key));
    questions.push({ call, k, inserted: soFar, expected, tree, seenBefore: new Set(seen), traits, isDeep });
    for (const entry of expected) seen.add(entry.key);
  }
  return questions;
}

function traitsOf(call: Asking, k: number, inserted: readonly Item[], trees: readonly { k: number }[]): Rule[] {
  const distinct = (part: (item: Item) => unknown): number => new Set(inserted.map(part)).size;
  const keys = distinct((item) => item.key.join());
  // Whether a tie falls on a split depends on the tree, which the judge does not build. Any shared coordinate counts.
  const ties = inserted[0]?.key.some((_, axis) => distinct((item) => item.key[axis]) < keys) ?? false;
  const traits: [Rule, boolean][] = [
    ["labels", distinct((item) => item.id) < inserted.length || inserted.some((item) => !isNumber(item.value))],
    ["ties", ties],
    ["tied-search", ties && call.kind === "range"],
    ["repeats", keys < inserted.length],
    ["many-axes", k !== 2],
    ["one-axis", k === 1],
    ["separate", trees.length > 1],
    ["separate-k", trees.some((tree) => tree.k !== k)],
    ["large", keys > LARGE],
  ];
  return traits.filter(([, present]) => present).map(([rule]) => rule);
}
