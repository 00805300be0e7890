import { nearMissesIn } from "../../../near-misses.ts";
import type { ClassContents } from "../../contents.ts";
import { type Row, standingOf } from "./roll.ts";

export type ListName = "waiting" | "unmarked" | "broken" | "near" | "remarks" | "table";

export type Lists = Record<ListName, readonly Row[]>;

/** The overview's lists of students, apart from the table. "Next student" follows the one that the reader came from. */
export function listsOf({ buildErrors }: ClassContents, rows: readonly Row[]): Omit<Lists, "table"> {
  return {
    // Missing work comes last: there may be much of it, and it is the least surprising.
    waiting: (["error", "held", "flagged", "absent"] as const).flatMap((standing) =>
      rows.filter(({ work }) => standingOf(work) === standing),
    ),
    unmarked: rows.filter(({ work }) => work.awaitsMarking),
    broken: rows.filter(({ work }) => Object.hasOwn(buildErrors, work.id)),
    near: nearMissesIn(rows.map((row) => ({ ...row.work, row }))).map(({ row }) => row),
    remarks: rows.filter(({ work }) => work.remarks.length > 0),
  };
}

export const viewOf = ({ work }: Row): { student: string } => ({ student: work.id });
