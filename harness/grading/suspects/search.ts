import { breaks } from "../case-result.ts";
import type { Candidate } from "./changes/candidates.ts";
import { type Edit, overlaps } from "./edits.ts";
import { answerOf, fewestOf, type Prober } from "./prober.ts";
import { improves, type Probe, wrongsIn } from "./probes.ts";

/** How many of the changes that help are tried with a further one: at the first step, and at the second. */
const FOLLOWED_UP = [2, 1];
/** The effort of the cases on which changes that help are compared. */
const SAMPLE_EFFORT = 60;
const MOST_PAIRS = 1200;
/** Of the search's effort, for the changes that each need a build. */
const BUILDING_SHARE = 0.1;
/** A change that fixes only some failures is looked for on this many of them. */
const PARTLY_TRIED = 4;

/** Looks for the fewest small changes that leave one part with no unexplained wrong answer. */
export class Search {
  /** These break a right answer by themselves, and are not tried again at a later step. */
  private readonly harmful = new Set<Candidate>();
  /** A change here brought the process down, as the others here probably would. */
  private readonly fatal = new Set<Edit["enclosing"]>();
  /** These turn the first wrong answer into another. */
  private readonly altering: Candidate[] = [];

  /** Every fix includes the `base`. */
  constructor(
    private readonly prober: Prober,
    private readonly candidates: readonly Candidate[],
    private readonly base: readonly Edit[],
  ) {}

  async find(): Promise<Edit[] | undefined> {
    const found = await this.extend([], 0);
    // A change at every like place may be needed at only some of them.
    const pieces = found?.flatMap((whole) =>
      whole.edits.some((one) => one.isFollowing) ? whole : whole.edits.map((one) => ({ ...whole, edits: [one] })),
    );
    return pieces && this.editsOf(await fewestOf(pieces, (some) => this.prober.fixesAll(this.editsOf(some))));
  }

  /** After `find`: two likely changes in one function, of which neither helps alone. */
  async findPair(): Promise<Edit[] | undefined> {
    const failing = await this.prober.smallestFailures(this.base);
    let tried = 0;
    for (const edits of this.pairs()) {
      if (this.prober.isOver || ++tried > MOST_PAIRS) break;
      if (await this.prober.fixesAll(edits, failing)) return edits;
    }
    return undefined;
  }

  /** One of the commonest changes that fixes some failures, and leaves every other answer just as it was. */
  async findPartial(): Promise<Edit[] | undefined> {
    const { prober, base } = this;
    const failing: Probe[] = [];
    for (const probe of prober.probes) {
      if (failing.length >= PARTLY_TRIED) break;
      failing.push(
        ...(await prober.failuresIn({ ...probe, findings: (await prober.findingsOn(probe, base)) ?? [] }, base)),
      );
    }
    for (const probe of failing.slice(0, PARTLY_TRIED)) {
      const isCovered = await prober.trials.coveredBy(probe.check, base);
      for (const candidate of this.candidates.filter((one) => one.rank === 0 && !this.harmful.has(one))) {
        const edits = this.editsOf([candidate]);
        if (prober.isOver) return undefined;
        if (!candidate.edits.some(isCovered) || overlaps(edits) || this.isFatal(candidate.edits)) continue;
        const findings = await prober.trials.run(probe.check, edits);
        if (findings && wrongsIn(probe, findings).length === 0 && (await this.altersNothingElse(edits))) return edits;
      }
    }
    return undefined;
  }

  /** Whether a change elsewhere, and as likely as these, fixes everything too. */
  async hasOtherFix(found: readonly Edit[], isElsewhere: (edit: Edit) => boolean): Promise<boolean> {
    const { prober } = this;
    const singles = this.candidates.filter(({ edits }) => edits.length === 1);
    const { rank: most = Number.POSITIVE_INFINITY } =
      this.candidates.find(({ edits }) => edits.length === found.length && edits.every((one, i) => one === found[i])) ??
      {};
    const failing = await prober.smallestFailures([]);
    const isCovered = failing[0] ? await prober.trials.coveredBy(failing[0].check, []) : () => false;
    for (const { edits, rank } of singles) {
      if (rank > most || this.isFatal(edits) || !edits.every((one) => isCovered(one) && isElsewhere(one))) continue;
      if (prober.isOver) return false;
      if (await prober.fixesAll(edits, failing)) return true;
    }
    return false;
  }

