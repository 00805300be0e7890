/**
 * Finds faulty lines with the help of right solutions: takes over a solution's code, and then gives back as much of it
 * as the work can do without. Only the student's own line numbers come of it.
 */

import { difference, maxBy, once, sortBy, sum, sumBy, uniq, uniqBy } from "es-toolkit";
import type { Language } from "../../../languages/language.ts";
import { sharedStart } from "../../../text/compare.ts";
import { groupBy } from "../../../text/group-by.ts";
import { lineAt } from "../../../text/lines.ts";
import { type Edit, keyOf } from "../edits.ts";
import { fewestOf, type Prober } from "../prober.ts";
import type { Probe } from "../probes.ts";
import { differences, openings } from "./differences.ts";
import type { Routine } from "./routines.ts";
import { likeness, wordsOf } from "./words.ts";

/** Donors whose code is tried as a whole, and then those that are tried for one function. */
const MOST_WHOLE = 4;
const MOST_FOR_A_ROUTINE = 6;
const MOST_PIECES = 25;
/** A fix of more lines is a rewrite, and says little about where the fault is. */
const MOST_LINES = 4;
/** In words and signs, for a change that counts as small. */
const SMALL = { words: 3, edits: 3 };

interface Loan {
  routine: Routine;
  edits: readonly Edit[];
}

export class Borrowing {
  private readonly firstFailures = once((): Promise<Probe[]> => this.prober.smallestFailures([], 1));

  /** `own` has all the student's routines, and `open` those that may be at fault. */
  constructor(
    private readonly prober: Prober,
    private readonly own: readonly Routine[],
    private readonly open: readonly Routine[],
    private readonly language: Language,
  ) {}

  /** For work that is all but the same as a right solution. It takes a trial or two. */
  async fromTwin(donor: readonly Routine[]): Promise<readonly Edit[] | undefined> {
    const edits = this.loansFrom(donor).flatMap((loan) => loan.edits);
    const isClose = edits.length > 0 && edits.length <= 2 * SMALL.edits && !this.prober.isOver;
    // A twin's code is likely to work, so finding a quick way to refute it would be wasted.
    const works = isClose && (await this.prober.fixesAll(edits));
    const fewest = works ? await fewestOf(edits, (some) => this.fixes(some)) : [];
    const isFew = fewest.length > 0 && fewest.length <= SMALL.edits && !fewest.some(({ from }) => from.includes("\n"));
    return isFew ? fewest : undefined;
  }

  async fromAny(donors: readonly (readonly Routine[])[]): Promise<readonly Edit[] | undefined> {
    const loans = [...((await this.firstLoans(donors)) ?? [])];
    for (const [i, loan] of loans.entries()) {
      const rest = loans.toSpliced(i, 1).flatMap(({ edits }) => edits);
      loans[i] = { ...loan, edits: await this.leastFor(loan, donors, rest) };
    }
    const lines = sumBy(loans, ({ routine, edits }) => linesTouched(edits, routine));
    return lines > 0 && lines <= MOST_LINES ? loans.flatMap(({ edits }) => edits) : undefined;
  }

  areSmall(edits: readonly Edit[]): boolean {
    const isSmall = ({ from, to }: Edit): boolean => {
      const [one = [], other = []] = [from, to].map((code) => wordsOf(code, this.language.syntax));
      const start = sharedStart(one, other);
      const end = sharedStart(one.slice(start).reverse(), other.slice(start).reverse());
      return Math.max(one.length, other.length) - start - end <= SMALL.words && !/\n/.test(from + to);
    };
    return edits.length <= SMALL.edits && edits.every(isSmall);
  }

  private async fixes(edits: readonly Edit[]): Promise<boolean> {
    const failing = await this.firstFailures();
    return !this.prober.isOver && this.prober.fixesAll(edits, failing);
  }

  /** The donor's version of a routine, unless it uses a function or a global that the student does not have. */
  private versionOf(routine: Routine, donor: readonly Routine[]): Routine | undefined {
    const namesIn = (routines: readonly Routine[]): string[] =>
      routines.flatMap(({ name, globals }) => [name, ...globals]);
    const lacking = difference(namesIn(donor), namesIn(this.own));
    const versions = donor.filter(
      ({ key, words, variables }) =>
        key === routine.key && !lacking.some((name) => words.includes(name) && !variables.has(name)),
    );
    return maxBy(versions, ({ form }) => likeness(form, routine.form));
  }

