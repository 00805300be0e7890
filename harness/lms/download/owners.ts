import type { Submission } from "../../intake/submission.ts";
import type { Roster } from "../gradebook/gradebook.ts";
import { type Author, finder, settle } from "../gradebook/match.ts";
import type { Piece } from "./download.ts";

/**
 * Where a name can be parsed in several ways, the roster decides which is meant. If it cannot, the piece gets no LMS
 * id, and keeps every candidate for `export` to choose from.
 */
export function settleOwners(pieces: Piece[], roster: Roster | undefined): Piece[] {
  const find = roster && finder(roster);
  const certain = new Set(pieces.flatMap(({ id, alternatives }) => (alternatives?.length ? [] : id)));
  return pieces.map((piece) => {
    if (!piece.alternatives?.length) return piece;
    const readings = [piece, ...piece.alternatives];
    const taking = (chosen: Piece): Piece => ({ ...chosen, alternatives: readings.filter((one) => one !== chosen) });
    const settled = find && settle(readings, find).reading;
    if (settled) return taking(settled);
    // Prefer the id of a student who has other files, so that the piece is graded with them.
    const likely = readings.find(({ id }) => certain.has(id)) ?? piece;
    const candidates = readings.map(({ student }) => student);
    return { ...taking(likely), student: { name: likely.student.name, candidates } };
  });
}

/** Tests whether a student of an earlier run is among these, even under a changed or differently parsed name. */
export function amongThese(submissions: readonly Submission[]): (earlier: Author) => boolean {
  const keysOf = ({ id, student: { platform, lmsId } }: Author, otherIds: string[] = []): string[] => [
    ...[id, ...otherIds].map((one) => `id ${one}`),
    ...(platform && lmsId ? [`${platform} ${lmsId}`] : []),
  ];
  const keys = new Set(submissions.flatMap((submission) => keysOf(submission, submission.otherIds)));
  return (earlier) => keysOf(earlier).some((key) => keys.has(key));
}
