import type { VNode } from "preact";
import { type NearMiss, rawScoreOf } from "../../../../grading/report.ts";
import { sharedEnd, sharedStart } from "../../../../text/compare.ts";
import { printable } from "../../../../text/printable.ts";
import { nearMissesIn } from "../../../near-misses.ts";
import { points } from "../format.ts";
import { Section } from "../parts.tsx";
import type { Row } from "./roll.ts";
import { studentLink } from "./route.ts";
import { useShortlist } from "./shortlist.tsx";

export const NEAR_MISS_NOTE = "No mark is changed, and students never see the change.";

export function NearMisses({ rows }: { rows: readonly Row[] }): VNode | null {
  const all = nearMissesIn(rows.map(({ work, name }) => ({ ...work, name })));
  const [shown, more] = useShortlist(all, 4, "near misses");
  if (all.length === 0) return null;
  return (
    <Section title={`Near misses (${all.length})`} note={NEAR_MISS_NOTE}>
      <ul class="rows">
        {shown.map((work) => (
          <li key={work.id}>
            <a href={studentLink(work.id)}>{work.name}</a> has {points(rawScoreOf(work))}, and would have{" "}
            {points(work.nearMiss.score)}.
            <Changes of={work.nearMiss} />
          </li>
        ))}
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
