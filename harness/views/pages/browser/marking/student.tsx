import type { VNode } from "preact";
import type { Opened } from "../../marking.ts";
import { ForStaff, NearMissOf, type StudentProps } from "../class/student.tsx";
import { Versions } from "../class/versions.tsx";
import { Comments, Files } from "../files.tsx";
import { Findings, Masthead, Reasons } from "../submission.tsx";
import { asking } from "./commands.ts";
import { Act, Key, useMarking } from "./controls.tsx";
import { Decided } from "./decided.tsx";
import { comment, giveTime, row } from "./forms.ts";
import { Items } from "./items.tsx";

/** The work on one side, and the controls on the other. */
export function MarkedStudent({ work, name, children }: StudentProps): VNode | null {
  const { store, state } = useMarking();
  const { opened } = state.reply;
  if (!opened) return null;
  const { canRelease, hasDueDate, toConfirm, stamp } = opened;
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
          <Versions of={opened.versions} choice={(files) => <Choose files={files} opened={opened} />} />
          <ForStaff work={work}>
            {toConfirm && (
              <div class="buttons">
                <Act command={({ decide }) => decide([row("confirm", { value: toConfirm })], stamp)}>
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

function Choose({ files, opened: { rows } }: { files: string; opened: Opened }): VNode {
  const isChosen = rows.some(
    ({ cells, state }) => state === "in force" && cells.decision.toLowerCase() === "version" && cells.value === files,
  );
  return (
    <Act
      command={(store) => store.decide([row("version", { value: files, reason: "Chosen by the marker" })])}
      label={`Choose ${files}`}
      isPressed={isChosen}
    >
      Choose
    </Act>
  );
}
