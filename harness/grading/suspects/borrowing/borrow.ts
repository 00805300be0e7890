/**
 * Finds faulty lines with the help of right solutions: takes over a solution's code, and then gives back as much of it
 * as the work can do without. Only the student's own line numbers come of it.
 */

import { sortBy, sumBy } from "es-toolkit";
import type { TextSyntax } from "../../../languages/text-syntax.ts";
import { sharedStart } from "../../../text/compare.ts";
import { type Edit, overlaps } from "../edits.ts";
import { answerOf, fewestOf, type Prober } from "../prober.ts";
import { type Probe, wrongsIn } from "../probes.ts";
import { costOf, editsIn, type Loan, linesIn, type Offers } from "./offers.ts";
import type { Routine } from "./routines.ts";
import { wordsOf } from "./words.ts";

/** Donors whose code is tried as a whole. */
const MOST_WHOLE = 4;
/** A fix of more lines is a rewrite, and says little about where the fault is. */
export const MOST_LINES = 4;
/** In words and signs, for a change that counts as small. */
const SMALL = { words: 3, edits: 3 };

/** Looks for small changes to one routine that fix all that the prober asks for. */
type SmallFix = (prober: Prober, routine: Routine) => Promise<readonly Edit[] | undefined>;

export class Borrowing {
  /** `open` are the routines that may be at fault. */
  constructor(
    private readonly prober: Prober,
    private readonly open: readonly Routine[],
    private readonly offers: Offers,
  ) {}

  /** For work that is all but the same as the nearest donor. It takes a trial or two. */
  async fromTwin(): Promise<readonly Edit[] | undefined> {
    const edits = editsIn(this.offers.from(this.offers.donors[0] ?? [], this.open));
    const isClose = edits.length > 0 && edits.length <= 2 * SMALL.edits && !this.prober.isOver;
    // A twin's code is likely to work, so finding a quick way to refute it would be wasted.
    const works = isClose && (await this.prober.fixesAll(edits));
    const fewest = works ? await this.fewestOf(edits) : [];
    const isFew = fewest.length > 0 && fewest.length <= SMALL.edits && !fewest.some(({ from }) => from.includes("\n"));
    return isFew ? fewest : undefined;
  }

  /**
   * Where several functions are wrong, it may fix only those with the shortest fixes. Each then gets right all the
   * answers that a right version of it would.
   */
  async fromAny(smallFix: SmallFix): Promise<readonly Edit[] | undefined> {
    const loans = (await this.loansFromOneDonor()) ?? (await this.loansInTurn());
    if (loans.length === 0) return undefined;
    const narrowed = new Borrowing(await this.prober.narrowedTo(editsIn(loans)), this.open, this.offers);
    const least = await narrowed.shortened(loans);
    for (const [i, loan] of least.entries()) {
      const edits = await this.smallFixInPlaceOf(loan, smallFix);
      if (edits && (await narrowed.fixes([...editsIn(least.toSpliced(i, 1)), ...edits]))) least[i] = { ...loan, edits };
    }
    const told = await this.withinMostLines(least);
    return told.length > 0 ? editsIn(told) : undefined;
  }

  private async fixes(edits: readonly Edit[]): Promise<boolean> {
    const failing = await this.prober.smallestFailures([], 1);
    return !this.prober.isOver && this.prober.fixesAll(edits, failing);
  }

  /** As few as work beside the `rest`. */
  private async fewestOf(edits: readonly Edit[], rest: readonly Edit[] = []): Promise<readonly Edit[]> {
    return this.withBypassed(await fewestOf(edits, (some) => this.fixes([...rest, ...some])), rest);
  }

  /** Code that the edits leave with no effect counts as changed. */
  private async withBypassed(edits: readonly Edit[], rest: readonly Edit[]): Promise<readonly Edit[]> {
    for (const bypassed of this.offers.bypassedBy(edits)) {
      const all = [...edits, ...bypassed];
      if (!overlaps([...rest, ...all]) && (await this.fixes([...rest, ...all]))) return this.withBypassed(all, rest);
    }
    return edits;
  }

  private async loansFromOneDonor(): Promise<readonly Loan[] | undefined> {
    const work = (loans: readonly Loan[]): Promise<boolean> => this.fixes(editsIn(loans));
    let tried = 0;
    for (const donor of this.offers.donors) {
      const loans = this.offers.from(donor, this.open);
      if (loans.length === 0) continue;
      if (await work(loans)) return fewestOf(loans, work);
      if (++tried === MOST_WHOLE) break;
    }
    return undefined;
  }

