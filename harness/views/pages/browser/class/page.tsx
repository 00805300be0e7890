import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type ClassContents, type Details, detailsKey } from "../../contents.ts";
import { readBlock } from "../blocks.ts";
import { points } from "../format.ts";
import { Section, Sentences } from "../parts.tsx";
import { SubmissionView } from "../submission.tsx";
import { Changes, NEAR_MISS_NOTE } from "./near-misses.tsx";
import { Overview, Remarks, SimilarPairs } from "./overview.tsx";
import { type Author, PairView } from "./pair.tsx";
import { type Choice, chosenRows, type Group, type Row, rowsOf } from "./roll.ts";
import { OVERVIEW_LINK, studentLink, useRoute } from "./route.ts";
import { SEARCH_ID, StudentTable } from "./table.tsx";

const detailsOf = (row: Row): Details => readBlock<Details>(detailsKey(row.index));

export function ClassPage({ report }: { report: ClassContents }): VNode {
  const route = useRoute();
  const [choice, setChoice] = useState<Choice>({ search: "", column: "Student", isDescending: false });
  const rows = useMemo(() => rowsOf(report), [report]);
  const chosen = useMemo(() => chosenRows(rows, choice), [rows, choice]);

  const rowOf = (id: string): Row | undefined => rows.find(({ work }) => work.id === id);
  const authorOf = (id: string): Author => {
    const row = rowOf(id);
    return row ? { name: row.name, link: studentLink(id), sources: detailsOf(row).sources } : { name: id, sources: [] };
  };
  const pick = (group: Group): void => {
    setChoice({ ...choice, search: "", group });
    const table = document.getElementById(SEARCH_ID)?.closest("section");
    table?.querySelector<HTMLElement>("th button")?.focus({ preventScroll: true });
    table?.scrollIntoView();
  };

  const student = route.kind === "student" ? rowOf(route.id) : undefined;
  const pair = route.kind === "pair" ? report.similar[route.index] : undefined;
  const isOpen = Boolean(student ?? pair);
  return (
    <>
      {isOpen && <Navigation rows={chosen} current={student} />}
      {student && <Student key={student.index} report={report} row={student} />}
      {pair && (
        <PairView
          key={pair}
          pair={pair}
          left={authorOf(pair.left)}
          right={pair.rightSources ? { name: pair.right, sources: pair.rightSources } : authorOf(pair.right)}
        />
      )}
      <div class="overview" hidden={isOpen}>
        <Overview report={report} rows={rows} onPick={pick} />
        <StudentTable rows={chosen} choice={choice} onChoose={setChoice} />
        <Remarks rows={rows} />
        <SimilarPairs report={report} nameOf={(id) => rowOf(id)?.name ?? id} />
      </div>
    </>
  );
}

/** Previous and next follow the table as it is sorted and searched. */
function Navigation({ rows, current }: { rows: readonly Row[]; current?: Row }): VNode {
  const place = current ? rows.indexOf(current) : -1;
  const [previous, next] = place < 0 ? [] : [rows[place - 1], rows[place + 1]];
  return (
    <nav aria-label="Report">
      <a href={OVERVIEW_LINK}>← Whole class</a>
      {previous && <a href={studentLink(previous.work.id)}>Previous student</a>}
      {next && <a href={studentLink(next.work.id)}>Next student</a>}
    </nav>
  );
}

function Student({ report: { title, cases }, row }: { report: ClassContents; row: Row }): VNode {
  const work = useMemo(() => ({ title, cases, ...row.work, ...detailsOf(row) }), [title, cases, row]);
  const { flags = [], decisions = [], remarks, nearMiss } = work;
  const forStaff = [
    ...flags,
    ...remarks,
    ...decisions.map(({ row, summary, reason }) => `${row}: ${summary} (${reason})`),
  ];
  return (
    <SubmissionView work={work}>
      {forStaff.length > 0 && (
        <Section title="For staff" tone={flags.length > 0 ? "alert" : undefined}>
          <Sentences of={forStaff} />
        </Section>
      )}
      {nearMiss && (
        <Section title={`Near miss: it would have ${points(nearMiss.score)}`} note={NEAR_MISS_NOTE}>
          <Changes of={nearMiss} />
        </Section>
      )}
    </SubmissionView>
  );
}
