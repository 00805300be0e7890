import type { VNode } from "preact";
import { type NearMiss, rawScoreOf } from "../../../../grading/report.ts";
import { sharedEnd, sharedStart } from "../../../../text/compare.ts";
import { printable } from "../../../../text/printable.ts";
import { points } from "../format.ts";
import { Section } from "../parts.tsx";
import { ListedLink, usePlaceIn } from "./links.tsx";
import { viewOf } from "./lists.ts";
import type { Row } from "./roll.ts";
import { useShortlist } from "./shortlist.tsx";

export const NEAR_MISS_NOTE = "No mark moves unless you accept it, and students never see the change.";

export function NearMisses({ rows }: { rows: readonly Row[] }): VNode | null {
  const [shown, more] = useShortlist(rows, 4, "near misses", usePlaceIn("near", rows.map(viewOf)));
  if (rows.length === 0) return null;
  return (
    <Section title={`Near misses (${rows.length})`} note={NEAR_MISS_NOTE}>
      <ul class="rows">
        {shown.map(
          ({ label, work }) =>
            work.nearMiss && (
              <li key={work.id}>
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

export function Changes({ of: { changes } }: { of: NearMiss }): VNode {
  return (
    <>
      {changes.map(({ file, line, from, to }) => {
        const start = sharedStart(from, to);
        const end = sharedEnd(from.slice(start), to.slice(start));
        const [gone, added] = [from, to].map((text) => printable(text.slice(start, text.length - end)));
        return (
          <p key={`${file} ${line}`} class="change">
            <span class="note">
              {printable(file)}:{line}
            </span>{" "}
            <code>
              {printable(from.slice(0, start))}
              {gone && <del>{gone}</del>}
              {added && <ins>{added}</ins>}
              {printable(from.slice(from.length - end))}
            </code>
          </p>
        );
      })}
    </>
  );
}