  private versionsOf(routine: Routine, donors: readonly (readonly Routine[])[]): Routine[] {
    return donors.flatMap((donor) => this.versionOf(routine, donor) ?? []);
  }

  private loansFrom(donor: readonly Routine[]): Loan[] {
    return this.open.flatMap((routine) => {
      const version = this.versionOf(routine, donor);
      const edits = version ? differences(routine, version, this.language) : [];
      return edits.length > 0 ? { routine, edits } : [];
    });
  }

  /** The routines that have to change. Where a donor's do not fit the rest of the work together, one may alone. */
  private async firstLoans(donors: readonly (readonly Routine[])[]): Promise<readonly Loan[] | undefined> {
    const work = (loans: readonly Loan[]): Promise<boolean> => this.fixes(loans.flatMap(({ edits }) => edits));
    const offers = donors
      .map((donor) => this.loansFrom(donor))
      .filter(({ length }) => length > 0)
      .slice(0, MOST_WHOLE);
    for (const loans of offers) if (await work(loans)) return fewestOf(loans, work);
    const [failing] = await this.firstFailures();
    const isRun = failing ? await this.prober.trials.coveredBy(failing.check, []) : () => true;
    const singles = this.open
      .filter(({ body }) => isRun({ ...body, from: body.text, to: "" }))
      .flatMap((routine) =>
        uniqBy(this.offersFor(routine, donors), keyOf)
          .slice(0, MOST_FOR_A_ROUTINE)
          .map((edits, rank) => ({ routine, edits, rank })),
      );
    for (const loan of sortBy(singles, ["rank"])) if (await work([loan])) return [loan];
    return undefined;
  }

  /** The edits that would make it each donor's version, the cheapest first. */
  private offersFor(routine: Routine, donors: readonly (readonly Routine[])[]): Edit[][] {
    return this.versionsOf(routine, donors)
      .map((version) => differences(routine, version, this.language))
      .filter(({ length }) => length > 0)
      .sort((a, b) => costIn(routine, a) - costIn(routine, b));
  }

  /** The edits on the fewest lines that any of the nearest donors leads to. */
  private async leastFor(
    { routine, edits }: Loan,
    donors: readonly (readonly Routine[])[],
    rest: readonly Edit[],
  ): Promise<readonly Edit[]> {
    const work = (some: readonly Edit[]): Promise<boolean> => this.fixes([...rest, ...some]);
    const costOf = (some: readonly Edit[]): number => costIn(routine, some);
    const offers = this.offersFor(routine, donors);
    let least = edits;
    for (const offer of uniqBy(offers, keyOf).slice(0, MOST_FOR_A_ROUTINE)) {
      const fewest = (await work(offer)) ? await fewestOf(offer, work) : least;
      if (costOf(fewest) < costOf(least)) least = fewest;
      if (costOf(least) < 2) break;
    }
    if (least === edits) least = await fewestOf(edits, work);
    // One piece of a donor that is otherwise unlike the work may be all that is missing, as a base case is.
    const added = [
      ...offers.flat().filter(({ to }) => to !== this.language.changes.nothing),
      ...this.versionsOf(routine, donors).flatMap((version) => openings(routine, version, this.language)),
    ];
    const pieces = [...groupBy(added, (edit) => keyOf([edit])).values()].sort((a, b) => b.length - a.length);
    const short = pieces.map(([edit]) => [edit]).filter((piece) => costOf(piece) < 2 && costOf(least) >= 2);
    for (const piece of short.slice(0, MOST_PIECES)) if (await work(piece)) return piece;
    return least;
  }
}

const costIn = (routine: Routine, edits: readonly Edit[]): number => linesTouched(edits, routine) + edits.length / 100;

/**
 * Lines with no word on them do not count. An insertion touches the line where it is made, and one more for each of its
 * own beyond two: a long one may do the whole task by itself, and then says nothing of the student's code.
 */
function linesTouched(edits: readonly Edit[], { body: { source } }: Routine): number {
  const lines = edits.flatMap(({ start, from }) => {
    const first = lineAt(source, start);
    const own = from.split("\n").flatMap((line, i) => (/\w/.test(line) ? first + i : []));
    return own.length > 0 ? own : [first];
  });
  const beyond = edits.map(({ from, to }) => (from ? 0 : Math.max(0, (to.match(/^.*\w/gm)?.length ?? 0) - 2)));
  return uniq(lines).length + sum(beyond);
}
