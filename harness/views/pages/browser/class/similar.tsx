import type { VNode } from "preact";
import type { SimilarPair } from "../../../../grading/report/report.ts";
import { someOf } from "../../../../text/lists.ts";
import { percent } from "../../../../text/percent.ts";
import { groupTitle } from "../../../similar-groups.ts";
import { Section } from "../parts.tsx";
import { Link, ListedLink, usePlaceIn } from "./links.tsx";
import type { View } from "./route.ts";
import { useShortlist } from "./shortlist.tsx";

interface SimilarProps {
  pairs: readonly SimilarPair[];
  nameOf(id: string): string;
  isInOverview?: boolean;
}

const MOST_NAMES = 8;

const viewOf = ({ left, right, group }: SimilarPair): View => ({ pair: left, with: right, of: group?.kind });

export const isAmong = ({ left, right, group }: SimilarPair, id = ""): boolean =>
  (group?.students ?? [left, right]).includes(id);

export const isShownBy = (pair: SimilarPair, view: View): boolean =>
  pair.group?.kind === view.of && isAmong(pair, view.pair) && isAmong(pair, view.with);

export function SimilarPairs({ pairs, nameOf, isInOverview }: SimilarProps): VNode | null {
  const [shown, more] = useShortlist(pairs, { most: 8, noun: "pairs", wanted: usePlaceIn("pairs", pairs.map(viewOf)) });
  if (shown.length === 0) return null;
  const PairLink = isInOverview ? ListedLink : Link;
  return (
    <Section title="Similar work" note="For you to review. Students never see this, and it changes no mark.">
      <ul class="rows">
        {shown.map((pair, i) => (
          <li key={i} class="sum">
            <PairLink to={viewOf(pair)} list="pairs">
              {pair.group ? (
                `${groupTitle(pair.group)}: ${someOf(pair.group.students.map(nameOf), MOST_NAMES)}`
              ) : (
                <>
                  <bdi>{nameOf(pair.left)}</bdi> and <bdi>{pair.rightSources ? pair.right : nameOf(pair.right)}</bdi>
                </>
              )}
            </PairLink>
            <b class="number">{percent(pair.similarity)}</b>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
