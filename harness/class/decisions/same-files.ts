/** Handing the same files in again does not make them late. */
import { isSubset } from "es-toolkit";
import type { HandedIn } from "../../grading/report/decided.ts";
import type { Submission } from "../../intake/submission.ts";
import { digestOf } from "../../text/digest.ts";
import { withNote } from "./attempt.ts";

const KEPT = "The same files were handed in earlier, and that time counts.";

/**
 * Dates a submission to when its files were first handed in, and returns a record of that for the next run. `known`
 * is the last run's record, which is needed because most platforms keep only the latest attempt.
 */
export async function atFirstTime(
  latest: Submission,
  known: HandedIn | undefined,
): Promise<{ submission: Submission; handedIn?: HandedIn }> {
  if (latest.kept) return { submission: latest, handedIn: known };
  const isTimed = latest.submittedAt !== undefined || latest.markedLate !== undefined;
  const digests = (isTimed && (await latest.digests?.())) || [];
  if (digests.length === 0) return { submission: latest };

  // Files missing from an attempt are taken from the one before, so uploading only some of them again changes nothing.
  let [first, own] = [latest, digests];
  for (let earlier = first.previous; earlier; earlier = earlier.previous) {
    const before = (await earlier.digests?.()) ?? [];
    if (!isSubset(before, own)) break;
    [first, own] = [earlier, before];
  }
  const now = { digest: digestOf(digests.join()), submittedAt: first.submittedAt, markedLate: first.markedLate };
  const handedIn = known?.digest === now.digest && isEarlier(known, now) ? known : now;
  const { submittedAt, markedLate } = handedIn;
  const isSame = submittedAt === latest.submittedAt && markedLate === latest.markedLate;
  const moved = { ...withNote(latest, KEPT), submittedAt, markedLate, previous: first.previous };
  return { submission: isSame ? latest : moved, handedIn };
}

function isEarlier(known: HandedIn, now: HandedIn): boolean {
  if (known.submittedAt && now.submittedAt) return Date.parse(known.submittedAt) < Date.parse(now.submittedAt);
  return known.markedLate === false && now.markedLate === true && !now.submittedAt;
}
