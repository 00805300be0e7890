import type { VNode } from "preact";
import { count } from "../../../../text/lists.ts";
import { idBeside, type Summary } from "../../contents.ts";
import { languageTitle, points } from "../format.ts";
import { Section } from "../parts.tsx";
import { ListedLink, usePlaceIn } from "./links.tsx";
import { viewOf } from "./lists.ts";
import { type Choice, COLUMNS, type Column, type Group, type Row, type Standing, standingOf } from "./roll.ts";
import { useShortlist } from "./shortlist.tsx";

const SEARCH_ID = "search";

/** Brings the table into view, with the focus on its search or its first heading. */
export function goToTable(focus: "input" | "th button"): void {
  const section = document.getElementById(SEARCH_ID)?.closest("section");
  section?.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

const LOOKS: Record<Standing, string> = {
  error: "badge alert",
  held: "badge alert",
  absent: "badge alert",
  flagged: "badge alert",
  unmarked: "badge",
  late: "badge",
  adjusted: "badge",
  graded: "note",
};

interface TableProps {
  rows: readonly Row[];
  choice: Choice;
  group?: Group;
  onChoose(choice: Choice): void;
}

export function StudentTable({ rows, choice, group, onChoose }: TableProps): VNode {
  const [shown, more] = useShortlist(rows, {
    most: 30,
    noun: "students",
    wanted: usePlaceIn("table", rows.map(viewOf)),
  });
  const sortBy = (column: Column): void =>
    onChoose({ ...choice, column, isDescending: column === choice.column && !choice.isDescending });
  const direction = choice.isDescending ? "descending" : "ascending";
  return (
    <Section title="Students">
      <div class="filters">
        <input
          id={SEARCH_ID}
          type="search"
          aria-label="Search the students"
          placeholder="Name, status, mistake or test"
          value={choice.search}
          onInput={(event) => onChoose({ ...choice, search: event.currentTarget.value })}
        />
        {group && (
          <button type="button" title="Remove this filter" onClick={() => onChoose({ ...choice, group: undefined })}>
            {group.title} <span aria-hidden="true">✕</span>
          </button>
        )}
        <p class="note" role="status">
          {count(rows.length, "student")}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" aria-sort={column === choice.column ? direction : undefined}>
                <button type="button" onClick={() => sortBy(column)}>
                  {column}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, work, mistakes }) => (
            <tr key={work.id}>
              <th scope="row">
                <ListedLink to={{ student: work.id }} list="table">
                  {name}
                </ListedLink>{" "}
                <span class="note">{idBeside(name, work.id)}</span>
              </th>
              <td class="number">{work.score === null ? "–" : points(work.score)}</td>
              <td>
                <Status work={work} />
              </td>
              <td>{work.language && languageTitle(work.language)}</td>
              <td class="prose">{mistakes.join("\n")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Section>
  );
}

export function Status({ work }: { work: Summary }): VNode {
  const standing = standingOf(work);
  return <span class={LOOKS[standing]}>{standing}</span>;
}
