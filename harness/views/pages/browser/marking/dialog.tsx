import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { printable } from "../../../../text/printable.ts";
import { type Field, type Form, row } from "./forms.ts";
import type { Store } from "./store.ts";

export function Dialog({ store, form }: { store: Store; form: Form }): VNode {
  const [dialog, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const first =
      dialog.current?.querySelector<HTMLInputElement>("input[data-first]") ?? dialog.current?.querySelector("input");
    first?.focus();
    first?.select();
  }, []);

  const close = (): void => {
    dialog.current?.close();
    store.change({ form: undefined });
  };
  // The dialog closes at once, so that the next key is not typed into it. It reopens if the save fails.
  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const typedIn = ({ name }: Field): string => String(typed.get(name) ?? "").trim();
    close();
    const values = row("", Object.fromEntries(form.fields.map((field) => [field.name, typedIn(field)])));
    if (await store.inTurn(() => store.decide(form.rows?.(values) ?? [], form.seen))) return;
    const { failure, reply } = store.state;
    // After another marker's change, each field that this marker did not edit shows the new value.
    const again = reply.seen ? form.rebuild?.() : form;
    const fields = again?.fields.map((field, i) => {
      const before = form.fields[i] ?? field;
      const isOwn = before.isTyped || typedIn(field) !== (before.value ?? "");
      return isOwn ? { ...field, value: typedIn(field), isTyped: true } : field;
    });
    if (again && fields) store.change({ form: { ...again, fields, failure } });
  }

  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={close}>
      <form class="plain" onSubmit={submit}>
        <h2 id={id}>{form.title}</h2>
        {form.note && <p class="note">{form.note}</p>}
        {form.failure && (
          <p class="trouble" role="alert">
            {form.failure}
          </p>
        )}
        {form.fields.map((field) => (
          <Entry key={field.name} field={field} />
        ))}
        <div class="buttons">
          {form.rows && <button type="submit">{form.action ?? "Save"}</button>}
          <button type="button" onClick={close}>
            {form.rows ? "Cancel" : "Close"}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function Entry({ field: { name, label, value, options, isOptional, isFirst } }: { field: Field }): VNode {
  const id = useId();
  return (
    <div class="form-field">
      <label for={id}>{label}</label>
      {options ? (
        <select id={id} name={name}>
          {options.map(([option, text]) => (
            <option key={option} value={option} selected={option === value}>
              {printable(text)}
            </option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          name={name}
          defaultValue={value}
          required={!isOptional}
          autocomplete="off"
          data-first={isFirst || undefined}
        />
      )}
    </div>
  );
}
