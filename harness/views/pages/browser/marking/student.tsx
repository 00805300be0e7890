import type { VNode } from "preact";
import { ForStaff, NearMissOf, type StudentProps } from "../class/student.tsx";
import { Comments, Files } from "../files.tsx";
import { Findings, Masthead, Reasons } from "../submission.tsx";
import { asking } from "./commands.ts";
import { Act, Key, useMarking } from "./controls.tsx";
import { Decided } from "./decided.tsx";
import { comment, giveTime, row } from "./forms.ts";
import { Items } from "./items.tsx";
import { Versions } from "./versions.tsx";

/** The work on one side, and the controls on the other. */
export function MarkedStudent({ work, name, children }: StudentProps): VNode | null {
  const { store, state } = useMarking();
  const { opened } = state.reply;
  if (!opened) return null;
  const { canRelease, hasDueDate, toConfirm } = opened;
  return (
    <>
      <Masthead work={work} name={name} />
      <div class="marking">
        <aside class="plain" aria-label="Marking">
          <Items opened={opened} />
          <Decided opened={opened} />
        </aside>
        <div class="plain">
          {!work.awaitsMarking && (
            <Reasons work={work}>
              <div class="buttons">
                {canRelease && <Key name="r">Release</Key>}
                {hasDueDate && <Key name="e">Extend</Key>}
                {hasDueDate && <Act command={asking(giveTime)}>Give the time</Act>}
                <Key name="f">Give a final mark</Key>
              </div>
            </Reasons>
          )}
          <Versions opened={opened} />
          <ForStaff work={work}>
            {toConfirm && (
              <div class="buttons">
                <Act command={({ decide }) => decide([row("confirm", { value: toConfirm })])}>
                  Confirm these decisions
                </Act>
              </div>
            )}
          </ForStaff>
          <NearMissOf work={work}>
            <div class="buttons">
              <Key name="a">Accept with a deduction</Key>
            </div>
          </NearMissOf>
          <Files work={work} onLine={(place) => store.inTurn(() => asking(() => comment(work, place))(store))} />
          <Comments work={work} />
          <Findings work={work} />
          {children}
        </div>
      </div>
    </>
  );
}
