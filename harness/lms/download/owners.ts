import type { Submission } from "../../intake/submission.ts";
import type { Roster } from "../gradebook/gradebook.ts";
import { type Author, finder, settle } from "../gradebook/match.ts";
import type { Piece } from "./download.ts";

/**
 * Where a name can be split in several ways, the roster says which is meant. A piece that it does not settle keeps
 * every candidate for `export` to choose from, and has no LMS id.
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
    // It is graded with the other files that may be the same student's.
    const likely = readings.find(({ id }) => certain.has(id)) ?? piece;
    const candidates = readings.map(({ student }) => student);
    return { ...taking(likely), student: { name: likely.student.name, candidates } };
  });
}

/** Tells whether a student of an earlier run is one of these, perhaps under a new name or another split of it. */
export function amongThese(submissions: readonly Submission[]): (earlier: Author) => boolean {
  const keysOf = ({ id, student: { platform, lmsId } }: Author, otherIds: string[] = []): string[] => [
    ...[id, ...otherIds].map((one) => `id ${one}`),
    ...(platform && lmsId ? [`${platform} ${lmsId}`] : []),
  ];
  const keys = new Set(submissions.flatMap((submission) => keysOf(submission, submission.otherIds)));
  return (earlier) => keysOf(earlier).some((key) => keys.has(key));
}
