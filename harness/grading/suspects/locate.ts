/** The stages of the search for one work's faulty lines, from the quickest to the slowest. */
import { isEqual, once, uniq } from "es-toolkit";
import { linesOf as linesOfInput } from "../../assignment/generated/console.ts";
import { readValue, scalarsIn, showValue } from "../../assignment/generated/value.ts";
import type { Place } from "../../assignment/plugin/types.ts";
import { languageOf } from "../../languages/languages.ts";
import { nodesOfAll } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { smaller } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { isUntouched } from "../diagnose/starter.ts";
import type { MarkedWork } from "../mark-work.ts";
import { Borrowing } from "./borrowing/borrow.ts";
import type { Donors } from "./borrowing/donors.ts";
import { routinesIn } from "./borrowing/routines.ts";
import { candidatesOf } from "./changes/candidates.ts";
import { type Change, changesIn } from "./changes/changes.ts";
import type { Hints } from "./changes/context.ts";
import { misprintsIn } from "./changes/wording.ts";
import { type Edit, linesOf, overlap, placeOf } from "./edits.ts";
import { failedAmong, type Survey } from "./generated.ts";
import type { Fix } from "./pointers.ts";
import { Prober } from "./prober.ts";
import { probesFor, wrongsIn } from "./probes.ts";
import { Search } from "./search.ts";
import type { Stages } from "./stages.ts";
import { buildSwitched } from "./switched.ts";
import type { Trials } from "./trials.ts";
import { mendWording } from "./wording.ts";

/** A part with wrong answers that nothing explains yet. */
export interface OpenPart {
  explanation: Explanation;
  survey?: Survey;
}

const MOST_DONORS = 30;
const MOST_EXAMPLES = 8;
const MOST_INPUTS = 6;
/** With fewer checks than these, a change on a line that is right may well fix them all. */
const ENOUGH_CHECKS = { failed: 6, passed: 50, generated: 20 };
/** The share of a part's effort that is spent by the end of each stage. */
const SHARES = { small: 0.55, smallAlone: 0.9, borrowed: 0.85, partial: 0.93, pairs: 1 };

function isThin({ explanation: { rest, passed }, survey }: OpenPart): boolean {
  const failed = rest.filter(({ groups }) => groups.length > 0).length || rest.length;
  const { failed: few, passed: some, generated } = ENOUGH_CHECKS;
  return failed < few && passed < some && (survey?.tried.length ?? 0) < generated;
}

