import type { ComponentChildren, VNode } from "preact";
import { count } from "../../../../text/lists.ts";
import { percent } from "../../../../text/percent.ts";
import { points } from "../format.ts";
import { Bar, Section } from "../parts.tsx";
import type { Group } from "./roll.ts";
import { useShortlist } from "./shortlist.tsx";
import type { Charts } from "./statistics.ts";

export interface ChartProps {
  charts: Charts;
  onPick(group: Group): void;
}

export function Spread({ charts: { bands, isAutomatic }, onPick }: ChartProps): VNode {
  const tallest = Math.max(...bands.map(({ students }) => students.length));
  return (
    <Section
      title={isAutomatic ? "Spread of automatic marks" : "Spread of marks"}
      note="Choose any bar on this page to list its students."
    >
      <div class="histogram">
        {bands.map((band) => (
          <button
            key={band.from}
            type="button"
            title={band.title}
            aria-label={`${band.title}: ${count(band.students.length, "student")}`}
            disabled={band.students.length === 0}
            onClick={() => onPick(band)}
          >
            <span class="column">
              <span
                style={{ height: `${(100 * band.students.length) / tallest}%` }}
                data-count={band.students.length || ""}
              />
            </span>
            <span class="band" data-from={points(band.from)} />
          </button>
        ))}
      </div>
    </Section>
  );
}

interface TallyProps {
  title: ComponentChildren;
  figure: string;
  share: number;
  isShort?: boolean;
  onClick(): void;
}

export function Tally({ title, figure, share, isShort, onClick }: TallyProps): VNode {
  return (
    <li>
      <button type="button" onClick={onClick}>
        <span>{title}</span>
        <Bar share={share} isShort={isShort} />
        <b class="number">{figure}</b>
      </button>
    </li>
  );
}

export function PassRates({ charts, onPick }: ChartProps): VNode {
  return (
    <Section
      title="Pass rate of each item"
      note="The share of submissions with full marks for the item. Held work and grader errors are left out."
    >
      <ul class="tallies">
        {charts.items.map((item) => (
          <Tally
            key={item.key}
            title={item.name}
            share={item.passRate}
            figure={percent(item.passRate)}
            onClick={() => onPick(item)}
          />
        ))}
      </ul>
    </Section>
  );
}

export function Mistakes({ charts, onPick }: ChartProps): VNode {
  const [mistakes, moreMistakes] = useShortlist(charts.mistakes, { most: 6, noun: "mistakes" });
  const [groups, moreGroups] = useShortlist(charts.unnamed, { most: 3, noun: "groups" });
  const most = Math.max(...[...mistakes, ...groups].map(({ students }) => students.length));
  const list = (shown: readonly Group[]): VNode => (
    <ul class="tallies">
      {shown.map((group) => (
        <Tally
          key={group.key}
          title={group.title}
          share={group.students.length / most}
          figure={String(group.students.length)}
          isShort
          onClick={() => onPick(group)}
        />
      ))}
    </ul>
  );
  return (
    <Section title="Commonest mistakes" note="How many students made each.">
      {mistakes.length > 0 ? list(mistakes) : <p>No known mistake was found.</p>}
      {moreMistakes}
      {groups.length > 0 && <h3>Same wrong answers, but no known mistake</h3>}
      {groups.length > 0 && list(groups)}
      {moreGroups}
    </Section>
  );
}
