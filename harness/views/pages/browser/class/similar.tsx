import type { VNode } from "preact";
import type { SimilarPair } from "../../../../grading/report.ts";
import { percent } from "../../../../text/percent.ts";
import { Section } from "../parts.tsx";
import { Link, ListedLink, usePlaceIn } from "./links.tsx";
import type { View } from "./route.ts";
import { useShortlist } from "./shortlist.tsx";

interface SimilarProps {
  pairs: readonly SimilarPair[];
  nameOf(id: string): string;
  isInOverview?: boolean;
}

const viewOf = ({ left, right }: SimilarPair): View => ({ pair: left, with: right });

export const isAmong = (pair: SimilarPair, id: string | undefined): boolean => pair.left === id || pair.right === id;

export function SimilarPairs({ pairs, nameOf, isInOverview }: SimilarProps): VNode | null {
  const [shown, more] = useShortlist(pairs, 8, "pairs", usePlaceIn("pairs", pairs.map(viewOf)));
  if (shown.length === 0) return null;
  const PairLink = isInOverview ? ListedLink : Link;
  return (
    <Section title="Similar work" note="Leads for a person to look at. They change no mark and reach no student.">
      <ul class="rows">
        {shown.map((pair, i) => (
          <li key={i} class="sum">
            <PairLink to={viewOf(pair)} list="pairs">
              <bdi>{nameOf(pair.left)}</bdi> and <bdi>{pair.rightSources ? pair.right : nameOf(pair.right)}</bdi>
            </PairLink>
            <b class="number">{percent(pair.similarity)}</b>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
