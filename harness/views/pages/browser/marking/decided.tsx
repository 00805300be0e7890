import type { VNode } from "preact";
import { NONE, type Opened, type ShownRow } from "../../marking.ts";
import { Section } from "../parts.tsx";
import { Act, Key } from "./controls.tsx";

/** Every marker's rows for this student. */
export function Decided({ opened: { rows, hasDueDate, stamp } }: { opened: Opened }): VNode {
  return (
    <Section title="Decisions">
      <div class="buttons">
        <Key name="c">Comment</Key>
        <Key name="t">Adjust the total</Key>
        <Key name="f">Give a final mark</Key>
        {hasDueDate && <Key name="e">Extend</Key>}
      </div>
      {rows.length > 0 && (
        <ul class="rows decided">
          {rows.map((row, i) => (
            <Row key={i} row={row} stamp={stamp} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function Row({ row: { cells, marker, summary, state }, stamp }: { row: ShownRow; stamp: string }): VNode {
  const what = `${summary}, by ${marker}`;
  return (
    <li class="sum">
      <span>
        {state === "overruled" ? <s>{summary}</s> : summary}{" "}
        {state !== "in force" && <span class={state === "overruled" ? "badge" : "badge alert"}>{state}</span>}
        <span class="note prose">{cells.reason ? `${marker}: ${cells.reason}` : marker}</span>
      </span>
      {state === "in conflict" && (
        <Act command={(store) => store.decide([cells], stamp)} label={`Keep ${what}`}>
          Keep
        </Act>
      )}
      {state === "in force" && cells.value.toLowerCase() !== NONE && (
        <Act command={(store) => store.decide([{ ...cells, value: NONE }], stamp)} label={`Withdraw ${what}`}>
          Withdraw
        </Act>
      )}
    </li>
  );
}
