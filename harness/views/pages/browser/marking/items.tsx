import type { VNode } from "preact";
import type { ManualItem } from "../../../../assignment/assignment.ts";
import type { Opened } from "../../marking.ts";
import { points } from "../format.ts";
import { Section } from "../parts.tsx";
import { askingAbout, type Command, deductionsOf, fullMarks, isMarkable, KEYS, toggle } from "./commands.ts";
import { Act, useMarking } from "./controls.tsx";
import { changeDeduction, deleteDeduction } from "./forms.ts";

export function Items({ opened }: { opened: Opened }): VNode | null {
  const { manual } = useMarking().state.reply;
  if (manual.length === 0 || !isMarkable(opened)) return null;
  return (
    <Section title="Mark by hand" note={manual.length > 1 ? "The keys j and k go from item to item." : undefined}>
      {manual.map((item, index) => (
        <Item key={item.id} item={item} index={index} opened={opened} />
      ))}
    </Section>
  );
}

function Item({ item, index, opened }: { item: ManualItem; index: number; opened: Opened }): VNode {
  const { state } = useMarking();
  const isCurrent = index === state.item;
  const { score = null, changes = [], reason } = opened.work.byHand?.find(({ id }) => id === item.id) ?? {};
  const here =
    (command: Command): Command =>
    (store) => {
      store.change({ item: index });
      return command(store);
    };
  const keyed = (key: string | number): string | undefined =>
    isCurrent && String(key).length === 1 ? String(key) : undefined;
  return (
    <fieldset class="hand-item" aria-current={isCurrent}>
      <legend class="sum">
        <b>{item.title}</b>
        <span class="number">
          <b>{score === null ? "–" : points(score)}</b> / {points(item.points)}
        </span>
      </legend>
      {reason && <p class="note prose">{reason}</p>}
      <div class="choice">
        <Act command={here(fullMarks)} shortcut={keyed(0)} isPressed={score === item.points && changes.length === 0}>
          Full marks
        </Act>
      </div>
      {deductionsOf(state, item).map((deduction) => (
        <div key={deduction.name} class="choice">
          <Act
            command={here(toggle(deduction.name))}
            shortcut={keyed(deduction.key)}
            isPressed={opened.deducted.includes(deduction.name)}
          >
            <b class="number">{points(-deduction.points)}</b> <span>{deduction.sentence}</span>
            {deduction.isDisputed && <span class="badge alert">in conflict: change it</span>}
          </Act>
          <Act command={askingAbout(deduction.name, changeDeduction)} label={`Change: ${deduction.sentence}`}>
            Change
          </Act>
          <Act command={askingAbout(deduction.name, deleteDeduction)} label={`Delete: ${deduction.sentence}`}>
            Delete
          </Act>
        </div>
      ))}
      <div class="buttons">
        <Act command={here(KEYS.d)} shortcut={keyed("d")}>
          New deduction
        </Act>
        <Act command={here(KEYS.m)} shortcut={keyed("m")}>
          Type a mark
        </Act>
      </div>
    </fieldset>
  );
}
