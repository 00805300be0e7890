/** Judges the rubric's rules about how the code is written. What cannot be decided costs no mark. */

import { partition, uniq } from "es-toolkit";
import { type Group, groupsIn, type Rule } from "../../assignment/assignment.ts";
import type { Evidence, Finding, Inspection } from "../../assignment/plugin/types.ts";
import { STATEMENT_WORDS } from "../../assignment/rule.ts";
import { onlyComputes } from "../../languages/library-effects.ts";
import { importedIn, isWithin, nodesOfAll, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { textIn } from "../../languages/work.ts";
import { cut } from "../../text/cut.ts";
import { lineAt } from "../../text/lines.ts";
import { listOf } from "../../text/lists.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { Code, reachedFrom } from "./code.ts";
import { type Coverage, coverageOf, type Marked } from "./coverage.ts";
import { isClass, isStub } from "./declarations.ts";
import { type Sighting, sightingsOf } from "./features.ts";
import { areNeedless } from "./needless.ts";

/** How one feature of a rule stands. With neither field, it is met. */
interface Verdict {
  broken?: Evidence;
  doubt?: string;
}

const LONGEST_LINE = 200;
const LONGEST_QUOTE = 40;
const NOUNS: Record<string, string> = {
  loop: "a loop",
  for: "a for loop",
  while: "a while loop",
  "mutable global": "a global variable that changes",
};

const nounOf = (feature: string): string =>
  NOUNS[feature] ?? (STATEMENT_WORDS.includes(feature) ? `"${feature}"` : feature);

const lineOf = ({ source, start }: SyntaxNode): number => lineAt(source, start);

const whereOf = (node: SyntaxNode): string => `${node.file}:${lineOf(node)}`;

function evidenceAt(node: SyntaxNode, sentence: string): Evidence {
  return {
    where: whereOf(node),
    summary: `${sentence}\n  ${cut(node.source.split("\n")[lineOf(node) - 1]?.trim() ?? "", LONGEST_LINE)}`,
  };
}

/** `aboutNothing` is the first group whose rule is about a function or a class that the work does not have. */
export async function judgeRules(
  { assignment, build }: BuiltWork,
  marked: Marked,
): Promise<Inspection & { aboutNothing?: Group }> {
  const groups = groupsIn(assignment.rubric).filter(({ rule }) => rule);
  const inspection: Inspection = { findings: [], remarks: [] };
  if (groups.length === 0) return inspection;
  const { work } = marked;
  const trees = await build.trees();
  const nodes = nodesOfAll(trees, work);
  // The tests or a driver take a function from an entry, which may only pass it on.
  const passedOn = trees
    .filter(({ file }) => assignment.kind !== "program" && Object.values(work.entries).includes(file))
    .flatMap((tree) => importedIn(tree, textIn(work, tree.file)));
  const [code, generous] = [new Code(nodes, false), new Code(nodes, true)];
  const [unbuilt] = Object.values(build.unbuilt);
  const passesAll = marked.runs.every(({ findings }) => findings.every(({ kind }) => kind !== "wrong"));
  const missing = (name?: string): Verdict => {
    if (unbuilt) return { broken: { where: "your code", summary: "It could not be read.", fault: unbuilt } };
    // The tests have found it, wherever it is.
    if (assignment.tests && passesAll) return { doubt: `${name} was not found in the code` };
    return { broken: { where: "your code", summary: `There is no function or class called ${name}.` } };
  };
  const read = groups.map((group) => {
    const { rule = {} } = group;
    const scopes = unbuilt && rule.in === undefined ? [] : code.named(rule.in, passedOn);
    // Where the work is only imported, code outside its functions and classes may be a demonstration.
    const surely = rule.in === undefined && assignment.kind !== "program" ? code.declared : scopes;
    const [avoided, used] = [
      { rule, scopes, surely, isAvoided: true },
      { rule, scopes, surely: scopes, isAvoided: false },
    ];
    const sought = [
      ...(rule.avoids ?? []).map((feature) => seek({ ...avoided, feature }, code)),
      ...(rule.uses ?? []).map((feature) => seek({ ...used, feature }, generous)),
    ];
    return { group, scopes, sought: scopes.length === 0 ? [] : sought };
  });
  const coverage = await coverageFor(
    read.flatMap(({ sought }) => sought),
    marked,
  );
  for (const {
    group: { id, title, rule },
    scopes,
    sought,
  } of read) {
    const verdicts = sought.map((one) => (one.isAvoided ? onAvoiding : onUsing)(one, coverage));
    if (passesAll && !verdicts.some(({ broken }) => broken))
      for (const one of sought) verdicts.push(await onNeedless(one, coverage, marked));
    if (sought.length === 0) verdicts.push(missing(rule?.in));
    if (rule?.in && !rule.uses?.length && !passesAll) verdicts.push(onStubs(rule.in, scopes, code));
    const [first, ...others] = verdicts.flatMap(({ broken }) => broken ?? []);
    const doubts = uniq(verdicts.flatMap(({ doubt }) => doubt ?? []));
    inspection.findings.push(findingOf(id, first, others));
    if (!first && doubts.length > 0)
      inspection.remarks.push(`The rule "${title}" could not be decided, so no mark was lost: ${listOf(doubts)}.`);
  }
  return {
    ...inspection,
    aboutNothing: read.find(({ group, sought }) => group.rule?.in && sought.length === 0)?.group,
  };
}

/** Code that does nothing avoids everything. */
function onStubs(name: string, scopes: readonly SyntaxNode[], code: Code): Verdict {
  const functions = scopes.flatMap((scope) => code.functionsIn(scope));
  const [first] = functions;
  return first && functions.every(isStub)
    ? { broken: evidenceAt(first, `${name} does no work yet, so it earns nothing for this rule.`) }
    : {};
}

function findingOf(id: Group["id"], first: Evidence | undefined, others: readonly Evidence[]): Finding {
  if (!first) return { kind: "right", groups: [id] };
  const summary = [first.summary, ...others.map((other) => `In ${other.where}: ${other.summary}`)].join("\n");
  return { kind: "wrong", answer: "broken", groups: [id], size: 0, explain: () => ({ ...first, summary }) };
}

const isRun = ({ runs }: Sighting, coverage: Coverage): boolean => runs.every((node) => coverage.runs(node));

const mayBeRun = ({ runs }: Sighting, coverage: Coverage): boolean =>
  runs.every((node) => coverage.runs(node) !== false);

function isUsed(one: Sighting, coverage: Coverage): boolean {
  const { isSure, isIdle, repetition } = one;
  return (
    isSure &&
    !isIdle &&
    isRun(one, coverage) &&
    (!repetition || (!repetition.isSuspect && coverage.repeats(repetition) === true))
  );
}

/** One feature of a rule. */
interface Wanted {
  rule: Rule;
  scopes: readonly SyntaxNode[];
  /** The part of them that the rule is surely meant for. */
  surely: readonly SyntaxNode[];
  feature: string;
  isAvoided: boolean;
}

/** With each place that may have it. */
interface Sought extends Wanted {
  all: Sighting[];
  /** Those that lead from the scopes to other code. */
  calls: SyntaxNode[];
  /** Without those that the scopes reach only by a call that no case runs. */
  reachedIn(coverage: Coverage): Sighting[];
}

function seek(wanted: Wanted, code: Code): Sought {
  const { feature, isAvoided } = wanted;
  const among = (reached: ReadonlyMap<SyntaxNode, boolean>): Sighting[] =>
    sightingsOf(feature, reached, code).filter(({ isOwn }) => !(isAvoided && isOwn));
  const reached = reachedFrom(wanted, code);
  return {
    ...wanted,
    all: among(reached),
    calls: [...reached.keys()].flatMap(code.linksFrom).map(({ node }) => node),
    reachedIn: (coverage) => among(reachedFrom(wanted, code, ({ node }) => coverage.runs(node) !== false)),
  };
}

const isInside = ({ node }: Sighting, { scopes }: Sought): boolean => scopes.some((scope) => isWithin(node, scope));

/** Outside the one function that the rule names, code that never runs may be a leftover or the student's own test. */
const breaksUnrun = (one: Sighting, sought: Sought): boolean =>
  one.isSure &&
  sought.rule.in !== undefined &&
  sought.scopes.length === 1 &&
  !sought.scopes.some(isClass) &&
  isInside(one, sought);

/** One build serves all the rules, and none is made where the code alone decides them. */
function coverageFor(sought: readonly Sought[], marked: Marked): Promise<Coverage> {
  const open = sought.filter(
    (one) => one.all.length > 0 && !(one.isAvoided && one.all.some((sighting) => breaksUnrun(sighting, one))),
  );
  return coverageOf(
    open.flatMap(({ all, calls, isAvoided }) => [...all.flatMap(({ runs }) => runs), ...(isAvoided ? calls : [])]),
    open.flatMap(({ all, isAvoided }) => (isAvoided ? [] : all.flatMap(({ repetition }) => repetition ?? []))),
    marked,
    (coverage) =>
      open.every(({ all, isAvoided, reachedIn }) =>
        isAvoided
          ? reachedIn(coverage).some((one) => one.isSure && isRun(one, coverage))
          : all.some((one) => isUsed(one, coverage)),
      ),
  );
}

function onAvoiding(sought: Sought, coverage: Coverage): Verdict {
  const { rule, feature, all } = sought;
  const live = sought.reachedIn(coverage).filter((one) => mayBeRun(one, coverage));
  const sure = all.find((one) => breaksUnrun(one, sought)) ?? live.find(({ isSure }) => isSure);
  if (sure) {
    const which = feature === "mutable global" ? `, with ${sure.node.text}` : "";
    const sentence = `${rule.in ?? "Your code"} must not use ${nounOf(feature)}, but ${isInside(sure, sought) ? "it does" : "code that it calls does"} here${which}.`;
    return { broken: evidenceAt(sure.node, sentence) };
  }
  const [possible, unrun] = [live[0], all.find(({ isSure }) => isSure)];
  if (possible)
    return {
      doubt: `${cut(possible.node.text.split("\n")[0] ?? "", LONGEST_QUOTE)} at ${whereOf(possible.node)} may count as ${nounOf(feature)}`,
    };
  return {
    doubt:
      unrun && `${whereOf(unrun.node)} has ${nounOf(feature)}, but no case runs it${rule.in ? ` from ${rule.in}` : ""}`,
  };
}

function onUsing({ rule, scopes: [scope], feature, all: found }: Sought, coverage: Coverage): Verdict {
  const [idle, all] = partition(found, ({ isIdle = false }) => isIdle);
  if (all.some((one) => isUsed(one, coverage))) return {};
  const must = `${rule.in ?? "Your code"} must use ${nounOf(feature)}`;
  const live = all.filter((one) => mayBeRun(one, coverage));
  const isToken = ({ repetition }: Sighting): boolean =>
    repetition?.isFixed === true && coverage.repeats(repetition) === false;
  // Beside a token, code that no case runs may be what does the work on larger inputs.
  const possible = live.find((one) => !isToken(one) || live.length < all.length);
  if (possible) return { doubt: doubtOn(possible, nounOf(feature), coverage) };
  if (live[0]) return { broken: evidenceAt(live[0].node, `${must}. It has that here, but it never repeats.`) };
  const unrun = found.find((one) => one.isSure && !mayBeRun(one, coverage));
  if (unrun) return { broken: evidenceAt(unrun.node, `${must}. It has that here, but no case runs it.`) };
  if (idle[0]) return { broken: evidenceAt(idle[0].node, `${must}. It has that here, but it does nothing.`) };
  if (rule.in && scope) return { broken: evidenceAt(scope, `${must}, and does not.`) };
  return { broken: { where: "your code", summary: `It must use ${nounOf(feature)}, and does not.` } };
}

/** The cases may only be too weak to need it, so this costs no mark. Other features need not show in an answer. */
async function onNeedless({ feature, isAvoided, all }: Sought, coverage: Coverage, marked: Marked): Promise<Verdict> {
  const computes = all.every(({ repetition }) => repetition) || onlyComputes(feature);
  const nodes = all.filter((one) => !one.isIdle && mayBeRun(one, coverage)).map(({ node }) => node);
  if (isAvoided || !computes || nodes.length === 0 || !(await areNeedless(nodes, marked))) return {};
  return {
    doubt: `every case passes without ${listOf(uniq(nodes.map(whereOf)))}, so that may be there only for the rule`,
  };
}

function doubtOn(possible: Sighting, noun: string, coverage: Coverage): string {
  const { node, isSure, repetition } = possible;
  const repeats = repetition && coverage.repeats(repetition);
  if (!isSure || repeats) return `it depends on ${whereOf(node)}, which may not count as ${noun}`;
  if (repeats === false) return `no case makes ${whereOf(node)} repeat, so it may be there only for the rule`;
  return `it is not known whether a case ${isRun(possible, coverage) ? "repeats" : "runs"} ${whereOf(node)}`;
}
