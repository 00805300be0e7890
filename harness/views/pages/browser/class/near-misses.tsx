import type { VNode } from "preact";
import { type NearMiss, rawScoreOf } from "../../../../grading/report/marking.ts";
import { sharedEnd, sharedStart } from "../../../../text/compare.ts";
import { printable } from "../../../../text/printable.ts";
import { FEW_CHECKS, settledAs } from "../../../near-misses.ts";
import { points } from "../format.ts";
import { Section } from "../parts.tsx";
import { ListedLink, usePlaceIn } from "./links.tsx";
import { viewOf } from "./lists.ts";
import type { Row } from "./roll.ts";
import { useShortlist } from "./shortlist.tsx";

export const NEAR_MISS_NOTE = "No mark changes unless you accept a near miss, and students never see the fix.";

export function NearMisses({ rows }: { rows: readonly Row[] }): VNode | null {
  const [shown, more] = useShortlist(rows, {
    most: 4,
    noun: "near misses",
    wanted: usePlaceIn("near", rows.map(viewOf)),
  });
  if (rows.length === 0) return null;
  return (
    <Section title={`Near misses (${rows.length})`} note={NEAR_MISS_NOTE}>
      <ul class="rows">
        {shown.map(
          ({ label, work }) =>
            work.nearMiss && (
              <li key={work.id}>
                <Settled work={work} nearMiss={work.nearMiss} />{" "}
                <ListedLink to={{ student: work.id }} list="near">
                  {label}
                </ListedLink>{" "}
                has {points(rawScoreOf(work))}, and would have {points(work.nearMiss.score)}.
                <Changes of={work.nearMiss} />
              </li>
            ),
        )}
      </ul>
      {more}
    </Section>
  );
}

function Settled({ work, nearMiss }: { work: Row["work"]; nearMiss: NearMiss }): VNode | null {
  const settled = settledAs(work, nearMiss);
  return settled ? <span class="badge">{settled}</span> : null;
}

/** Shows the original line above the fixed line, since a struck-out "<" or "-" cannot be read. */
export function Changes({ of: { changes, restsOnFewChecks } }: { of: NearMiss }): VNode {
  return (
    <>
      {changes.map(({ file, line, from, to, movedTo }) => {
        const start = sharedStart(from, to);
        const end = sharedEnd(from.slice(start), to.slice(start));
        const marked = (text: string, Mark: "del" | "ins"): VNode => (
          <code>
            {printable(text.slice(0, start))}
            {start + end < text.length && <Mark>{printable(text.slice(start, text.length - end))}</Mark>}
            {printable(text.slice(text.length - end))}
          </code>
        );
        return (
          <p key={`${file} ${line}`} class="change">
            <span class="note">
              {printable(file)}:{line}
            </span>
            {marked(from, "del")}
            <span class="note">would be</span>
            {to && !movedTo ? marked(to, "ins") : <span>{movedTo ? `moved ${movedTo}` : "deleted"}</span>}
          </p>
        );
      })}
      {restsOnFewChecks && <p class="note">{FEW_CHECKS}</p>}
    </>
  );
}