export async function locate(
  marked: MarkedWork,
  parts: readonly OpenPart[],
  trials: Trials,
  { suite, build }: Stages,
  donors: Donors,
): Promise<Fix[]> {
  if (parts.length === 0) return [];
  const { work, builtWork, suiteResult } = marked;
  const { assignment } = builtWork;
  const language = languageOf(work.language);
  // A file that is unchanged from the starter was given, or is not begun. Either way the slip is not there.
  const untouched = work.files.filter((file) => isUntouched(file, work, assignment)).map(({ path }) => path);
  const allNodes = nodesOfAll(await builtWork.build.trees(), work);
  const nodes = allNodes.filter(({ file }) => !untouched.includes(file));
  const routines = once(() => routinesIn(allNodes, work, assignment.kind === "program"));
  const used = { ...work, files: marked.marking.sources };
  const switchedChanges = once(async () => {
    const entries = Object.fromEntries(Object.entries(work.entries).filter(([part]) => !builtWork.build.unbuilt[part]));
    trials.switched = await buildSwitched(
      { ...work, entries },
      changesIn(nodes, work.language, hintsFrom(parts)),
      build,
    );
    return trials.switched?.changes ?? [];
  });

  async function fixOf(
    open: OpenPart,
    earlier: readonly Edit[],
    shareAt: (stage: keyof typeof SHARES) => number,
  ): Promise<Omit<Fix, "part"> | undefined> {
    const { explanation, survey } = open;
    const real =
      assignment.tests && survey?.showsAll ? [] : probesFor(suiteResult.publicRuns, explanation, suite, builtWork);
    const generated = (survey?.probes ?? []).toSorted((a, b) => Number(isPassed(a)) - Number(isPassed(b)));
    const prober = new Prober(trials, assignment.tests ? [...generated, ...real] : [...real, ...generated]);
    const othersFiles = Object.entries(work.entries).flatMap(([part, file]) => (part === explanation.part ? [] : file));
    const isFree = (edit: Edit): boolean => earlier.every((other) => other === edit || !overlap(edit, other));

    prober.share = shareAt("small");
    const [twin] = await donors(used, 1);
    const lent = routines().filter(
      ({ body }) => ![...untouched, ...othersFiles].includes(body.file) && isFree({ ...body, from: "", to: "" }),
    );
    const borrowing = new Borrowing(prober, routines(), lent, language);
    const thin = isThin(open);
    const near = twin && (await borrowing.fromTwin(twin));
    // A misprint is left to the next stage, which can name it.
    const close = near?.some(({ from }) => /^["'`]/.test(from)) ? undefined : near;
    if (close && borrowing.areSmall(close)) return { kind: "small", edits: close };
    // Where one line parts the work from a right solution, a small change elsewhere is the less likely cause. Added
    // code says less, since it may only make up for a slip nearby.
    const [closeLine, another] = close && (thin || close.some(({ from }) => from)) ? linesOf(close, work) : [];
    if (close && closeLine && !another) {
      const onLine = (await switchedChanges()).filter((one) => isFree(one) && isEqual(placeOf(one, work), closeLine));
      const small = await new Search(prober, candidatesOf(onLine, earlier, [], language.changes), []).find();
      return small ? { kind: "small", edits: small } : { kind: "borrowed", edits: close };
    }

    if (!twin) prober.share = shareAt("smallAlone");
    const fair = (await switchedChanges()).filter((one) => isFree(one) && !(thin && one.rank >= 3));
    const inOrder = faultsFirst(fair, explanation.rest.reduce(smaller).explain().fault?.place, work);
    const wording = await mendWording(prober, fair);
    const candidates = candidatesOf(inOrder, earlier, nodes, language.changes).filter(({ edits }) =>
      edits.every(isFree),
    );
    const search = new Search(prober, candidates, wording);
    const small = await search.find();
    if (small) {
      const lines = linesOf(small, work).map((place) => JSON.stringify(place));
      const isElsewhere = (edit: Edit): boolean => !lines.includes(JSON.stringify(placeOf(edit, work)));
      const isInDoubt = thin && small.length > wording.length && (await search.hasOtherFix(small, isElsewhere));
      if (!isInDoubt) return { kind: "small", edits: small, isThin: thin && small.length > wording.length };
    }

    prober.share = shareAt("borrowed");
    const borrowed = near ?? (twin && (await borrowing.fromAny(await donors(used, MOST_DONORS))));
    if (borrowed) return { kind: borrowing.areSmall(borrowed) ? "small" : "borrowed", edits: borrowed, isThin: thin };
    if (thin) return wording.length > 0 ? { kind: "partial", edits: wording } : undefined;

    prober.share = shareAt("partial");
    const partial = (survey?.tried.length && (await search.findPartial())) || wording;
    prober.share = shareAt("pairs");
    const pair = await search.findPair();
    if (pair) return { kind: "small", edits: pair };
    return partial.length > 0 ? { kind: "partial", edits: partial } : undefined;
  }

  const fixes: Fix[] = [];
  for (const [i, open] of parts.entries()) {
    const [start, end] = [trials.spent, (i + 1) / parts.length];
    const fix = await fixOf(
      open,
      fixes.flatMap(({ edits }) => edits),
      (stage) => start + SHARES[stage] * (end - start),
    );
    if (fix) fixes.push({ ...fix, part: open.explanation.part });
  }
  return fixes;
}

const isPassed = (probe: Survey["probes"][number]): boolean => wrongsIn(probe, probe.findings).length === 0;

function hintsFrom(parts: readonly OpenPart[]): Hints {
  const examples = parts.flatMap(({ explanation: { rest } }) => {
    const charged = rest.filter(({ groups }) => groups.length > 0);
    return (charged.length > 0 ? charged : rest).toSorted((a, b) => a.size - b.size).slice(0, MOST_EXAMPLES);
  });
  const failed = parts.flatMap(({ survey }) => failedAmong(survey?.tried ?? []).slice(0, 2));
  const values = failed.flatMap(({ one }) => ("call" in one ? [readValue(one.call)] : linesOfInput(one.invocation)));
  return {
    misprints: misprintsIn(examples.map(({ explain }) => explain())),
    inputs: uniq(values.flatMap(scalarsIn).map(showValue)).slice(0, MOST_INPUTS),
  };
}

/** A crash is most often fixed in the function where it happens. */
function faultsFirst(changes: readonly Change[], fault: Place | undefined, work: Work): readonly Change[] {
  const there = changes.find((one) => one.file === fault?.file && placeOf(one, work).line === fault.line);
  const isNear = ({ file, scope }: Change): number => Number(file === there?.file && scope === there.scope);
  return changes.toSorted((a, b) => isNear(b) - isNear(a));
}
