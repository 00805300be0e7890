import type { VNode } from "preact";
import type { Settings } from "../../marking.ts";
import { Bar, Section, Sentences } from "../parts.tsx";
import { Act, Key, useMarking } from "./controls.tsx";

const MOST_PARTS = 30;

export function MarkingBar(): VNode {
  const { state } = useMarking();
  const { reply, settings, status, failure, outage, form } = state;
  const { marked = 0, of = 0 } = reply.progress[settings.part - 1] ?? {};
  const trouble = failure ?? outage;
  return (
    <>
      <section class="marking-bar" aria-label="Marker">
        <b>{reply.marker}</b>
        {reply.manual.length > 0 && (
          <>
            <span>
              {marked} of {of} marked{settings.parts > 1 && ` in part ${settings.part}`}
            </span>
            <Key name="n">Next unmarked</Key>
          </>
        )}
        <Key name="u">Undo</Key>
        <span class="note" role="status">
          {status}
        </span>
        {trouble && !form && (
          <p class="trouble" role="alert">
            {trouble}
          </p>
        )}
      </section>
      {reply.problems.length > 0 && (
        <Section
          title="Decisions that cannot be read"
          note="They are ignored here, and grade and export will not run until they are fixed."
          tone="alert"
        >
          <Sentences of={reply.problems} />
        </Section>
      )}
    </>
  );
}

/** Shown with the whole class. */
export function Sharing(): VNode {
  const { store, state } = useMarking();
  const { settings, reply } = state;
  const choose = (changes: Partial<Settings>): unknown => store.inTurn(() => store.choose(changes));
  const upTo = (most: number): VNode[] =>
    Array.from({ length: most }, (_, i) => (
      <option key={i} value={i + 1}>
        {i + 1}
      </option>
    ));
  const hasItems = reply.manual.length > 0;
  return (
    <Section title="Marking">
      <div class="buttons">
        {hasItems && (
          <>
            <label>
              Split the class in{" "}
              <select
                value={settings.parts}
                onChange={({ currentTarget: { value } }) =>
                  choose({ parts: Number(value), part: Math.min(settings.part, Number(value)) })
                }
              >
                {upTo(MOST_PARTS)}
              </select>
            </label>
            <label>
              My part{" "}
              <select
                value={settings.part}
                onChange={({ currentTarget: { value } }) => choose({ part: Number(value) })}
              >
                {upTo(settings.parts)}
              </select>
            </label>
          </>
        )}
        <Act
          command={() => store.choose({ hidesNames: !store.state.settings.hidesNames })}
          isPressed={settings.hidesNames}
        >
          Hide names
        </Act>
        <Act command={store.write}>Write grades and feedback</Act>
      </div>
      {hasItems && (
        <ul class="rows">
          {reply.progress.map(({ marked, of }, i) => (
            <li key={i} class="share">
              <span>{reply.progress.length > 1 ? `Part ${i + 1}` : "The class"}</span>
              <Bar share={of ? marked / of : 1} />
              <span class="number">
                {marked} of {of}
              </span>
            </li>
          ))}
        </ul>
      )}
      {reply.markers.length > 0 && (
        <p class="note">
          Students marked: {reply.markers.map(([name, students]) => `${name} ${students}`).join(", ")}.
        </p>
      )}
    </Section>
  );
}
