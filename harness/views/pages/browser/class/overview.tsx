import type { VNode } from "preact";
import { median } from "../../../../text/median.ts";
import type { ClassContents, Summary } from "../../contents.ts";
import { count, percent, points } from "../format.ts";
import { Section } from "../parts.tsx";
import { Mistakes, PassRates, Spread } from "./charts.tsx";
import { NearMisses } from "./near-misses.tsx";
import { type Group, type Row, standingOf } from "./roll.ts";
import { pairLink, studentLink } from "./route.ts";
import { useShortlist } from "./shortlist.tsx";
import { isGraded } from "./statistics.ts";
import { Status } from "./table.tsx";

interface OverviewProps {
  report: ClassContents;
  rows: readonly Row[];
  onPick(group: Group): void;
}

export function Overview({ report, rows, onPick }: OverviewProps): VNode {
  const graded = report.submissions.filter(isGraded);
  const figures = {
    Graded: `${graded.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`,
    Median: graded.length ? points(median(graded.map(({ score }) => score))) : "–",
    "Full marks": graded.filter(({ score, maxScore }) => score >= maxScore).length.toLocaleString("en"),
  };
  return (
    <>
      <header class="masthead">
        <div>
          <p class="eyebrow">Class report · staff only</p>
          <h1>{report.title}</h1>
          <p class="note">
            {count(rows.length, "submission")} · {report.cases} cases · isolation: {report.isolation}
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
      </header>
      <NeedsPerson rows={rows} />
      <BuildFailures report={report} rows={rows} />
      <NearMisses rows={rows} />
      <div class="charts">
        {graded.length > 0 && <Spread graded={graded} onPick={onPick} />}
        {graded.length > 0 && <PassRates graded={graded} onPick={onPick} />}
        {report.mistakes.length + report.alike.length > 0 && <Mistakes report={report} onPick={onPick} />}
      </div>
    </>
  );
}

function NeedsPerson({ rows }: Pick<OverviewProps, "rows">): VNode {
  // Missing work comes last: there may be much of it, and it is the least surprising.
  const waiting = (["error", "held", "flagged", "absent"] as const).flatMap((standing) =>
    rows.filter(({ work }) => standingOf(work) === standing),
  );
  if (waiting.length === 0) return <p class="card">✓ Nothing is held, and the grader had no errors.</p>;
  return (
    <Section title={`Needs a person (${waiting.length})`} tone="alert">
      <People rows={waiting} about={(work) => [...work.reasons, ...(work.flags ?? [])]} />
    </Section>
  );
}

function BuildFailures({ report: { buildErrors }, rows }: Omit<OverviewProps, "onPick">): VNode | null {
  const broken = rows.filter(({ work }) => Object.hasOwn(buildErrors, work.id));
  if (broken.length === 0) return null;
  return (
    <Section title={`Does not compile (${broken.length})`} note="Their marks stand.">
      <People rows={broken} about={({ id }) => [buildErrors[id] ?? ""]} />
    </Section>
  );
}

export function Remarks({ rows }: Pick<OverviewProps, "rows">): VNode | null {
  const remarked = rows.filter(({ work }) => work.remarks.length > 0);
  if (remarked.length === 0) return null;
  return (
    <Section title="Remarks for staff">
      <People rows={remarked} about={(work) => work.remarks} />
    </Section>
  );
}

function People({ rows, about }: { rows: readonly Row[]; about(work: Summary): string[] }): VNode {
  const [shown, more] = useShortlist(rows, 6, "submissions");
  return (
    <>
      <ul class="rows people">
        {shown.map(({ name, work }) => (
          <li key={work.id}>
            <span>
              <a href={studentLink(work.id)}>{name}</a> <Status work={work} />
            </span>
            <span>{about(work).join(" ")}</span>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function SimilarPairs({ report, nameOf }: { report: ClassContents; nameOf(id: string): string }): VNode | null {
  const [shown, more] = useShortlist(report.similar, 8, "pairs");
  if (shown.length === 0) return null;
  return (
    <Section title="Similar work" note="Leads for a person to look at. They change no mark and reach no student.">
      <ul class="rows">
        {shown.map(({ left, right, rightSources, similarity }, i) => (
          <li key={i} class="sum">
            <a href={pairLink(i)}>
              <bdi>{nameOf(left)}</bdi> and <bdi>{rightSources ? right : nameOf(right)}</bdi>
            </a>
            <b class="number">{percent(similarity)}</b>
          </li>
        ))}
      </ul>
      {more}
    </Section>
  );
}
