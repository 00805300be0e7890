import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../../text/lists.ts";
import { Section } from "../parts.tsx";
import { type ChartProps, Tally } from "./charts.tsx";
import { matcherOfText } from "./search.ts";
import { useShortlist } from "./shortlist.tsx";

export function Tests({ charts: { tests, tested }, onPick }: ChartProps): VNode {
  const [search, setSearch] = useState("");
  const matches = matcherOfText(search);
  const found = tests.filter(({ test }) => matches(`${test.file} ${test.title}`));
  const [shown, more] = useShortlist(found, { most: 12, noun: "tests" });
  return (
    <Section
      title="Who fails each test"
      note={`Of the ${count(tested, "submission")} that could be tested, including held ones.`}
    >
      <div class="filters">
        <input
          type="search"
          aria-label="Search the tests"
          placeholder="Search by test or file"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <p class="note" role="status">
          {count(found.length, "test")}
        </p>
      </div>
      <ul class="tallies">
        {shown.map((group) => (
          <Tally
            key={group.key}
            title={
              <>
                {group.test.name} {group.test.isHidden && <span class="badge">hidden</span>}
              </>
            }
            share={group.students.length / Math.max(1, tested)}
            figure={String(group.students.length)}
            isShort
            onClick={() => onPick(group)}
          />
        ))}
      </ul>
      {more}
    </Section>
  );
}
