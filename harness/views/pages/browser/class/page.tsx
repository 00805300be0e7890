import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { SubmissionReport } from "../../../../grading/report/report.ts";
import { type ClassContents, comparedSources } from "../../contents.ts";
import { Here, Link } from "./links.tsx";
import { type ListName, type Lists, listsOf, viewOf } from "./lists.ts";
import { Overview, Remarks } from "./overview.tsx";
import { type Author, PairView } from "./pair.tsx";
import { type Choice, chosenRows, type Group, type Row, rowsOf } from "./roll.ts";
import { placeOf, type Route, useRoute } from "./route.ts";
import { isAmong, isShownBy, SimilarPairs } from "./similar.tsx";
import { chartsOf } from "./statistics.ts";
import type { StudentProps } from "./student.tsx";
import { goToTable, StudentTable } from "./table.tsx";

interface ClassProps {
  report: ClassContents;
  /** A student's full result, or undefined while it is loading. */
  workOf(row: Row): SubmissionReport | undefined;
  Student: ComponentType<StudentProps>;
  /** Fetches the data for a new URL before it is shown. Resolves to false if that fails. */
  prepare?(): Promise<boolean>;
  /** For the top of the overview. */
  children?: ComponentChildren;
}

export function ClassPage({ report, workOf, Student, prepare, children }: ClassProps): VNode {
  const { route, amend, step } = useRoute(prepare);
  const rows = useMemo(() => rowsOf(report), [report]);
  const charts = useMemo(() => chartsOf(report), [report]);
  const fixedLists = useMemo(() => listsOf(report, rows), [report, rows]);
  const { search, column, isDescending } = route;
  const group = [...charts.bands, ...charts.items, ...charts.tests, ...charts.mistakes, ...charts.unnamed].find(
    ({ key }) => key === route.group,
  );
  const table = useMemo(
    () => chosenRows(rows, { search, column, isDescending }, group),
    [rows, search, column, isDescending, group],
  );
  const lists = { ...fixedLists, table };

  const rowOf = (id: string | undefined): Row | undefined => rows.find(({ work }) => work.id === id);
  const nameOf = (id: string): string => rowOf(id)?.label ?? id;
  const authorOf = (id: string): Author => {
    const row = rowOf(id);
    const work = row && workOf(row);
    return row && work ? { name: row.label, id, sources: comparedSources(work) } : { name: id, sources: [] };
  };
  const choose = (choice: Choice): void =>
    amend({ search: choice.search, group: choice.group, column: choice.column, isDescending: choice.isDescending });
  const pick = ({ key }: Group): void => {
    step({ search: "", group: key, column, isDescending });
    goToTable("th button");
  };

  const student = rowOf(route.student);
  const work = student && workOf(student);
  const pair = report.similar.find((one) => isShownBy(one, route));
  const isOpen = Boolean(student ?? pair);
  return (
    <Here.Provider value={{ route, amend }}>
      {isOpen && <Navigation route={route} lists={lists} current={student} />}
      {student && work && (
        <Student key={work.id} work={{ title: report.title, cases: report.cases, ...work }} name={student.label}>
          <SimilarPairs pairs={report.similar.filter((one) => isAmong(one, student.work.id))} nameOf={nameOf} />
        </Student>
      )}
      {pair && (
        <PairView
          key={pair}
          pair={pair}
          left={authorOf(pair.left)}
          right={pair.rightSources ? { name: pair.right, sources: pair.rightSources } : authorOf(pair.right)}
          nameOf={nameOf}
        />
      )}
      {!isOpen && (route.student ?? route.pair) !== undefined && (
        <p class="card alert">The {route.pair ? "pair" : "student"} in this link is not in this report.</p>
      )}
      <div class="overview" hidden={isOpen}>
        <Overview report={report} lists={lists} charts={charts} onPick={pick}>
          {children}
        </Overview>
        <StudentTable rows={table} choice={route} group={group} onChoose={choose} />
        <Remarks rows={lists.remarks} />
        <SimilarPairs pairs={report.similar} nameOf={nameOf} isInOverview />
      </div>
    </Here.Provider>
  );
}

function Navigation({ route, lists, current }: { route: Route; lists: Lists; current?: Row }): VNode {
  const list = (Object.keys(lists) as ListName[]).find((name) => name === route.list) ?? "table";
  const rows = lists[list];
  const place = current ? rows.indexOf(current) : -1;
  const [previous, next] = place < 0 ? [] : [rows[place - 1], rows[place + 1]];
  return (
    <nav aria-label="Report">
      <Link to={{}} list={current ? list : "pairs"} at={placeOf(route)}>
        ← Whole class
      </Link>
      {previous && (
        <Link to={viewOf(previous)} list={list}>
          Previous student
        </Link>
      )}
      {next && (
        <Link to={viewOf(next)} list={list}>
          Next student
        </Link>
      )}
    </nav>
  );
}
