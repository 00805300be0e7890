/** Finds, by experiment, the lines that unexplained failures come from. */
import type { Place } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import { textIn, type Work } from "../../languages/work.ts";
import { type CaseResult, smaller } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { isUntouched } from "../diagnose/starter.ts";
import type { MarkedWork } from "../mark-work.ts";
import type { Marking } from "../report/marking.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type Change, changesIn } from "./changes/changes.ts";
import { misprintIn } from "./changes/wording.ts";
import { type Edit, edited, overlap, placeOf } from "./edits.ts";
import { type Fix, isThinEvidence, withFixes } from "./pointers.ts";
import { breaks, probesFor } from "./probes.ts";
import { Search } from "./search.ts";
import { buildSwitched } from "./switched.ts";
import { Trials } from "./trials.ts";

export interface Stages {
  suite: Suite;
  build(work: Work): Promise<BuiltWork>;
  mark(work: Work, builtWork: BuiltWork): Promise<MarkedWork>;
}

const MOST_PUNCTUATION_FIXES = 3;

const openParts = ({ explanations }: MarkedWork): Explanation[] =>
  explanations.filter(({ rest, isStarter }) => rest.length > 0 && !isStarter);

/** Work that is right, or wholly explained, is not searched. */
export const needsSearch = (marked: MarkedWork): boolean =>
  openParts(marked).length > 0 || Object.values(marked.builtWork.build.unbuilt).some(({ place }) => place);

/** A fix that the trials find counts only once the work has been edited so, and graded like any other. */
export async function withSuspects(marked: MarkedWork, stages: Stages): Promise<Marking> {
  let fixes = [...(await punctuationFixes(marked, stages)), ...(await smallFixes(marked, stages))];
  while (fixes.length > 0) {
    const work = edited(marked.work, editsOf(fixes));
    const after = await stages.mark(work, await stages.build(work));
    const proved = fixes.filter((fix) => isProved(fix, marked, after));
    if (proved.length === fixes.length) return withFixes(marked, fixes, after);
    fixes = proved;
  }
  return marked.marking;
}

const editsOf = (fixes: readonly Fix[]): Edit[] => [...new Set(fixes.flatMap(({ edits }) => edits))];

/** Fixes one piece of punctuation at a time, while each moves the first error on. Nothing unless all then compiles. */
async function punctuationFixes({ work, builtWork }: MarkedWork, { build }: Stages): Promise<Fix[]> {
  const parts = Object.entries(builtWork.build.unbuilt).flatMap(([part, { place }]) => (place ? part : []));
  const { syntax } = languageOf(work.language);
  const edits: Edit[] = [];
  let { errors } = builtWork.build;
  for (let [first] = errors; first; [first] = errors) {
    const { file: path, line } = first;
    const [text, before] = [textIn(work, path), errors];
    for (const fix of (edits.length < MOST_PUNCTUATION_FIXES && syntax.punctuationFixes?.(text, line)) || []) {
      const edit = { ...fix, file: path, from: text.slice(fix.start, fix.end) };
      if (edits.some((made) => made.file === path && made.start === edit.start)) continue;
      const left = (await build(edited(work, [...edits, edit]))).build.errors;
      if (left.some((error) => error.file === path && error.line <= line)) continue;
      edits.push(edit);
      errors = left;
      break;
    }
    if (errors === before) return [];
  }
  return parts.map((part) => ({ part, edits }));
}

async function smallFixes(marked: MarkedWork, { suite, build }: Stages): Promise<Fix[]> {
  const { work, builtWork, suiteResult } = marked;
  const parts = openParts(marked);
  if (parts.length === 0) return [];
  const examples = parts.map(({ rest }) => rest.reduce(smaller).explain());
  const misprint = examples.map(misprintIn).find(Boolean);
  const built = Object.entries(work.entries).filter(([part]) => !builtWork.build.unbuilt[part]);
  // A file that is unchanged from the starter was given, or is not begun. Either way the slip is not there.
  const untouched = work.files.filter((file) => isUntouched(file, work, builtWork.assignment)).map(({ path }) => path);
  const trees = (await builtWork.build.trees()).filter(({ file }) => !untouched.includes(file));
  const all = changesIn(trees, work, misprint);
  const switched = await buildSwitched({ ...work, entries: Object.fromEntries(built) }, all, build);
  if (!switched) return [];

  const trials = new Trials(switched, suite);
  const found: { part: string; edits: Change[] }[] = [];
  try {
    for (const [i, explanation] of parts.entries()) {
      const earlier = found.flatMap(({ edits }) => edits);
      const free = switched.changes.filter((one) => earlier.every((other) => other === one || !overlap(one, other)));
      const probes = probesFor(suiteResult.publicRuns, explanation, suite, builtWork);
      const isThin = isThinEvidence(explanation);
      // With few cases, deleting code often passes them by chance.
      const fair = isThin ? free.filter(({ to, rank }) => to !== "" && rank < 3) : free;
      const inOrder = faultsFirst(fair, examples[i]?.fault?.place, work);
      const search = new Search(trials, probes, inOrder, earlier, (i + 1) / parts.length);
      const edits = (await search.find()) ?? [];
      const lines = edits.map((edit) => JSON.stringify(placeOf(edit, work)));
      const isElsewhere = (change: Change): boolean => !lines.includes(JSON.stringify(placeOf(change, work)));
      if (edits.length > 0 && !(isThin && (await search.hasOtherFix(edits, isElsewhere))))
        found.push({ part: explanation.part, edits });
    }
  } finally {
    await trials.close();
  }
  return found;
}

/** A crash is most often fixed in the function where it happens. */
function faultsFirst(changes: readonly Change[], fault: Place | undefined, work: Work): readonly Change[] {
  const there = changes.find((one) => one.file === fault?.file && placeOf(one, work).line === fault.line);
  const isNear = ({ file, scope }: Change): number => Number(file === there?.file && scope === there.scope);
  return changes.toSorted((a, b) => isNear(b) - isNear(a));
}

function isProved({ part }: Fix, before: MarkedWork, after: MarkedWork): boolean {
  if (before.builtWork.build.unbuilt[part]) return !after.builtWork.build.unbuilt[part];
  const later = (one: CaseResult): CaseResult | undefined =>
    after.suiteResult.results.find(
      (other) => other.part === one.part && other.name === one.name && other.visibility === one.visibility,
    );
  const breaksAny = before.suiteResult.results.some((one) => breaks(one.findings, later(one)?.findings ?? []));
  const { excused = new Map<string, Set<number>>() } = before.explanations.find((one) => one.part === part) ?? {};
  const isLeft = ({ name, findings }: CaseResult): boolean =>
    findings.some(({ kind }, question) => kind === "wrong" && !excused.get(name)?.has(question));
  return !breaksAny && !after.suiteResult.publicResults().some((one) => one.part === part && isLeft(one));
}
