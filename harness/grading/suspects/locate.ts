/** The stages of the search for one work's faulty lines, from the quickest to the slowest. */
import { isEqual, negate, omit, once, union, uniq } from "es-toolkit";
import type { Place } from "../../assignment/plugin/types.ts";
import { languageOf } from "../../languages/languages.ts";
import { nodesOfAll, type SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { smaller, type Wrong } from "../case-result.ts";
import { isUntouched } from "../diagnose/starter.ts";
import type { MarkedWork } from "../mark-work.ts";
import { areSmall, Borrowing, MOST_LINES } from "./borrowing/borrow.ts";
import type { Donor, Donors } from "./borrowing/donors.ts";
import { Offers } from "./borrowing/offers.ts";
import { type Routine, routinesIn } from "./borrowing/routines.ts";
import { candidatesOf } from "./changes/candidates.ts";
import { type Change, changesIn } from "./changes/changes.ts";
import { type Edit, type Extent, linesOf, overlap, placeOf } from "./edits.ts";
import { failuresByFunction, hintsFrom, type OpenPart, probesOf, restsOnFewChecks } from "./open-part.ts";
import type { Fix } from "./pointers.ts";
import { Prober } from "./prober.ts";
import { Search } from "./search.ts";
import type { Stages } from "./stages.ts";
import { buildSwitched } from "./switched.ts";
import type { Trials } from "./trials.ts";
import { mendWording } from "./wording.ts";

const MOST_DONORS = 30;
/** The share of a part's effort that is spent by the end of each stage. */
const SHARES = { small: 0.55, smallWithNoDonors: 0.9, borrowed: 0.85, partial: 0.93, pairs: 1 };

type Stage = keyof typeof SHARES;

/** What the parts of one work share. `nodes` are those of the files that may be at fault. */
interface Subject {
  work: Work;
  hasUnitTests: boolean;
  nodes: readonly SyntaxNode[];
  routines: readonly Routine[];
  /** The other parts' own files. There are none under unit tests, which may use any part. */
  entriesApartFrom(part: string): string[];
  /** Built when they are first needed. */
  changes(): Promise<readonly Change[]>;
  donors(most: number): Promise<Donor[]>;
}

type Found = Pick<Fix, "kind" | "edits" | "isThin"> | undefined;

export async function locate(
  marked: MarkedWork,
  parts: readonly OpenPart[],
  trials: Trials,
  { suite, build }: Stages,
  donors: Donors,
): Promise<Fix[]> {
  if (parts.length === 0) return [];
  const { work, builtWork, marking } = marked;
  const { assignment } = builtWork;
  // A file that is unchanged from the starter was given, or is not begun. Either way the slip is not there.
  const untouched = work.files.filter((file) => isUntouched(file, work, assignment)).map(({ path }) => path);
  const all = nodesOfAll(await builtWork.build.trees(), work);
  const nodes = all.filter(({ file }) => !untouched.includes(file));
  const subject: Subject = {
    work,
    hasUnitTests: assignment.tests !== undefined,
    nodes,
    routines: routinesIn(all, work, assignment.kind === "program"),
    entriesApartFrom: (part) => (assignment.tests ? [] : Object.values(omit(work.entries, [part]))),
    changes: once(async () => {
      const entries = Object.fromEntries(
        Object.entries(work.entries).filter(([part]) => !builtWork.build.unbuilt[part]),
      );
      trials.switched = await buildSwitched(
        { ...work, entries },
        changesIn(nodes, work.language, hintsFrom(parts)),
        build,
      );
      return trials.switched?.changes ?? [];
    }),
    donors: (most) => donors({ ...work, files: marking.sources }, most),
  };

  const fixes: Fix[] = [];
  for (const [i, open] of parts.entries()) {
    const prober = new Prober(trials, probesOf(open, marked, suite));
    const earlier = uniq(fixes.flatMap(({ edits }) => edits));
    const found =
      (await sharedFix(fixes, prober)) ??
      (await new PartSearch(subject, open, prober, earlier, (i + 1) / parts.length).find());
    if (found) fixes.push({ ...found, part: open.explanation.part, isPartial: !(await prober.fixesAll(found.edits)) });
  }
  return fixes;
}

/** One fault in code that several parts use fails them all. */
async function sharedFix(fixes: readonly Fix[], prober: Prober): Promise<Found> {
  for (const fix of fixes) if (!fix.isPartial && (await prober.fixesAll(fix.edits))) return fix;
  return undefined;
}

class PartSearch {
  private readonly start: number;
  private readonly isThin: boolean;
  /** For small changes, none of which can make a function that a test needs. */
  private readonly smallProber: Prober;

  /** `earlier` are the edits that fix other parts. It stops when the trials have spent `end` of their effort. */
  constructor(
    private readonly subject: Subject,
    private readonly open: OpenPart,
    private readonly prober: Prober,
    private readonly earlier: readonly Edit[],
    private readonly end: number,
  ) {
    this.start = prober.trials.spent;
    const isUnwritten = (wrong: Wrong): boolean => subject.hasUnitTests && stoppedOutsideWork(wrong);
    this.smallProber = prober.excusing(isUnwritten);
    this.isThin = restsOnFewChecks(open, open.explanation.rest.filter(negate(isUnwritten)));
  }

  async find(): Promise<Found> {
    const { subject, isThin } = this;
    const nearest = await subject.donors(1);
    const stage = nearest.length > 0 ? "small" : "smallWithNoDonors";
    this.allow(stage);
    const near = await this.borrowingFrom(nearest).fromTwin();
    const settled = near && (await this.settledBy(near));
    if (settled) return settled;

    const changes = (await subject.changes()).filter((one) => this.isFree(one) && !(isThin && one.rank >= 3));
    const wording = await mendWording(this.smallProber, changes);
    const fault = this.open.explanation.rest.reduce(smaller).explain().fault?.place;
    const { small, unfixed } = await this.fixInTurn(faultsFirst(changes, fault, subject.work), wording, stage);
    if (small.length > 0 && (await this.smallProber.fixesAll(small)))
      return { kind: "small", edits: small, isThin: isThin && small.length > wording.length };

    this.allow("borrowed");
    const edits = near ?? (await this.borrowedFor(changes));
    const kind = edits && this.areSmall(edits) ? "small" : "borrowed";
    if (edits && (await this.prober.fixesAll(edits))) return { kind, edits, isThin };

    // The last two stages find fixes by chance too, which only generated cases can refute.
    const hasGenerated = !isThin && Boolean(this.open.survey?.tried.length);
    this.allow("partial");
    const partial =
      (hasGenerated && !edits && (small.length > wording.length ? small : await unfixed?.findPartial())) || wording;
    this.allow("pairs");
    const pair = hasGenerated && (await unfixed?.findPair());
    const all = pair && union(small, pair);
    if (all && (await this.smallProber.fixesAll(all))) return { kind: "small", edits: all };
    if (partial.length > 0) return { kind: "small", edits: partial };
    return edits && { kind, edits, isThin: restsOnFewChecks(this.open, []) };
  }

  /** Small changes for one function after another. `unfixed` is the first search that found none, and holds up no other. */
  private async fixInTurn(
    changes: readonly Change[],
    wording: readonly Edit[],
    stage: Stage,
  ): Promise<{ small: readonly Edit[]; unfixed?: Search }> {
    const { smallProber, subject, isThin } = this;
    const functions = failuresByFunction(this.open).map((own) => smallProber.excusing((wrong) => !own.has(wrong)));
    const probers = functions.length > 1 ? functions : [smallProber];
    let small = wording;
    let unfixed: Search | undefined;
    for (const [i, prober] of probers.entries()) {
      this.allow(stage, (i + 1) / probers.length);
      const search = this.searchAmong(prober, changes, subject.nodes, small);
      const found = await search.find();
      if (!found) unfixed ??= search;
      else if (isThin && found.length > small.length && (await this.hasOtherFix(search, found))) break;
      else if (small === wording || linesOf(found, subject.work).length <= MOST_LINES) small = found;
    }
    return { small, unfixed };
  }

  private async borrowedFor(changes: readonly Change[]): Promise<readonly Edit[] | undefined> {
    const changesTo = ({ body }: Routine): Change[] => changes.filter((one) => overlap(one, body));
    const borrowing = this.borrowingFrom(await this.subject.donors(MOST_DONORS));
    return borrowing.fromAny((prober, routine) => this.searchAmong(prober, changesTo(routine)).find());
  }

  private borrowingFrom(donors: readonly Donor[]): Borrowing {
    const { work, nodes, routines, entriesApartFrom } = this.subject;
    const files = new Set(nodes.map(({ file }) => file));
    for (const file of entriesApartFrom(this.open.explanation.part)) files.delete(file);
    const open = routines.filter(({ body }) => files.has(body.file) && this.isFree(body));
    return new Borrowing(this.prober, open, new Offers(routines, donors, languageOf(work.language)));
  }

  private areSmall(edits: readonly Edit[]): boolean {
    return areSmall(edits, languageOf(this.subject.work.language).syntax);
  }

  /** Whether the few edits that part the work from a right solution leave nothing to look for elsewhere. */
  private async settledBy(edits: readonly Edit[]): Promise<Found> {
    const { work, changes } = this.subject;
    // A misprint is left to the next stage, which can name it.
    if (edits.some(({ from }) => /^["'`]/.test(from))) return undefined;
    if (this.areSmall(edits)) return { kind: "small", edits };
    // Added code says little about the place, since it may only make up for a slip nearby.
    const [line, another] = linesOf(edits, work);
    if (another || (!this.isThin && edits.every(({ from }) => from === ""))) return undefined;
    const onLine = (await changes()).filter((one) => this.isFree(one) && isEqual(placeOf(one, work), line));
    const small = await this.searchAmong(this.prober, onLine).find();
    return small ? { kind: "small", edits: small, isThin: this.isThin } : { kind: "borrowed", edits };
  }

  private searchAmong(
    prober: Prober,
    changes: readonly Change[],
    nodes: readonly SyntaxNode[] = [],
    base: readonly Edit[] = [],
  ): Search {
    const candidates = candidatesOf(changes, this.earlier, nodes, languageOf(this.subject.work.language).changes);
    return new Search(
      prober,
      candidates.filter(({ edits }) => edits.every((edit) => this.isFree(edit))),
      base,
    );
  }

  private hasOtherFix(search: Search, found: readonly Edit[]): Promise<boolean> {
    const { work } = this.subject;
    const lines = linesOf(found, work);
    return search.hasOtherFix(found, (edit) => !lines.some((line) => isEqual(line, placeOf(edit, work))));
  }

  private isFree(edit: Extent): boolean {
    return this.earlier.every((other) => other === edit || !overlap(edit, other));
  }

  private allow(stage: Stage, portion = 1): void {
    this.prober.allow(this.start + portion * SHARES[stage] * (this.end - this.start));
  }
}

/** A unit test that stopped outside the work's code has asked for something that is not there. */
function stoppedOutsideWork({ explain }: Wrong): boolean {
  const { fault } = explain();
  return fault?.kind === "crash" && !fault.place;
}

/** A crash is most often fixed in the function where it happens. */
function faultsFirst(changes: readonly Change[], fault: Place | undefined, work: Work): readonly Change[] {
  const there = changes.find((one) => one.file === fault?.file && placeOf(one, work).line === fault.line);
  const isNear = ({ file, scope }: Change): number => Number(file === there?.file && scope === there.scope);
  return changes.toSorted((a, b) => isNear(b) - isNear(a));
}
