/** Finds, by experiment, the lines that unexplained failures come from. */
import type { Place } from "../../assignment/plugin/types.ts";
import type { Suite } from "../../assignment/suite.ts";
import { languageOf } from "../../languages/languages.ts";
import type { Work } from "../../languages/work.ts";
import { type CaseResult, smaller } from "../case-result.ts";
import type { Explanation } from "../diagnose/explain.ts";
import { isUntouched } from "../diagnose/starter.ts";
import type { MarkedWork } from "../mark-work.ts";
import type { Marking } from "../report/marking.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { type Change, changesIn } from "./changes/changes.ts";
import { misprintIn } from "./changes/wording.ts";
import { type Edit, edited, overlap, placeOf } from "./edits.ts";
import { isThinEvidence, type Mend, withMends } from "./pointers.ts";
import { probesFor, spoils } from "./probes.ts";
import { Search } from "./search.ts";
import { buildSwitched } from "./switched.ts";
import { Trials } from "./trials.ts";

export interface Means {
  suite: Suite;
  build(work: Work): Promise<BuiltWork>;
  mark(work: Work, builtWork: BuiltWork): Promise<MarkedWork>;
}

const MOST_SIGNS = 3;

const openParts = ({ explanations }: MarkedWork): Explanation[] =>
  explanations.filter(({ rest, isStarter }) => rest.length > 0 && !isStarter);

/** Work that is right, or wholly explained, is not searched. */
export const needsSearch = (marked: MarkedWork): boolean =>
  openParts(marked).length > 0 || Object.values(marked.builtWork.build.unbuilt).some(({ place }) => place);

/** What the trials find counts only once the work, really changed so, has been graded like any other. */
export async function withSuspects(marked: MarkedWork, means: Means): Promise<Marking> {
  let mends = [...(await punctuationMends(marked, means)), ...(await smallMends(marked, means))];
  while (mends.length > 0) {
    const work = edited(marked.work, editsOf(mends));
    const after = await means.mark(work, await means.build(work));
    const proved = mends.filter((mend) => isProved(mend, marked, after));
    if (proved.length === mends.length) return withMends(marked, mends, after);
    mends = proved;
  }
  return marked.marking;
}

const editsOf = (mends: readonly Mend[]): Edit[] => [...new Set(mends.flatMap(({ edits }) => edits))];

/** A missing sign at a time, for as long as each takes the compiler further. Nothing unless all of it then compiles. */
async function punctuationMends({ work, builtWork }: MarkedWork, { build }: Means): Promise<Mend[]> {
  const parts = Object.entries(builtWork.build.unbuilt).flatMap(([part, { place }]) => (place ? part : []));
  const edits: Edit[] = [];
  let { errors } = builtWork.build;
  for (let [first] = errors; first; [first] = errors) {
    const { file: path, line } = first;
    const file = work.files.find((one) => one.path === path);
    const before = errors;
    const fixes =
      file && edits.length < MOST_SIGNS ? languageOf(work.language).syntax.punctuationFixes?.(file, line) : [];
    for (const fix of fixes ?? []) {
      const edit = { ...fix, file: path, from: file?.text.slice(fix.start, fix.end) ?? "" };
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

async function smallMends(marked: MarkedWork, { suite, build }: Means): Promise<Mend[]> {
  const { work, builtWork, suiteResult } = marked;
  const parts = openParts(marked);
  if (parts.length === 0) return [];
  const examples = parts.map(({ rest }) => rest.reduce(smaller).explain());
  const misprint = examples.map(misprintIn).find(Boolean);
  const sound = Object.entries(work.entries).filter(([part]) => !builtWork.build.unbuilt[part]);
  // A file that is as the starter has it was given, or is not begun. Either way the slip is not there.
  const untouched = work.files.filter((file) => isUntouched(file, work, builtWork.assignment)).map(({ path }) => path);
  const trees = (await builtWork.build.trees()).filter(({ file }) => !untouched.includes(file));
  const all = changesIn(trees, work, misprint);
  const switched = await buildSwitched({ ...work, entries: Object.fromEntries(sound) }, all, build);
  if (!switched) return [];

  const trials = new Trials(switched, suite);
  const found: { part: string; edits: Change[] }[] = [];
  try {
    for (const [i, explanation] of parts.entries()) {
      const earlier = found.flatMap(({ edits }) => edits);
      const free = switched.changes.filter((one) => earlier.every((other) => other === one || !overlap(one, other)));
      const probes = probesFor(suiteResult.publicRuns, explanation, suite, builtWork);
      const isThin = isThinEvidence(explanation);
      // Few cases are easily satisfied by taking something away.
      const fair = isThin ? free.filter(({ to, rank }) => to !== "" && rank < 3) : free;
      const search = new Search(
        trials,
        probes,
        faultsFirst(fair, examples[i]?.fault?.place, work),
        earlier,
        (i + 1) / parts.length,
      );
      const edits = (await search.find()) ?? [];
      const lines = edits.map((edit) => JSON.stringify(placeOf(edit, work)));
      const isElsewhere = (change: Change): boolean => !lines.includes(JSON.stringify(placeOf(change, work)));
      if (edits.length > 0 && !(isThin && (await search.hasRival(edits, isElsewhere))))
        found.push({ part: explanation.part, edits });
    }
  } finally {
    await trials.close();
  }
  return found;
}

/** A crash is most often mended in the function where it happens. */
function faultsFirst(changes: readonly Change[], fault: Place | undefined, work: Work): readonly Change[] {
  const there = changes.find((one) => one.file === fault?.file && placeOf(one, work).line === fault.line);
  const isNear = ({ file, scope }: Change): number => Number(file === there?.file && scope === there.scope);
  return changes.toSorted((a, b) => isNear(b) - isNear(a));
}

function isProved({ part }: Mend, before: MarkedWork, after: MarkedWork): boolean {
  if (before.builtWork.build.unbuilt[part]) return !after.builtWork.build.unbuilt[part];
  const later = (one: CaseResult): CaseResult | undefined =>
    after.suiteResult.results.find(
      (other) => other.part === one.part && other.name === one.name && other.visibility === one.visibility,
    );
  const isSpoiled = before.suiteResult.results.some((one) => spoils(one.findings, later(one)?.findings ?? []));
  const { excused = new Map<string, Set<number>>() } = before.explanations.find((one) => one.part === part) ?? {};
  const isLeft = ({ name, findings }: CaseResult): boolean =>
    findings.some(({ kind }, question) => kind === "wrong" && !excused.get(name)?.has(question));
  return !isSpoiled && !after.suiteResult.publicResults().some((one) => one.part === part && isLeft(one));
}
