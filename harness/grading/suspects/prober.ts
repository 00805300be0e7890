import type { Finding } from "../../assignment/plugin/types.ts";
import { breaks, type Wrong } from "../case-result.ts";
import type { Check } from "./checks.ts";
import { type Edit, keyOf } from "./edits.ts";
import { improves, type Probe, wrongsIn } from "./probes.ts";
import type { Trials } from "./trials.ts";

const QUESTIONS_ALONE = 5;
const MOST_REFUTERS = 3;

type Memory<Owner, T> = Map<Owner, Map<string, Promise<T>>>;

/** Between a prober and those that ask for a part of what it does. */
interface Shared {
  /** The share of the trials' effort at which the current stage of the search stops. */
  share: number;
  known: Memory<Check, readonly Finding[] | undefined>;
  askedAlone: Memory<Check, Probe[]>;
}

/** Finds out, in as few trials as it can, what edits do to one part's answers. */
export class Prober {
  /** What refuted the last few fixes is likely to refute the next. */
  private refuters: Probe[] = [];

  constructor(
    readonly trials: Trials,
    readonly probes: readonly Probe[],
    private readonly shared: Shared = { share: 1, known: new Map(), askedAlone: new Map() },
  ) {}

  get isOver(): boolean {
    return this.trials.spent >= this.shared.share;
  }

  allow(share: number): void {
    this.shared.share = share;
  }

  /** One that does not ask for the wrong answers that `isExcused` picks to be fixed. */
  excusing(isExcused: (wrong: Wrong) => boolean): Prober {
    const excusedIn = ({ findings }: Probe): number[] =>
      findings.flatMap((finding, question) => (finding.kind === "wrong" && isExcused(finding) ? question : []));
    return this.with(this.probes.map(excusedIn));
  }

  /** One that asks only for what these edits fix. */
  async narrowedTo(edits: readonly Edit[]): Promise<Prober> {
    const left: number[][] = [];
    for (const probe of this.probes) left.push(wrongsIn(probe, (await this.findingsOn(probe, edits)) ?? []));
    return this.with(left);
  }

  /** The first probe that fails with these edits or, if they fail by themselves too, a few of its questions. */
  async smallestFailures(made: readonly Edit[], most?: number): Promise<Probe[]> {
    for (const probe of this.probes) {
      const findings = (await this.findingsOn(probe, made)) ?? [];
      const failures = await this.failuresIn({ ...probe, findings }, made, most);
      if (failures.length > 0) return failures;
    }
    return [];
  }

  /** The probe's findings are those with `made`. */
  async failuresIn(probe: Probe, made: readonly Edit[], most = QUESTIONS_ALONE): Promise<Probe[]> {
    const wrongs = wrongsIn(probe, probe.findings);
    const stride = Math.ceil(wrongs.length / QUESTIONS_ALONE);
    const alone: Probe[] = [];
    for (const question of wrongs.filter((_, i) => i % stride === 0)) {
      if (alone.length >= most) break;
      const ask = (): Promise<Probe[]> => this.askedAlone(probe, question, made);
      alone.push(...(await remembered(this.shared.askedAlone, probe.check, `${question} ${keyOf(made)}`, ask)));
    }
    return alone.length > 0 || wrongs.length === 0 ? alone : [probe];
  }

  async fixesAll(edits: readonly Edit[], quickest: readonly Probe[] = []): Promise<boolean> {
    for (const probe of [...quickest, ...this.refuters, ...this.probes]) {
      if (await this.passes(probe, edits)) continue;
      const findings = await this.findingsOn(probe, edits);
      if (findings && !quickest.includes(probe)) {
        const others = this.refuters.filter((other) => other !== probe);
        this.refuters = [oneCallOf(probe, wrongsIn(probe, findings)[0]) ?? probe, ...others].slice(0, MOST_REFUTERS);
      }
      return false;
    }
    return true;
  }

  async passes(probe: Probe, edits: readonly Edit[]): Promise<boolean> {
    const findings = await this.findingsOn(probe, edits);
    return findings !== undefined && wrongsIn(probe, findings).length === 0 && !breaks(probe.findings, findings);
  }

  /** They fix something, and break nothing. */
  async helps(edits: readonly Edit[]): Promise<boolean> {
    let hasFixed = false;
    for (const probe of this.probes) {
      const findings = await this.findingsOn(probe, edits);
      if (!findings || breaks(probe.findings, findings)) return false;
      hasFixed ||= improves(probe, findings);
    }
    return hasFixed;
  }

  async findingsOn(probe: Probe, edits: readonly Edit[]): Promise<readonly Finding[] | undefined> {
    if (edits.length === 0) return probe.findings;
    return remembered(this.shared.known, probe.check, keyOf(edits), () => this.trials.run(probe.check, edits));
  }

  /** `more` has the questions to excuse in each probe. */
  private with(more: readonly (readonly number[])[]): Prober {
    const probes = this.probes.map((probe, i) => ({
      ...probe,
      excused: new Set([...probe.excused, ...(more[i] ?? [])]),
    }));
    return new Prober(this.trials, probes, this.shared);
  }

  private async askedAlone(whole: Probe, question: number, made: readonly Edit[]): Promise<Probe[]> {
    const [call, check] = [oneCallOf(whole, question), whole.check.alone?.(question)];
    if (call || !check) return call ? [call] : [];
    const wrong = whole.findings[question];
    const findings = (await this.trials.run(check, made)) ?? [];
    const isOther = (finding: Finding): boolean => answerOf(finding) !== answerOf(wrong);
    const excused = new Set(findings.flatMap((finding, i) => (isOther(finding) ? i : [])));
    return findings.every(isOther) ? [] : [{ check, effort: 0, findings, excused }];
  }
}

function remembered<Owner, T>(memory: Memory<Owner, T>, owner: Owner, key: string, find: () => Promise<T>): Promise<T> {
  const own = memory.get(owner) ?? new Map<string, Promise<T>>();
  const found = own.get(key) ?? find();
  memory.set(owner, own.set(key, found));
  return found;
}

/** Calls do not affect one another, so what is known of one holds when it is made alone. */
function oneCallOf({ check: all, findings }: Probe, question = -1): Probe | undefined {
  const [check, finding] = [all.kind === "calls" && all.alone?.(question), findings[question]];
  return check && finding ? { check, effort: 0, findings: [finding], excused: new Set() } : undefined;
}

export const answerOf = (finding: Finding | undefined): string | undefined =>
  finding?.kind === "wrong" ? finding.answer : undefined;

/** As few of the items as still work. All of them together do. */
export async function fewestOf<T>(
  all: readonly T[],
  work: (some: readonly T[]) => Promise<boolean>,
): Promise<readonly T[]> {
  let items = all;
  for (let size = all.length >> 1; size > 0; size >>= 1) {
    for (let at = 0; at < items.length && items.length > size; ) {
      const rest = items.toSpliced(at, size);
      if (await work(rest)) items = rest;
      else at += size > 2 ? size : 1;
    }
  }
  return items;
}
