/** Keys may come faster than the server answers. They are queued, so that none is lost or goes to the wrong place. */
import { commandFor, opensForm } from "./commands.ts";
import type { Store } from "./store.ts";

const EDITING = ["Tab", "Enter", "Backspace", "Escape"];

export function listenForKeys(store: Store): void {
  /** The keys typed for a form that has not opened yet. */
  let typedAhead: string[] | undefined;

  async function obey(key: string): Promise<void> {
    if (typedAhead) return void typedAhead.push(key);
    const form = document.querySelector<HTMLFormElement>("dialog[open] form");
    if (form) return typeInto(form, key);
    const name = key.toLowerCase();
    const command = commandFor(name);
    if (!command) return;
    const done = store.inTurn(() => command(store));
    if (!opensForm(name)) return;
    const keys: string[] = [];
    typedAhead = keys;
    await done;
    await new Promise((drawn) => setTimeout(drawn));
    typedAhead = undefined;
    if (store.state.form) for (const one of keys) void obey(one);
  }

  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    if (altKey || ctrlKey || metaKey) return;
    // A focused <select> keeps its keys, except "n", which markers press right after choosing their part.
    const isTyping = target instanceof Element && target.matches(key === "n" ? "input" : "input, select");
    const isOurs = typedAhead
      ? key.length === 1 || EDITING.includes(key)
      : !repeat && !isTyping && !store.state.form && commandFor(key.toLowerCase());
    if (!isOurs) return;
    event.preventDefault();
    if (target instanceof HTMLSelectElement && !typedAhead) target.blur();
    void obey(key);
  });
}

/** Replays a queued key in a form, as the browser would have handled it. */
function typeInto(form: HTMLFormElement, key: string): void {
  const inputs = [...form.querySelectorAll("input")];
  const input = inputs.find((one) => one === document.activeElement);
  const [start, end] = [input?.selectionStart ?? 0, input?.selectionEnd ?? 0];
  if (key === "Enter") form.requestSubmit();
  else if (key === "Escape") form.querySelector<HTMLButtonElement>("[type=button]")?.click();
  else if (key === "Backspace") input?.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if (key !== "Tab") input?.setRangeText(key, start, end, "end");
  else {
    const next = input && inputs[inputs.indexOf(input) + 1];
    (next ?? form.querySelector("button"))?.focus();
    next?.select();
  }
}
