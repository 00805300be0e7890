/** The page's state. A marker's actions run one at a time, so that fast keys never reach the wrong student. */
import { isEqual } from "es-toolkit";
import { messageOf } from "../../../../errors.ts";
import type { SubmissionReport } from "../../../../grading/report/report.ts";
import type { ClassContents } from "../../contents.ts";
import type { Action, Cells, Reply, Settings } from "../../marking.ts";
import { linkTo, routeOf } from "../class/route.ts";
import type { Form } from "./forms.ts";
import { ask } from "./server.ts";

export interface State {
  settings: Settings;
  reply: Reply;
  /** Not refreshed while a student is open, so that the list they were opened from stays the same. */
  contents: ClassContents;
  /** The two submissions of a similar pair. */
  compared: SubmissionReport[];
  /** The index of the item that the number keys are for. */
  item: number;
  form?: Form;
  /** The open student's stamp as the marker last saw them. Polling does not update it: a redraw may go unnoticed. */
  seen: string;
  status: string;
  /** Why the last save failed. It stays until one succeeds. */
  failure?: string;
  /** Why the last request other than a save failed. */
  outage?: string;
}

export interface Store {
  state: State;
  onChange(): void;
  change(changes: Partial<State>): void;
  /** Runs a task after those before it, unless one of them failed. Resolves to whether it succeeded. */
  inTurn(task: () => unknown): Promise<boolean>;
  /** Call the rest only from a task. A form, or a row's button, passes as `seen` the stamp that it was drawn from. */
  decide(rows: Cells[], seen?: string): Promise<void>;
  undo(): Promise<void>;
  write(): Promise<void>;
  go(student?: string): Promise<void>;
  followAddress(): Promise<void>;
  choose(settings: Partial<Settings>): Promise<void>;
}

const LOOK_EVERY_MS = 2000;

export async function openStore(): Promise<Store> {
  const first = await ask({ viewpoint: { classSince: 0 } });
  if (!first.contents) throw new Error("The server sent no class.");
  let classRevision = first.revision;
  let [last, waiting, failures]: [Promise<unknown>, number, number] = [Promise.resolve(), 0, 0];

  const openId = (): string | undefined => store.state.reply.opened?.work.id;

  async function load(student: string | undefined, action?: Action): Promise<Reply> {
    const { settings, contents, reply: before } = store.state;
    const isListed = contents.submissions.some(({ id }) => id === student);
    const reply = await ask({
      viewpoint: { ...settings, student, classSince: isListed ? undefined : classRevision },
      action,
    });
    if (reply.contents) classRevision = reply.revision;
    const unmarked = reply.manual.findIndex(({ id }) =>
      reply.opened?.work.byHand?.some((mark) => mark.id === id && mark.score === null),
    );
    store.change({
      reply: isEqual(reply, before) ? before : reply,
      contents: reply.contents ?? contents,
      ...(reply.seen && { seen: reply.seen }),
      // The current item and an open form belong to one student.
      ...(student !== openId() && { item: Math.max(0, unmarked), form: undefined, seen: reply.opened?.stamp ?? "" }),
      outage: undefined,
    });
    if (reply.refusal) throw new Error(reply.refusal);
    return reply;
  }

  async function save(student: string | undefined, action: Action): Promise<Reply> {
    store.change({ status: "Saving…" });
    try {
      const reply = await load(student, action);
      store.change({ failure: undefined });
      return reply;
    } catch (error) {
      const failure = `Not saved. ${messageOf(error)}`;
      // A marker who keeps typing would miss the refusal unless a dialog stops them.
      const notice = store.state.reply.refusal && { form: { title: "Nothing was changed", failure, fields: [] } };
      store.change({ failure, status: "", ...notice });
      throw error;
    }
  }

  function queued<T>(task: () => Promise<T>): Promise<T> {
    waiting++;
    const done = last.then(task).finally(() => waiting--);
    last = done;
    return done;
  }

  const store: Store = {
    state: {
      settings: first.settings,
      reply: first,
      contents: first.contents,
      compared: [],
      item: 0,
      seen: "",
      status: "",
    },
    onChange: () => {},
    change(changes) {
      store.state = { ...store.state, ...changes };
      store.onChange();
    },
    inTurn(task) {
      const failuresBefore = failures;
      return queued(async () => {
        if (failures !== failuresBefore) return false;
        try {
          await task();
          return true;
        } catch (error) {
          failures++;
          if (!store.state.failure) store.change({ outage: messageOf(error) });
          return false;
        }
      });
    },
    async decide(rows, seen = store.state.seen) {
      const student = openId();
      if (student === undefined) return;
      await save(student, { kind: "decide", rows, seen });
      store.change({ status: "Saved." });
    },
    async undo() {
      const { undone, manual } = await save(openId(), { kind: "undo", seen: store.state.seen });
      if (!undone) return store.change({ status: "There is nothing to undo." });
      await store.go(undone.student);
      const item = manual.findIndex(({ id }) => id === undone.item);
      // The marker will correct this item next, so it becomes the current one.
      store.change({ status: "Undone.", ...(item >= 0 && { item }) });
    },
    async write() {
      await save(openId(), { kind: "write" });
      store.change({ status: "The grades and the feedback are written." });
    },
    async go(student) {
      if (student !== undefined && student === openId()) return;
      await load(student);
      const { search, group, column, isDescending } = routeOf(location.hash);
      location.hash = linkTo({ student, search, group, column, isDescending });
    },
    async followAddress() {
      forgetNamesInAddress(store.state.settings);
      const route = routeOf(location.hash);
      const two = [route.pair, route.with].filter((id) => id !== undefined);
      const replies = await Promise.all(two.map((student) => ask({ viewpoint: { ...store.state.settings, student } })));
      store.change({ compared: replies.flatMap(({ opened }) => opened?.work ?? []) });
      if (route.student === undefined || route.student !== openId()) await load(route.student);
    },
    async choose(changes) {
      const before = store.state.settings;
      const chosen = { ...before, ...changes };
      store.change({ settings: chosen });
      if (chosen.hidesNames === before.hidesNames) return void (await load(openId(), { kind: "choose" }));
      classRevision = 0;
      await load(undefined, { kind: "choose" });
      history.replaceState(null, "", "#class");
      dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
    },
  };

  await store.followAddress();
  setInterval(() => {
    if (waiting > 0 || document.hidden) return;
    void queued(() => load(openId()).catch((error: unknown) => store.change({ outage: messageOf(error) })));
  }, LOOK_EVERY_MS);
  // Leaving now would lose a save that is still in progress.
  addEventListener("beforeunload", (event) => store.state.status === "Saving…" && event.preventDefault());
  return store;
}

/** A URL that was visited with names shown may contain a name, so Back leads to the overview instead. */
function forgetNamesInAddress({ hidesNames }: Settings): void {
  if (hidesNames && history.state?.showsNames) history.replaceState(null, "", "#class");
  else history.replaceState({ showsNames: !hidesNames }, "");
}
