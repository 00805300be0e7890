/** What a marker can do, by key or by button. Commands are queued, and each reads the state only when it runs. */
import type { ManualItem } from "../../../../assignment/assignment.ts";
import { type Deduction, NONE, type Opened } from "../../marking.ts";
import { accept, adjust, comment, extend, type Form, giveMark, newDeduction, release, row } from "./forms.ts";
import type { State, Store } from "./store.ts";

export type Command = (store: Store) => unknown;

export const deductionsOf = ({ reply }: State, item: ManualItem): Deduction[] =>
  reply.deductions.filter((deduction) => deduction.item === item.id);

/** Work that never ran, or that has a final mark, has no items to mark. */
export const isMarkable = (opened: Opened | undefined): boolean => opened?.work.byHand !== undefined;

const currentItem = ({ reply, item }: State): ManualItem | undefined =>
  isMarkable(reply.opened) ? reply.manual[item] : undefined;

const step =
  (by: number): Command =>
  ({ state: { item, reply }, change }) =>
    change({ item: Math.max(0, Math.min(reply.manual.length - 1, item + by)) });

export const asking =
  (formFor: (opened: Opened, state: State) => Form | false | undefined): Command =>
  (store) => {
    const rebuild = (): Form | undefined => {
      const { opened } = store.state.reply;
      const form = opened && formFor(opened, store.state);
      return form ? { ...form, seen: opened.stamp, rebuild } : undefined;
    };
    store.change({ form: rebuild() });
  };

export const askingAbout = (name: string, formFor: (deduction: Deduction) => Form): Command =>
  asking((_, { reply }) => reply.deductions.filter((one) => one.name === name).map(formFor)[0]);

export const toggle =
  (name: string): Command =>
  ({ state, decide }) =>
    decide([row("deduct", { item: name, value: state.reply.opened?.deducted.includes(name) ? NONE : "" })]);

export const fullMarks: Command = async (store) => {
  const item = currentItem(store.state);
  if (!item) return;
  await store.decide([row("mark", { item: item.id, value: String(item.points) })]);
  step(1)(store);
};

/** If nobody is left, shows the class, so that keys typed for the next student change nobody's marks. */
const nextUnmarked: Command = async (store) => {
  const { nextUnmarked: next, opened } = store.state.reply;
  await store.go(next);
  if (next === undefined) store.change({ status: `Nobody${opened ? " else" : ""} in your part is unmarked.` });
};

const byNumber =
  (number: number): Command =>
  (store) => {
    const item = currentItem(store.state);
    const deduction = item && deductionsOf(store.state, item).find(({ key }) => key === number);
    if (deduction) return toggle(deduction.name)(store);
    return store.change({ status: item ? `${item.title} has no deduction on the key ${number}.` : "" });
  };

const FORMS = {
  d: asking((_, state) => {
    const item = currentItem(state);
    return item && newDeduction(item, state.reply.namesTaken);
  }),
  m: asking(({ work }, state) => giveMark(work, currentItem(state))),
  f: asking(({ work }) => giveMark(work)),
  c: asking(({ work }) => comment(work)),
  t: asking(({ rows }) => adjust(rows)),
  r: asking(({ canRelease }) => canRelease && release()),
  e: asking(({ hasDueDate }) => hasDueDate && extend()),
  a: asking(({ work }) => work.nearMiss && accept(work, work.nearMiss)),
};

export const KEYS = {
  ...FORMS,
  0: fullMarks,
  j: step(1),
  k: step(-1),
  n: nextUnmarked,
  u: (store) => store.undo(),
} satisfies Record<string, Command>;

export const opensForm = (key: string): boolean => key in FORMS;

export function commandFor(key: string): Command | undefined {
  const commands: Record<string, Command> = KEYS;
  return /^[1-9]$/.test(key) ? byNumber(Number(key)) : commands[key];
}