  /** The likeliest first. A long function has too many to list them all. */
  private *pairs(): Generator<Edit[]> {
    const isLikely = ({ rank, edits, isBuilt }: Candidate): boolean =>
      rank <= 1 && !isBuilt && edits.length === 1 && !this.isFatal(edits);
    const likely = this.candidates.filter(isLikely);
    for (const ranks of [0, 1, 2]) {
      for (const one of this.altering.filter(isLikely)) {
        for (const other of likely.filter(({ scope, rank }) => scope === one.scope && one.rank + rank === ranks)) {
          const edits = this.editsOf([one, other]).sort((a, b) => a.start - b.start);
          if (!overlaps(edits)) yield edits;
        }
      }
    }
  }

  private editsOf(made: readonly Candidate[]): Edit[] {
    return [...this.base, ...made.flatMap(({ edits }) => edits)];
  }

  private isFatal(edits: readonly Edit[]): boolean {
    return edits.some(({ enclosing }) => enclosing && this.fatal.has(enclosing));
  }

  private async extend(made: readonly Candidate[], step: number): Promise<readonly Candidate[] | undefined> {
    const { prober } = this;
    const failing = await prober.smallestFailures(this.editsOf(made));
    const [first] = failing;
    if (!first)
      return made.length + this.base.length > 0 && (await prober.fixesAll(this.editsOf(made))) ? made : undefined;
    const isCovered = await prober.trials.coveredBy(first.check, this.editsOf(made));
    const helpful: Candidate[][] = [];
    let building = 0;
    for (const candidate of this.candidates) {
      if (prober.isOver) return undefined;
      const isRuledOut =
        this.harmful.has(candidate) ||
        this.isFatal(candidate.edits) ||
        (candidate.isBuilt && (step > 0 || building > BUILDING_SHARE));
      if (isRuledOut || !(candidate.isAlwaysReached || candidate.edits.some(isCovered))) continue;
      const edits = this.editsOf([...made, candidate]);
      if (overlaps(edits)) continue;
      const { spent } = prober.trials;
      const findings = await prober.trials.run(first.check, edits);
      if (candidate.isBuilt) building += prober.trials.spent - spent;
      if (!findings && !candidate.isBuilt) for (const one of candidate.edits) this.fatal.add(one.enclosing);
      if (step === 0 && (!findings || breaks(first.findings, findings))) this.harmful.add(candidate);
      if (step === 0 && findings?.some((one, i) => answerOf(one) !== answerOf(first.findings[i])))
        this.altering.push(candidate);
      if (!findings || !improves(first, findings)) continue;
      if (wrongsIn(first, findings).length === 0 && (await prober.fixesAll(edits, failing.slice(1))))
        return [...made, candidate];
      if (!candidate.isBuilt) helpful.push([...made, candidate]);
    }
    const followed = FOLLOWED_UP[step] ?? 0;
    for (const changes of followed > 0 ? (await this.bestFirst(helpful, made)).slice(0, followed) : []) {
      const found = await this.extend(changes, step + 1);
      if (found) return found;
    }
    return undefined;
  }

  private async altersNothingElse(edits: readonly Edit[]): Promise<boolean> {
    for (const probe of this.prober.probes) {
      const [before, after] = [
        await this.prober.findingsOn(probe, this.base),
        await this.prober.findingsOn(probe, edits),
      ];
      if (!after || wrongsIn(probe, after).some((at) => answerOf(after[at]) !== answerOf(before?.[at]))) return false;
    }
    return true;
  }

  /** Those that break nothing in a sample of the cases, by the wrong answers that they leave there. */
  private async bestFirst(helpful: readonly Candidate[][], made: readonly Candidate[]): Promise<Candidate[][]> {
    const { prober } = this;
    let effort = 0;
    const sample = prober.probes.filter((probe, i) => {
      effort += probe.effort;
      return i < 3 || effort <= SAMPLE_EFFORT;
    });
    const wrongsLeft = async (changes: readonly Candidate[]): Promise<number> => {
      let count = 0;
      for (const probe of sample) {
        const before = await prober.findingsOn(probe, this.editsOf(made));
        const after = await prober.findingsOn(probe, this.editsOf(changes));
        if (prober.isOver || !after || breaks(before ?? [], after)) return Number.POSITIVE_INFINITY;
        count += after.filter(({ kind }) => kind !== "right").length;
      }
      return count;
    };
    const scored: { changes: Candidate[]; count: number }[] = [];
    for (const changes of helpful) if (!prober.isOver) scored.push({ changes, count: await wrongsLeft(changes) });
    return scored
      .filter(({ count }) => Number.isFinite(count))
      .sort((a, b) => a.count - b.count)
      .map(({ changes }) => changes);
  }
}