  /** Where no donor's functions fit the rest of the work together: one for each failure that the earlier ones leave. */
  private async loansInTurn(): Promise<Loan[]> {
    const { prober } = this;
    const [loans, unfixed] = [[] as Loan[], new Set<string | undefined>()];
    for (const probe of prober.probes) {
      for (const failing of prober.isOver ? [] : await prober.failuresIn(probe, [])) {
        const answer = answerOf(failing.findings[wrongsIn(failing, failing.findings)[0] ?? 0]);
        if (prober.isOver || unfixed.has(answer) || (await prober.passes(failing, editsIn(loans)))) continue;
        const loan = await this.loanFor(failing, loans);
        if (loan) loans.push(loan);
        else unfixed.add(answer);
      }
    }
    return loans;
  }

  private async loanFor(failing: Probe, earlier: readonly Loan[]): Promise<Loan | undefined> {
    const { prober } = this;
    const isRun = await prober.trials.coveredBy(failing.check, []);
    const offered = this.open
      .filter((one) => isRun({ ...one.body, from: one.body.text, to: "" }))
      .filter((one) => !earlier.some(({ routine }) => routine === one))
      .flatMap((routine) => this.offers.for(routine).map((loan, rank) => ({ loan, rank })));
    for (const { loan } of sortBy(offered, ["rank"])) {
      if (prober.isOver) break;
      const edits = editsIn([...earlier, loan]);
      if ((await prober.passes(failing, edits)) && (await prober.helps(edits))) return loan;
    }
    return undefined;
  }

  /** The loans together fix all that is asked. The cheapest come first, since the effort may run out. */
  private async shortened(first: readonly Loan[]): Promise<Loan[]> {
    const loans = sortBy(first, [costOf]);
    for (const [i, loan] of loans.entries()) loans[i] = await this.leastFor(loan, editsIn(loans.toSpliced(i, 1)));
    return loans;
  }

  /** The edits on the fewest lines that any of the nearest donors leads to. */
  private async leastFor(loan: Loan, rest: readonly Edit[]): Promise<Loan> {
    const { routine } = loan;
    const work = (some: readonly Edit[]): Promise<boolean> => this.fixes([...rest, ...some]);
    const fewestIn = async ({ edits }: Loan): Promise<Loan> => ({ routine, edits: await this.fewestOf(edits, rest) });
    let least = loan;
    for (const offer of this.offers.for(routine)) {
      const fewest = (await work(offer.edits)) ? await fewestIn(offer) : least;
      if (costOf(fewest) < costOf(least)) least = fewest;
      if (linesIn(least) === 1) break;
    }
    if (least === loan) least = await fewestIn(loan);
    // One piece of a donor that is otherwise unlike the work may be all that is missing, as a base case is.
    for (const piece of linesIn(least) > 1 ? this.offers.piecesFor(routine) : []) {
      const fewest = (await work(piece.edits)) && (await fewestIn(piece));
      if (fewest && linesIn(fewest) === 1) return fewest;
    }
    return least;
  }

  /** The first search for small changes had to fix everything at once. This one is for what the loan alone fixes. */
  private async smallFixInPlaceOf(loan: Loan, smallFix: SmallFix): ReturnType<SmallFix> {
    const { prober } = this;
    if (prober.isOver || linesIn(loan) === 1 || (await this.fixes(loan.edits))) return undefined;
    return (await prober.helps(loan.edits)) ? smallFix(await prober.narrowedTo(loan.edits), loan.routine) : undefined;
  }

  /** All the loans or, if they are too long together, the shortest of those that help by themselves. */
  private async withinMostLines(loans: readonly Loan[]): Promise<readonly Loan[]> {
    const fit = (some: readonly Loan[]): boolean => sumBy(some, linesIn) <= MOST_LINES;
    if (fit(loans)) return loans;
    const chosen: Loan[] = [];
    for (const loan of sortBy(loans, [costOf])) {
      if (fit([...chosen, loan]) && (await this.prober.helps(loan.edits))) chosen.push(loan);
    }
    return chosen;
  }
}

export function areSmall(edits: readonly Edit[], syntax: TextSyntax): boolean {
  const isSmall = ({ from, to }: Edit): boolean => {
    const [one = [], other = []] = [from, to].map((code) => wordsOf(code, syntax));
    const start = sharedStart(one, other);
    const end = sharedStart(one.slice(start).reverse(), other.slice(start).reverse());
    return Math.max(one.length, other.length) - start - end <= SMALL.words && !/\n/.test(from + to);
  };
  return edits.length <= SMALL.edits && edits.every(isSmall);
}
