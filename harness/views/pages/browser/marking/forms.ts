/** The decisions that take more than a key: what each asks for, and the rows that it makes. */
import type { ManualItem } from "../../../../assignment/assignment.ts";
import type { Place } from "../../../../assignment/plugin/types.ts";
import type { NearMiss } from "../../../../grading/report/marking.ts";
import type { SubmissionReport } from "../../../../grading/report/report.ts";
import { count } from "../../../../text/lists.ts";
import { itemRows } from "../../../item-rows.ts";
import { gainOf } from "../../../near-misses.ts";
import { type Cells, type Deduction, NONE, type ShownRow } from "../../marking.ts";
import { filesOf } from "../files.tsx";

export interface Field {
  name: keyof Cells;
  label: string;
  value?: string;
  options?: [value: string, label: string][];
  isOptional?: boolean;
  isFirst?: boolean;
  /** The marker typed this value before a save was refused. */
  isTyped?: boolean;
}

export interface Form {
  title: string;
  note?: string;
  /** What its button says, if not "Save". */
  action?: string;
  /** The student's stamp when the form was opened. */
  seen?: string;
  /** Why the save failed, if the form has reopened. */
  failure?: string;
  fields: Field[];
  /** Absent from a notice, which only has to be closed. */
  rows?(values: Cells): Cells[];
  /** Builds the form again from the current state. */
  rebuild?(): Form | undefined;
}

export const row = (decision: string, cells: Partial<Cells> = {}): Cells => ({
  item: "",
  value: "",
  reason: "",
  ...cells,
  decision,
});

const SHOWN = "Reason, for the student";
const FOR_STAFF = "Reason, for staff";

const ofOneRow = (decision: string, form: Omit<Form, "rows">, fixed: Partial<Cells> = {}): Form => ({
  ...form,
  rows: (values) => [row(decision, { ...values, ...fixed })],
});

const deductionFields = (deduction?: Deduction): Field[] => [
  { name: "value", label: "Points off", value: deduction && String(deduction.points) },
  { name: "reason", label: "Sentence, for the student", value: deduction?.sentence },
];

/** Names it with a number, which orders an item's deductions, and a few words, so that two markers' names differ. */
export function newDeduction(item: ManualItem, namesTaken: readonly string[]): Form {
  const own = namesTaken.filter((name) => name.startsWith(`${item.id}/`));
  const numbers = own.map((name) => Number.parseInt(name.slice(item.id.length + 1), 10) || 0);
  return {
    title: `New deduction in ${item.title}`,
    note: "This student gets it, and every marker can give it.",
    fields: deductionFields(),
    rows({ value, reason }) {
      const words = reason.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      const name = `${item.id}/${[Math.max(0, ...numbers) + 1, ...words.slice(0, 4)].join("-").slice(0, 40)}`;
      return [row("deduction", { item: name, value, reason }), row("deduct", { item: name })];
    },
  };
}

export function changeDeduction(deduction: Deduction): Form {
  const note = `It changes for everyone who has it: ${count(deduction.students, "student")}.`;
  const form = { title: "Change the deduction", note, fields: deductionFields(deduction) };
  return ofOneRow("deduction", form, { item: deduction.name });
}

export const deleteDeduction = ({ name, sentence, students }: Deduction): Form =>
  ofOneRow(
    "deduction",
    {
      title: `Delete the deduction “${sentence}”`,
      note: `It is taken from everyone who has it: ${count(students, "student")}. Anyone with no other mark for this item is unmarked again.`,
      action: "Delete",
      fields: [],
    },
    { item: name, value: NONE },
  );

export const giveMark = (work: SubmissionReport, item?: ManualItem): Form =>
  ofOneRow("mark", {
    title: "Give a mark",
    note: "A final mark ends any hold, and nothing is added to it or taken from it. Full marks need no reason.",
    fields: [
      {
        name: "item",
        label: "For",
        value: item?.id ?? "",
        options: [
          ["", `The final mark, out of ${work.maxScore}`],
          ...[...new Map([...itemRows(work), ...(work.byHand ?? [])].map((one) => [one.id, one])).values()].map(
            ({ id, title, maxScore }): [string, string] => [id, `${title}, out of ${maxScore}`],
          ),
        ],
      },
      { name: "value", label: "Mark", isFirst: true },
      { name: "reason", label: SHOWN, isOptional: true },
    ],
  });

export function comment(work: SubmissionReport, place?: Place): Form {
  const paths = filesOf(work).map(({ path }): [string, string] => [path, path]);
  return {
    title: "Comment",
    fields: [
      { name: "item", label: "File", value: place?.file ?? paths[0]?.[0], options: [...paths, ["", "The whole work"]] },
      { name: "value", label: "Line", value: place && String(place.line), isOptional: true, isFirst: !place },
      { name: "reason", label: "Comment, for the student", isFirst: place !== undefined },
    ],
    rows: ({ item, value, reason }) => [row("comment", { item: value ? `${item}:${value}` : item, reason })],
  };
}

export const adjust = (existing: readonly ShownRow[]): Form => ({
  title: "Adjust the total",
  fields: [
    { name: "value", label: "Points, such as -5 or 2" },
    { name: "reason", label: SHOWN },
  ],
  // Adjustments with the same reason count as one, so a repeated reason gets a number.
  rows({ value, reason }) {
    const taken = existing.flatMap(({ cells }) => (cells.decision.toLowerCase() === "adjust" ? cells.reason : []));
    let own = reason;
    for (let n = 2; taken.includes(own); n++) own = `${reason} (${n})`;
    return [row("adjust", { value, reason: own })];
  },
});

export const accept = (work: SubmissionReport, nearMiss: NearMiss): Form =>
  ofOneRow("accept", {
    title: "Accept the near miss",
    note:
      gainOf(work, nearMiss) > 0
        ? `The automatic marks become ${nearMiss.score}, less the deduction.`
        : "This would gain nothing: the student already has these marks.",
    fields: [
      { name: "value", label: "Points off" },
      { name: "reason", label: SHOWN, value: "One small slip cost many marks" },
    ],
  });

export const release = (): Form =>
  ofOneRow("release", {
    title: "Release the hold",
    note: "The marks so far count. A daily penalty still applies.",
    fields: [{ name: "reason", label: FOR_STAFF, value: "Looked at, and fine" }],
  });

export const extend = (): Form =>
  ofOneRow("extension", {
    title: "Extend the due date",
    fields: [
      { name: "value", label: "By days, such as 2 days, or to a date" },
      { name: "reason", label: FOR_STAFF },
    ],
  });

export const giveTime = (): Form =>
  ofOneRow("submitted", {
    title: "Give the time of submission",
    fields: [
      { name: "value", label: "Date and time, such as 2026-02-04T23:40" },
      { name: "reason", label: FOR_STAFF },
    ],
  });
