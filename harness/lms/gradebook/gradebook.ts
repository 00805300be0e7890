import type { Platform } from "../../intake/submission.ts";
import type { Row, Saving } from "../../text/sheet.ts";

/** A student's row. */
export interface Person {
  row: Row;
  /** The id that the platform's import matches on. */
  id: string;
  /** Other ids that the row gives, such as a login or a student number. */
  aliases: string[];
  name?: string;
  email?: string;
  login?: string;
  /** Moodle's team. */
  group?: string;
  /** As the platform wrote it. */
  submitted?: string;
  /** The end of an extension, as the platform wrote it. */
  extendedUntil?: string;
  markedLate?: boolean;
  /** The student uploaded work and never confirmed it. */
  draft?: boolean;
  /** The row's last grading is dated in a language that Moodle's own import cannot read. */
  unreadableDate?: boolean;
  /** Why the student's mark must not be changed. */
  locked?: string;
}

export interface GradeColumn {
  index: number;
  heading: string;
  /** The heading without the platform's additions. */
  title: string;
  /** The platform's id for the column. */
  id?: string;
  /** As written, if the file states it. */
  maximum?: string;
  /** Why it cannot take points. */
  unfit?: string;
  comment?: { index: number; formatIndex?: number };
}

/** What a platform's reader makes of a table. */
interface Layout {
  platform: Exclude<Platform, "gradescope">;
  people: Person[];
  columns: GradeColumn[];
  /** The other columns that the platform's import needs. Absent if the file only ever covers one assignment. */
  needed?: number[];
}

/** Returns undefined unless `header` is the header row of its platform. */
export type LayoutReader = (header: Header, below: Row[]) => Layout | undefined;

export interface Gradebook extends Layout {
  path: string;
  /** From the header row down. */
  rows: Row[];
  saving: Saving;
}

/** Who is in the class: a gradebook, or a plain list that is of no platform. */
export interface Roster extends Pick<Gradebook, "path" | "people"> {
  platform?: Gradebook["platform"];
}

/** The report's flag for work whose row has `draft`. */
export const DRAFT = "The roster shows this as a draft that was never submitted.";

export const PLATFORM_TITLES: Record<Platform, string> = {
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
  brightspace: "Brightspace",
  gradescope: "Gradescope",
};

export interface Header {
  headings: string[];
  /** The first column with one of these headings, in any case or spacing; -1 if there is none. */
  find(...names: string[]): number;
}

/** A cell's text without the space around it; nothing if it is empty or the column is missing. */
export const cellOf = (row: Row | undefined, index: number): string | undefined =>
  row?.cells[index]?.normalize().trim() || undefined;

export const cellsOf = (row: Row, indexes: number[]): string[] => indexes.flatMap((index) => cellOf(row, index) ?? []);

export const fullNameOf = (row: Row, header: Header): string | undefined =>
  cellsOf(row, [header.find("First Name"), header.find("Last Name")]).join(" ") || undefined;
