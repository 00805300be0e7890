/** The small changes to a solution that may become its faulty versions. */
import { uniq, zip } from "es-toolkit";
import type { Slip } from "../../../assignment/student-tests.ts";
import { segmentsOf } from "../../../grading/rules/declarations.ts";
import { changesIn } from "../../../grading/suspects/changes/changes.ts";
import { placeOf } from "../../../grading/suspects/edits.ts";
import { buildSwitched } from "../../../grading/suspects/switched.ts";
import type { Workers } from "../../../grading/workers.ts";
import { plainStem } from "../../../languages/file-names.ts";
import { functionAround, nodesIn, nodesOfAll, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Work } from "../../../languages/work.ts";
import { groupBy } from "../../../text/group-by.ts";
import { someOf } from "../../../text/lists.ts";

export const OUTSIDE_FUNCTIONS = " (outside its functions)";

/** Rarer kinds of change are seldom slips that a person would make. */
const RAREST = 2;
const MOST_TRIED = 600;
const MOST_NAMES = 3;

/** Those that compile, the likeliest first, with every line having its turn. `known` are the names that the tests use. */
export async function slipsIn(work: Work, workers: Workers, known: ReadonlySet<string>): Promise<Slip[]> {
  const { build } = await workers.build(work);
  const nodes = nodesOfAll(await build.trees(), work);
  const functions = nodes.filter((node) => node.kind === "function" && nameOf(node));
  const likely = inTurns(
    changesIn(nodes, work.language).filter(({ rank }) => rank <= RAREST),
    (change) => JSON.stringify(placeOf(change, work)),
  ).slice(0, MOST_TRIED);
  const { changes = [] } = (await buildSwitched(work, likely, workers.build)) ?? {};
  return changes.map((change): Slip => {
    const { file, start, end, from, to, enclosing } = change;
    const within = { start: enclosing.start, end: enclosing.end, kind: enclosing.kind };
    const name = knownNameFor(enclosing, functions, known);
    return { in: name, file, line: placeOf(change, work).line, start, end, from, to, within };
  });
}

/** The first of each kind, then the second of each, and so on. */
export const inTurns = <T>(all: readonly T[], kindOf: (one: T) => string): T[] =>
  zip(...groupBy(all, kindOf).values())
    .flat()
    .filter((one) => one !== undefined);

/** Such as "power" or "Stack.push". A constructor has the name of its class. */
const nameOf = (node: SyntaxNode): string => uniq(segmentsOf(node).slice(-2)).join(".");

const lastNameOf = (node: SyntaxNode): string => segmentsOf(node).at(-1) ?? "";

/** Students know only the functions that tests can call, so a helper's slip goes under those that call it. */
function knownNameFor(node: SyntaxNode, functions: readonly SyntaxNode[], known: ReadonlySet<string>): string {
  const around: SyntaxNode[] = [];
  for (let outer = functionAround(node); outer; outer = functionAround(outer)) around.push(outer);
  const named = around.filter((one) => functions.includes(one));
  const isKnown = (one: SyntaxNode): boolean => known.has(lastNameOf(one));
  const reached = new Set([named.findLast(isKnown) ?? named.at(-1) ?? []].flat());
  for (const one of reached) {
    const calls = (other: SyntaxNode): boolean => nodesIn(other).some(({ name }) => name === lastNameOf(one));
    if (!isKnown(one)) for (const caller of functions.filter(calls)) reached.add(caller);
  }
  const names = uniq([...reached].filter(isKnown).map(nameOf));
  if (names.length > 0) return someOf(names, MOST_NAMES, " or ");
  // No function calls one such as toString or __eq__ by its name.
  return named[0] ? nameOf(named[0]) : plainStem(node.file) + OUTSIDE_FUNCTIONS;
}
