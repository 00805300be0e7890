import type { Finding } from "../../assignment/plugin/types.ts";
import type { Change } from "./changes/changes.ts";
import { repeatsAmong, swapsAmong } from "./changes/pairs.ts";
import { overlap } from "./edits.ts";
import { breaks, improves, type Probe, wrongsIn } from "./probes.ts";
import type { Trials } from "./trials.ts";

/** How many of the changes that help are tried with a further one: at the first step, and at the second. */
const FOLLOWED_UP = [2, 1];
const QUESTIONS_ALONE = 5;
/** The effort of the cases on which changes that help are compared. */
const SAMPLE_EFFORT = 60;

/** Looks for the fewest small changes that leave one part with no unexplained wrong answer. */
export class Search {
  private readonly known = new Map<Probe, Map<string, readonly Finding[] | undefined>>();
  private readonly candidates: Change[][];
  /** These break a right answer by themselves, and are not tried again at a later step. */
  private readonly harmful = new Set<readonly Change[]>();
  /** A change here brought the process down, as the others here probably would. */
  private readonly fatal = new Set<Change["enclosing"]>();

  /** It stops when the trials have spent `share` of their effort. What fixed other parts is tried first. */
  constructor(
    private readonly trials: Trials,
    private readonly probes: readonly Probe[],
    changes: readonly Change[],
    earlier: readonly Change[],
    private readonly share: number,
  ) {
    const isFamiliar = ({ slip }: Change): boolean => earlier.some((one) => one.slip === slip);
    const singles = (wanted: (change: Change) => boolean): Change[][] => changes.filter(wanted).map((one) => [one]);
    this.candidates = [
      ...singles(isFamiliar),
      ...singles((one) => !isFamiliar(one) && one.rank < 3),
      ...repeatsAmong(changes),
      ...swapsAmong(changes.filter(({ rank }) => rank < 3)),
      ...singles((one) => !isFamiliar(one) && one.rank >= 3),
    ];
  }

  async find(): Promise<Change[] | undefined> {
    let found = await this.extend([], 0);
    for (const change of found ?? []) {
      const fewer = found?.filter((other) => other !== change) ?? [];
      if (fewer.length > 0 && (await this.fixesAll(fewer, []))) found = fewer;
    }
    return found;
  }

  /** Whether a change elsewhere, and as likely as these, fixes everything too. */
  async hasOtherFix(found: readonly Change[], isElsewhere: (change: Change) => boolean): Promise<boolean> {
    const rank = found.length > 1 ? Number.POSITIVE_INFINITY : Math.max(...found.map((one) => one.rank));
    const failing = await this.smallestFailures([]);
    const isCovered = failing[0] ? await this.trials.coveredBy(failing[0].one, []) : () => false;
    for (const [one, second] of this.candidates) {
      if (!one || second || one.rank > rank || !isCovered(one) || this.fatal.has(one.enclosing) || !isElsewhere(one))
        continue;
      if (this.isOver) return false;
      if (await this.fixesAll([one], failing)) return true;
    }
    return false;
  }

  private get isOver(): boolean {
    return this.trials.spent >= this.share;
  }

  private async extend(made: readonly Change[], step: number): Promise<Change[] | undefined> {
    const failing = await this.smallestFailures(made);
    const [first] = failing;
    if (!first) return undefined;
    const isCovered = await this.trials.coveredBy(first.one, made);
    const helpful: Change[][] = [];
    for (const candidate of this.candidates) {
      if (this.isOver) return undefined;
      const changes = [...made, ...candidate];
      const isRuledOut = this.harmful.has(candidate) || candidate.some((one) => this.fatal.has(one.enclosing));
      if (isRuledOut || !candidate.some(isCovered) || overlaps(changes)) continue;
      const findings = await this.trials.run(first.one, changes);
      if (!findings) for (const one of candidate) this.fatal.add(one.enclosing);
      if (step === 0 && (!findings || breaks(first.findings, findings))) this.harmful.add(candidate);
      if (!findings || !improves(first, findings)) continue;
      if (wrongsIn(first, findings).length === 0 && (await this.fixesAll(changes, failing.slice(1)))) return changes;
      helpful.push(changes);
    }
    const followed = FOLLOWED_UP[step] ?? 0;
    for (const changes of followed > 0 ? (await this.bestFirst(helpful, made)).slice(0, followed) : []) {
      const found = await this.extend(changes, step + 1);
      if (found) return found;
    }
    return undefined;
  }

