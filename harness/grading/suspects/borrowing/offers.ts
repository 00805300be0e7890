/** What right solutions can lend to a student's functions, and how much of the student's code each loan would alter. */
import { difference, maxBy, memoize, sortBy, sum, uniq, uniqBy } from "es-toolkit";
import type { Language } from "../../../languages/language.ts";
import { groupBy } from "../../../text/group-by.ts";
import { lineAt } from "../../../text/lines.ts";
import { type Edit, keyOf } from "../edits.ts";
import { bypassedBy, differences, openings } from "./differences.ts";
import type { Donor } from "./donors.ts";
import type { Routine } from "./routines.ts";
import { likeness } from "./words.ts";

/** Edits to one of the student's routines. */
export interface Loan {
  routine: Routine;
  edits: readonly Edit[];
}

const MOST_FOR_A_ROUTINE = 6;
const MOST_PIECES = 25;

export const editsIn = (loans: readonly Loan[]): Edit[] => loans.flatMap(({ edits }) => edits);

const namesIn = (routines: readonly Routine[]): string[] => routines.flatMap(({ name, globals }) => [name, ...globals]);

export class Offers {
  /** The functions and globals that a donor has and the student does not. */
  private readonly lackingOf = memoize((donor: Donor) => difference(namesIn(donor), namesIn(this.own)));
  private readonly allFor = memoize((routine: Routine): Loan[] =>
    sortBy(
      this.donors.flatMap((donor) => this.from(donor, [routine])),
      [costOf],
    ),
  );

  /** `own` has all the student's routines. The nearest donor comes first. */
  constructor(
    private readonly own: readonly Routine[],
    readonly donors: readonly Donor[],
    private readonly language: Language,
  ) {}

  /** What would make these routines the donor's. */
  from(donor: Donor, routines: readonly Routine[]): Loan[] {
    return routines.flatMap((routine) => {
      const version = this.versionOf(routine, donor);
      const edits = version ? differences(routine, version, this.language) : [];
      return edits.length > 0 ? { routine, edits } : [];
    });
  }

  /** What would make it each of the few donors' versions that are most like it, the cheapest first. */
  for(routine: Routine): Loan[] {
    return uniqBy(this.allFor(routine), ({ edits }) => keyOf(edits)).slice(0, MOST_FOR_A_ROUTINE);
  }

  /** Single edits of one line, which are likelier the more donors have them. */
  piecesFor(routine: Routine): Loan[] {
    const versions = this.donors.flatMap((donor) => this.versionOf(routine, donor) ?? []);
    const added = [
      ...editsIn(this.allFor(routine)).filter(({ to }) => to !== this.language.changes.nothing),
      ...versions.flatMap((version) => openings(routine, version, this.language)),
    ];
    return [...groupBy(added, (edit) => keyOf([edit])).values()]
      .sort((a, b) => b.length - a.length)
      .map(([edit]) => ({ routine, edits: [edit] }))
      .filter((loan) => linesIn(loan) === 1)
      .slice(0, MOST_PIECES);
  }

  /** Routine by routine. */
  bypassedBy(edits: readonly Edit[]): Edit[][] {
    return this.own.map((routine) => bypassedBy(edits, routine, this.language)).filter(({ length }) => length > 0);
  }

  /** None that uses a function or a global that the student does not have. */
  private versionOf(routine: Routine, donor: Donor): Routine | undefined {
    const versions = donor.filter(
      ({ key, words, variables }) =>
        key === routine.key && !this.lackingOf(donor).some((name) => words.includes(name) && !variables.has(name)),
    );
    return maxBy(versions, ({ form }) => likeness(form, routine.form));
  }
}

export const costOf = (loan: Loan): number => linesIn(loan) + loan.edits.length / 100;

/**
 * Lines with no word on them do not count. An insertion touches the line where it is made, and one more for each of its
 * own beyond two: a long one may do the whole task by itself, and then says nothing of the student's code.
 */
export function linesIn({ routine, edits }: Loan): number {
  const lines = edits.flatMap(({ start, from }) => {
    const first = lineAt(routine.body.source, start);
    const own = from.split("\n").flatMap((line, i) => (/\w/.test(line) ? first + i : []));
    return own.length > 0 ? own : [first];
  });
  const beyond = edits.map(({ from, to }) => (from ? 0 : Math.max(0, (to.match(/^.*\w/gm)?.length ?? 0) - 2)));
  return uniq(lines).length + sum(beyond);
}
