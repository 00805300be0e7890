import { median } from "es-toolkit";
import type { ComponentChildren, VNode } from "preact";
import { rawScoreOf } from "../../../../grading/report/marking.ts";
import { count, listOf } from "../../../../text/lists.ts";
import { itemRows } from "../../../item-rows.ts";
import type { ClassContents, Summary } from "../../contents.ts";
import { points } from "../format.ts";
import { Section } from "../parts.tsx";
import { Mistakes, PassRates, Spread } from "./charts.tsx";
import { ListedLink, usePlaceIn } from "./links.tsx";
import { type ListName, type Lists, viewOf } from "./lists.ts";
import { NearMisses } from "./near-misses.tsx";
import type { Group, Row } from "./roll.ts";
import { useShortlist } from "./shortlist.tsx";
import { type Charts, isGraded } from "./statistics.ts";
import { goToTable, Status } from "./table.tsx";
import { Tests } from "./tests.tsx";

interface OverviewProps {
  report: ClassContents;
  lists: Lists;
  charts: Charts;
  onPick(group: Group): void;
  children?: ComponentChildren;
}

export function Overview({ report, lists, charts, onPick, children }: OverviewProps): VNode {
  const everyone = report.submissions.length;
  const { marks, isAutomatic } = charts;
  const graded = report.submissions.filter(isGraded).length;
  const figure = (n: number): string => n.toLocaleString("en");
  const middle = marks.length ? points(median(marks.map(({ score }) => score))) : "–";
  const figures = isAutomatic
    ? {
        Tested: `${figure(marks.length)} of ${figure(everyone)}`,
        "To mark": figure(lists.unmarked.length),
        "Automatic median": middle,
      }
    : {
        Graded: `${figure(graded)} of ${figure(everyone)}`,
        Median: middle,
        "Full marks": figure(marks.filter(({ score, maxScore }) => score >= maxScore).length),
      };
  return (
    <>
      <header class="masthead">
        <div>
          <p class="eyebrow">Class report · staff only</p>
          <h1>{report.title}</h1>
          <p class="note">
            {count(everyone, "submission")} · {report.cases} cases · isolation: {report.isolation}
          </p>
          {report.lateness && <p class="note">{report.lateness}</p>}
        </div>
        <dl class="figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt class="note">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <button type="button" class="to-search" onClick={() => goToTable("input")}>
          Find a student
        </button>
      </header>
      {children}
      <NeedsPerson rows={lists.waiting} />
      {lists.unmarked.length > 0 && (
        <Section
          title={`Awaits marking (${lists.unmarked.length})`}
          note="These still need marks for the items that are marked by hand."
        >
          <People list="unmarked" rows={lists.unmarked} about={(work) => [stillToMark(work)]} />
        </Section>
      )}
      {lists.broken.length > 0 && (
        <Section title={`Does not compile (${lists.broken.length})`} note="These were graded as submitted.">
          <People list="broken" rows={lists.broken} about={({ id }) => [report.buildErrors[id] ?? ""]} />
        </Section>
      )}
      <NearMisses rows={lists.near} />
      <div class="charts">
        {charts.bands.length > 0 && <Spread charts={charts} onPick={onPick} />}
        {charts.items.length > 0 && <PassRates charts={charts} onPick={onPick} />}
        {charts.mistakes.length + charts.unnamed.length > 0 && <Mistakes charts={charts} onPick={onPick} />}
      </div>
      {charts.tested > 0 && <Tests charts={charts} onPick={onPick} />}
    </>
  );
}

function stillToMark(work: Summary): string {
  const titles = itemRows(work).flatMap(({ title, score }) => (score === null ? title : []));
  return `${points(rawScoreOf(work))} automatic marks. To mark: ${listOf(titles)}.`;
}

function NeedsPerson({ rows }: { rows: readonly Row[] }): VNode {
  if (rows.length === 0) return <p class="card">✓ Nothing is held, and the grader had no errors.</p>;
  return (
    <Section title={`Needs a person (${rows.length})`} tone="alert">
      <People list="waiting" rows={rows} about={(work) => [...work.reasons, ...(work.flags ?? [])]} />
    </Section>
  );
}

export function Remarks({ rows }: { rows: readonly Row[] }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <Section title="Remarks for staff">
      <People list="remarks" rows={rows} about={(work) => work.remarks} />
    </Section>
  );
}

function People({
  list,
  rows,
  about,
}: {
  list: ListName;
  rows: readonly Row[];
  about(work: Summary): string[];
}): VNode {
  const [shown, more] = useShortlist(rows, {
    most: 6,
    noun: "submissions",
    name: list,
    wanted: usePlaceIn(list, rows.map(viewOf)),
  });
  return (
    <>
      <ul class="rows people">
        {shown.map(({ label, work }) => (
          <li key={work.id}>
            <span>
              <ListedLink to={{ student: work.id }} list={list}>
                {label}
              </ListedLink>{" "}
              <Status work={work} />
            </span>
            <span>{about(work).join(" ")}</span>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
