import type { Assignment } from "../../assignment/assignment.ts";
import { type TreeNode, Unreadable } from "../../intake/files/tree.ts";
import type { Student, Submission } from "../../intake/submission.ts";
import { contentsOf, digestsIn, openUploads } from "../../intake/uploads.ts";
import { mayBeWork } from "../../intake/work/may-be-work.ts";
import { sourceName } from "../../languages/source-names.ts";
import { compareText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Piece } from "./download.ts";

type Attempt = [Piece, ...Piece[]];

const nodesOf = (attempt: Attempt): TreeNode[] => attempt.flatMap(({ node }) => (node ? contentsOf(node) : []));

const uploadOf = (attempt: Attempt) => (): TreeNode[] => nodesOf(attempt);

// A time without an offset must not depend on this machine's zone.
const instant = ([{ time = "" }]: Attempt): number => Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`);

const when = ([{ time = "" }]: Attempt): string => time.slice(0, 16).replace("T", " ");

/** One submission for each id, in order of id. */
export function submissionsOf(pieces: Piece[], assignment: Assignment): Submission[] {
  return [...groupBy(pieces, (piece) => piece.id).values()]
    .map((own) => submissionOf(own, assignment))
    .sort((a, b) => compareText(a.id, b.id));
}

function submissionOf(pieces: Attempt, assignment: Assignment): Submission {
  // Uploads that cannot be ordered count as one attempt, so that the work is held if they differ.
  const timed = pieces.every((piece) => piece.time !== undefined);
  const all = timed
    ? [...groupBy(pieces, (piece) => piece.time).values()].sort((a, b) => instant(b) - instant(a))
    : [pieces];
  const counting = all.length === 1 ? all : all.filter((attempt) => hasWork(attempt, assignment));
  const [latest = all[0] ?? pieces, ...earlier] = counting;

  const attempts = [latest, ...earlier];
  const otherIds = [...new Set(pieces.flatMap(({ alternatives = [] }) => alternatives.map(({ id }) => id)))];
  const candidates = candidatesOf(pieces);

  const asOf = (attempt: Attempt, index: number, previous: Submission | undefined): Submission => {
    const [{ id, student, time, markedLate, note, team }] = attempt;
    const notes = note ? [note] : [];
    if (all.length > 1) {
      const which =
        attempt === all[0] ? "the latest" : attempt === latest ? "the latest with any work in it" : "an earlier one";
      notes.push(`Of ${all.length} attempts, ${which} was graded, from ${when(attempt)}.`);
    }
    return {
      id,
      student: {
        ...(candidates.length > 0 ? { name: student.name, candidates } : student),
        uploadName: uploadNameOf(attempt),
      },
      otherIds,
      team,
      submittedAt: timed ? time : undefined,
      markedLate: markedLate === undefined ? undefined : attempt.some((piece) => piece.markedLate),
      previous,
      digests: () => digestsIn(uploadOf(attempt), assignment),
      async open(leftOut) {
        const later = attempt === latest ? all.slice(0, all.indexOf(latest)).map(uploadOf) : [];
        const found = await openUploads(attempts.slice(index).map(uploadOf), assignment, { later, leftOut });
        return { ...found, notes: [...notes, ...found.notes] };
      },
    };
  };
  const previous = earlier.reduceRight<Submission | undefined>((older, one, i) => asOf(one, i + 1, older), undefined);
  return asOf(latest, 0, previous);
}

/** If the owner of any one file is uncertain, so is the owner of the whole submission. */
function candidatesOf(pieces: Piece[]): Student[] {
  const all = pieces.flatMap(({ student }) => student.candidates ?? []);
  return [...new Map(all.map((student) => [JSON.stringify(student), student])).values()];
}

function hasWork(attempt: Attempt, assignment: Assignment): boolean {
  const isWork = ({ kind, name }: TreeNode): boolean => kind !== "file" || mayBeWork(name, assignment);
  try {
    return nodesOf(attempt).some(isWork);
  } catch (error) {
    if (error instanceof Unreadable) return true;
    throw error;
  }
}

/** Canvas shows feedback under the name of one of the student's uploads, so prefer a name that it will open under. */
function uploadNameOf(pieces: Piece[]): string | undefined {
  const names = pieces.flatMap(({ uploadName }) => uploadName ?? []);
  return (
    names.find((name) => /\.(zip|html?)$/i.test(name)) ??
    names.find((name) => /\.(txt|md)$/i.test(name)) ??
    names.find((name) => sourceName(name) || /\.jar$/i.test(name)) ??
    names[0]
  );
}
