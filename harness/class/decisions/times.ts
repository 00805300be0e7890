import { DateTime, type Zone } from "luxon";
import { InputError } from "../../errors.ts";
import { firstFew } from "../../text/lists.ts";
import { type Row, readSheet, trimmed, withinHeader } from "../../text/sheet.ts";
import { type Reject, readTime } from "../../text/time.ts";
import { collecting, rejectAt } from "./read.ts";
import type { FindStudent } from "./students.ts";

interface Times {
  /** By id, in ISO 8601. Without an offset where the file gives no zone. */
  submittedAt: Map<string, string>;
  /** The rows that were left out. */
  notices: string[];
}

/** In the order in which they are preferred. */
const STUDENT_HEADINGS = [
  "student",
  "id",
  "student id",
  "login",
  "username",
  "email",
  "email address",
  "name",
  "full name",
];
const TIME_HEADINGS = ["submitted", "submitted at", "submission time", "timestamp", "time"];

/** Reads the file of --times. It may come from a form, and so list people who are not in the class. */
export function readTimes(path: string, findStudent: FindStudent): Times {
  const { rows } = readSheet(path);
  const header = rows.find((row) => columnOf(row, STUDENT_HEADINGS) >= 0 && columnOf(row, TIME_HEADINGS) >= 0);
  if (!header) throw new InputError(`${path}:${rows[0]?.line ?? 1}: the header is missing. Write student,submitted`);
  const [studentAt, timeAt] = [columnOf(header, STUDENT_HEADINGS), columnOf(header, TIME_HEADINGS)];

  const submittedAt = new Map<string, string>();
  const unmatched: string[] = [];
  for (const row of rows.filter(({ line }) => line > header.line)) {
    const cells = trimmed(withinHeader(row, header, path));
    const reject = rejectAt(path, row.line);
    const [student = "", written] = [cells[studentAt], cells[timeAt]];
    if (!written) continue;
    const time = isoTime(written, reject);
    const [id] = collecting(unmatched, () => [findStudent(student, reject)]);
    if (id === undefined) continue;
    if ((submittedAt.get(id) ?? time) !== time) reject(`${id} has another time above. Keep only the one that counts`);
    submittedAt.set(id, time);
  }
  const notices = unmatched.map((problem) => `Left out: ${problem}`);
  return { submittedAt, notices: firstFew(notices, 10, (count) => `And ${count} more rows.`) };
}

/** Whether the platform received the work after the --times file was given, so that the file's time is out of date. */
export function cameSince(givenAt = "", platformTime = "", zone?: Zone): boolean {
  const time = DateTime.fromISO(platformTime, { zone });
  return DateTime.fromISO(givenAt) < time && time <= DateTime.now();
}

function columnOf(row: Row, wanted: readonly string[]): number {
  const headings = trimmed(row).map((cell) => cell.toLowerCase().replace(/[\s_]+/g, " "));
  return wanted.map((heading) => headings.indexOf(heading)).find((column) => column >= 0) ?? -1;
}

function isoTime(written: string, reject: Reject): string {
  const { local, hasTime, zone } = readTime(written, reject);
  if (!hasTime) reject(`"${written}" has no time of day`);
  return (zone && DateTime.fromISO(local, { zone }).toISO({ suppressMilliseconds: true })) || local;
}