  /** The first case that fails with these changes or, if they fail by themselves too, a few of its questions. */
  private async smallestFailures(made: readonly Change[]): Promise<Probe[]> {
    for (const probe of this.probes) {
      const findings = (await this.findingsOn(probe, made)) ?? [];
      const wrongs = wrongsIn(probe, findings);
      if (wrongs.length === 0) continue;
      const alone: Probe[] = [];
      const stride = Math.ceil(wrongs.length / QUESTIONS_ALONE);
      for (const question of wrongs.filter((_, i) => i % stride === 0)) {
        alone.push(...(await this.askedAlone(probe, question, findings[question], made)));
      }
      return alone.length > 0 ? alone : [{ ...probe, findings }];
    }
    return [];
  }

  private async askedAlone(
    whole: Probe,
    question: number,
    wrong: Finding | undefined,
    made: readonly Change[],
  ): Promise<Probe[]> {
    const part = whole.one.alone?.(question);
    if (!part) return [];
    const one = { ...whole.one, run: part.run };
    const findings = (await this.trials.run(one, made)) ?? [];
    const isOther = (finding: Finding): boolean => answerOf(finding) !== answerOf(wrong);
    const excused = new Set(findings.flatMap((finding, i) => (isOther(finding) ? i : [])));
    return findings.every(isOther) ? [] : [{ one, effort: 0, findings, excused }];
  }

  private async fixesAll(changes: readonly Change[], quickest: readonly Probe[]): Promise<boolean> {
    for (const probe of [...quickest, ...this.probes]) {
      const findings = await this.findingsOn(probe, changes);
      if (!findings || wrongsIn(probe, findings).length > 0 || breaks(probe.findings, findings)) return false;
    }
    return true;
  }

  /** Those that break nothing in a sample of the cases, by the wrong answers that they leave there. */
  private async bestFirst(helpful: readonly Change[][], made: readonly Change[]): Promise<Change[][]> {
    let effort = 0;
    const sample = this.probes.filter((probe, i) => {
      effort += probe.effort;
      return i < 3 || effort <= SAMPLE_EFFORT;
    });
    const wrongsLeft = async (changes: readonly Change[]): Promise<number> => {
      let count = 0;
      for (const probe of sample) {
        const [before, after] = [await this.findingsOn(probe, made), await this.findingsOn(probe, changes)];
        if (this.isOver || !after || breaks(before ?? [], after)) return Number.POSITIVE_INFINITY;
        count += after.filter(({ kind }) => kind !== "right").length;
      }
      return count;
    };
    const scored: { changes: Change[]; count: number }[] = [];
    for (const changes of helpful) if (!this.isOver) scored.push({ changes, count: await wrongsLeft(changes) });
    return scored
      .filter(({ count }) => Number.isFinite(count))
      .sort((a, b) => a.count - b.count)
      .map(({ changes }) => changes);
  }

  private async findingsOn(probe: Probe, changes: readonly Change[]): Promise<readonly Finding[] | undefined> {
    if (changes.length === 0) return probe.findings;
    const key = JSON.stringify(changes.map(({ file, start, end, to }) => [file, start, end, to]));
    const known = this.known.get(probe) ?? new Map<string, readonly Finding[] | undefined>();
    this.known.set(probe, known);
    if (!known.has(key)) known.set(key, await this.trials.run(probe.one, changes));
    return known.get(key);
  }
}

const answerOf = (finding: Finding | undefined): string | undefined =>
  finding?.kind === "wrong" ? finding.answer : undefined;

const overlaps = (changes: readonly Change[]): boolean =>
  changes.some((one, i) => changes.slice(i + 1).some((other) => overlap(one, other)));
