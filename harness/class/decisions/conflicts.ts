/** Conflicts and overruling among one student's decisions. */
import { uniqBy } from "es-toolkit";
import { type Decision, type Stated, summarize } from "./decision.ts";

const CHANGES_MARKS = new Set<Stated["kind"]>(["item-mark", "adjust", "accept", "deduct"]);

/** Two rows compete if they have the same subject, or if one excludes the other. */
export const compete = (a: Stated, b: Stated): boolean => a.subject === b.subject || excludes(a, b) || excludes(b, a);

const excludes = (a: Stated, b: Stated): boolean =>
  (a.kind === "final-mark" && CHANGES_MARKS.has(b.kind)) ||
  (a.kind === "item-mark" && b.kind === "deduct" && a.item === b.item);

const contentOf = (stated: Stated): string =>
  `${stated.subject}\n${summarize(stated)}\n${stated.kind === "deduction" ? stated.reason : ""}`;

/** "confirm" rows never disagree, since two markers may have confirmed different versions of the work. */
export const disagree = (a: Stated, b: Stated): boolean =>
  compete(a, b) && contentOf(a) !== contentOf(b) && !(a.kind === "confirm" && b.kind === "confirm");

/** The rows that are not overruled. A row that is overruled overrules nothing itself. */
export function standing<Row extends Decision>(rows: readonly Row[]): Row[] {
  const stands: Row[] = [];
  for (const row of rows.toSorted((a, b) => b.round - a.round)) {
    const isOverruled = stands.some(
      (other) => other.round > row.round && other.overrules.includes(row.marker) && compete(other, row),
    );
    if (!isOverruled) stands.push(row);
  }
  return rows.filter((row) => stands.includes(row));
}

/** The same decision, written down twice, counts once. */
export const withoutRepeats = <Row extends Decision>(rows: readonly Row[]): Row[] => uniqBy(rows, contentOf);

interface Conflict {
  decisions: Decision[];
  /** Not shown to students. */
  sentence: string;
}

export function conflictsIn(decisions: readonly Decision[]): Conflict[] {
  return decisions.flatMap((later, index): Conflict[] => {
    if (later.kind === "deduct" && later.points === undefined) {
      return [{ decisions: [later], sentence: `${later.row} deducts ${later.name}, which has no "deduction" row.` }];
    }
    return decisions
      .slice(0, index)
      .filter((earlier) => disagree(earlier, later))
      .map((earlier) => ({
        decisions: [earlier, later],
        sentence:
          `${later.row} (${summarize(later)}) conflicts with ${earlier.row} (${summarize(earlier)}). ` +
          "Delete one of them, or overrule it.",
      }));
  });
}
