import type { Submission } from "../../intake/submission.ts";
import type { Reject } from "../../text/time.ts";
import { oneLineCell } from "../../views/grades-csv.ts";

export type FindStudent = (text: string, reject: Reject) => string;

type Named = Pick<Submission, "id" | "student">;

// Staff copy an id as grades.csv spells it, and spreadsheets drop a number's leading zeros.
const loosely = (text: string): string =>
  oneLineCell(text.normalize("NFC"))
    .replace(/^'+/, "")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^(?=\d+$)0+(?=\d)/, "");

/** Finds the one student whom staff mean by an id, an LMS id, an email address, a login or a name. */
export function studentFinder(students: readonly Named[]): FindStudent {
  const ids = new Set(students.map(({ id }) => id));
  const idsByLabel = new Map<string, Set<string>>();
  for (const { id, student } of students) {
    for (const label of [id, student.lmsId, student.email, student.login, student.name]) {
      if (label) idsByLabel.set(loosely(label), (idsByLabel.get(loosely(label)) ?? new Set<string>()).add(id));
    }
  }
  return (text, reject) => {
    if (ids.has(text)) return text;
    const [id, ...others] = idsByLabel.get(loosely(text)) ?? [];
    if (id === undefined) return reject(`"${text}" matches nobody. Use an id from grades.csv`);
    return others.length ? reject(`"${text}" could be ${[id, ...others].join(" or ")}. Use one of those ids`) : id;
  };
}
