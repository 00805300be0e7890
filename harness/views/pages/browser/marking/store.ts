/** The page's state. Whatever a marker does waits for what they did before, so quick keys never reach the wrong student. */
import { isEqual } from "es-toolkit";
import { messageOf } from "../../../../errors.ts";
import type { SubmissionReport } from "../../../../grading/report.ts";
import type { ClassContents } from "../../contents.ts";
import type { Action, Cells, Edit, Reply, Viewpoint } from "../../marking.ts";
import { linkTo, routeOf } from "../class/route.ts";
import { type Form, row } from "./forms.ts";
import { ask } from "./server.ts";

export type Settings = Pick<Viewpoint, "hidesNames" | "part" | "parts">;

interface Step {
  student: string;
  edit: Edit;
}

export interface State {
  settings: Settings;
  reply: Reply;
  /** It stays as it is while a student is open, and so does the list that they came from. */
  contents: ClassContents;
  /** The two of a similar pair. */
  compared: SubmissionReport[];
  /** The index of the item that the number keys are for. */
  item: number;
  form?: Form;
  /** What can be undone, the latest last. */
  steps: Step[];
  status: string;
  /** Why the last save failed. It stays until one succeeds. */
  failure?: string;
  /** Why the last request that saved nothing failed. */
  outage?: string;
}

export interface Store {
  state: State;
  onChange(): void;
  change(changes: Partial<State>): void;
  /** Runs a task after those before it, unless one of them failed. Tells whether it succeeded. */
  inTurn(task: () => unknown): Promise<boolean>;
  /** These are for tasks to call. */
  decide(rows: Cells[]): Promise<void>;
  undo(): Promise<void>;
  write(): Promise<void>;
  go(student?: string): Promise<void>;
  followAddress(): Promise<void>;
  choose(settings: Partial<Settings>): Promise<void>;
}

const LOOK_EVERY_MS = 2000;
const MOST_STEPS = 200;

const kept = <T>(storage: Storage, key: string, otherwise: T): T =>
  JSON.parse(storage.getItem(key) ?? "null") ?? otherwise;

/** With names hidden a student goes by another id, so each way has its own steps. */
const stepsKey = ({ hidesNames }: Settings): string => (hidesNames ? "steps without names" : "steps");

export async function openStore(): Promise<Store> {
  const settings = kept<Settings>(localStorage, "settings", { hidesNames: false, part: 1, parts: 1 });
  const first = await ask({ viewpoint: { ...settings, classSince: 0 } });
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
      // The current item and an open form belong to one student.
      ...(student !== openId() && { item: Math.max(0, unmarked), form: undefined }),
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
      store.change({ failure: `Not saved. ${messageOf(error)}`, status: "" });
      throw error;
    }
  }

  function setSteps(steps: Step[], status: string): void {
    sessionStorage.setItem(stepsKey(store.state.settings), JSON.stringify(steps));
    store.change({ steps, status });
  }

  function queued<T>(task: () => Promise<T>): Promise<T> {
    waiting++;
    const done = last.then(task).finally(() => waiting--);
    last = done;
    return done;
  }

  const store: Store = {
    state: {
      settings,
      reply: first,
      contents: first.contents,
      compared: [],
      item: 0,
      steps: kept(sessionStorage, stepsKey(settings), []),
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
    async decide(rows) {
      const { opened } = store.state.reply;
      if (!opened) return;
      const student = opened.work.id;
      const { undo, opened: after } = await save(student, { kind: "decide", rows, seen: opened.stamp });
      if (undo) setSteps([...store.state.steps, { student, edit: undo }].slice(-MOST_STEPS), "Saved.");
      // The stored report may have another version than the one that the marker has before them.
      if (after?.toConfirm && !opened.toConfirm && after.work.workDigest === opened.work.workDigest) {
        await load(student, { kind: "decide", rows: [row("confirm", { value: after.toConfirm })], seen: after.stamp });
      }
    },
    async undo() {
      const { steps } = store.state;
      const step = steps.at(-1);
      if (!step) return store.change({ status: "There is nothing to undo." });
      await store.go(step.student);
      const rest = steps.slice(0, -1);
      await save(step.student, { kind: "undo", edit: step.edit }).catch((error: unknown) => {
        // A step that is refused would block those before it.
        if (store.state.reply.refusal) setSteps(rest, "");
        throw error;
      });
      setSteps(rest, "Undone.");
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
      const route = routeOf(location.hash);
      const two = [route.pair, route.with].filter((id) => id !== undefined);
      const replies = await Promise.all(two.map((student) => ask({ viewpoint: { ...store.state.settings, student } })));
      store.change({ compared: replies.flatMap(({ opened }) => opened?.work ?? []) });
      if (route.student === undefined || route.student !== openId()) await load(route.student);
    },
    async choose(changes) {
      const before = store.state.settings;
      const chosen = { ...before, ...changes };
      localStorage.setItem("settings", JSON.stringify(chosen));
      store.change({ settings: chosen, steps: kept(sessionStorage, stepsKey(chosen), []) });
      if (chosen.hidesNames === before.hidesNames) return void (await load(openId()));
      classRevision = 0;
      await load(undefined);
      location.hash = "#class";
    },
  };

  await store.followAddress();
  setInterval(() => {
    if (waiting > 0 || document.hidden) return;
    void queued(() => load(openId()).catch((error: unknown) => store.change({ outage: messageOf(error) })));
  }, LOOK_EVERY_MS);
  // A key that is still on its way would be lost.
  addEventListener("beforeunload", (event) => store.state.status === "Saving…" && event.preventDefault());
  return store;
}
