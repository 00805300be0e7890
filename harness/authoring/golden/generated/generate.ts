import { uniq } from "es-toolkit";
import type { Assignment } from "../../../assignment/assignment.ts";
import type { GeneratedCase } from "../../../assignment/generated/cases.ts";
import { Dice } from "../../../assignment/plugin/dice.ts";
import type { BuiltWork } from "../../../grading/sessions/built-work.ts";
import { type Workers, withWorkers } from "../../../grading/workers.ts";
import { languageOf } from "../../../languages/languages.ts";
import { nodesOf } from "../../../languages/syntax-tree.ts";
import { spliced, withoutComments } from "../../../languages/text-syntax.ts";
import type { Work } from "../../../languages/work.ts";
import { referenceWork } from "../../samples.ts";
import { seededRandom } from "../random.ts";
import { generateCalls } from "./calls.ts";
import type { Vary } from "./making.ts";
import { generateRuns } from "./runs.ts";
import { varied } from "./vary.ts";

/** The goldens must be up to date. An assignment with a judge of its own has its generator instead. */
export async function generateCases(assignment: Assignment, workers: Workers): Promise<GeneratedCase[]> {
  if (assignment.judge || assignment.generatedCases === false) return [];
  const work = await referenceWork(assignment);
  const builtWork = await workers.build(work);
  const constants = constantsIn(work);
  const vary: Vary = (inputs, most) => varied(inputs, most, { dice: new Dice(seededRandom("generated")), constants });
  if (!assignment.tests) return generateRuns(builtWork, vary);
  const reporting = await withCallsReported(work, builtWork);
  const generate = async ({ build }: Workers): Promise<GeneratedCase[]> =>
    generateCalls(builtWork, await build(reporting), vary);
  // An installed framework loads the work by itself, so only the quick runner can hear the calls.
  return assignment.runsPlain
    ? withWorkers({ ...assignment, runsPlain: false }, "if-available", generate)
    : generate(workers);
}

function constantsIn({ files, language }: Work): number[] {
  const code = files.map(({ text }) => withoutComments(text, languageOf(language).syntax)).join("\n");
  return uniq(code.match(/(?<![\w.])-?\d+(\.\d+)?/g)?.map(Number) ?? []);
}

async function withCallsReported(work: Work, { build }: BuiltWork): Promise<Work> {
  const { reporting } = languageOf(work.language).calls;
  if (!reporting) return work;
  const trees = await build.trees();
  const files = work.files.map(({ path, text }) => {
    const edits = trees.flatMap((tree) => (tree.file === path ? nodesOf(tree, text).flatMap(reporting) : []));
    return { path, text: spliced(text, { start: 0, end: text.length }, edits) };
  });
  return { ...work, files };
}
