/** Judges the rubric's rules about how the code is written. What cannot be decided costs no mark. */

import { uniq } from "es-toolkit";
import { type Group, groupsIn, type Rule } from "../../assignment/assignment.ts";
import type { Evidence, Finding, Inspection } from "../../assignment/plugin/types.ts";
import { nodesOfAll, type SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Work } from "../../languages/work.ts";
import { cut } from "../../text/cut.ts";
import { lineAt } from "../../text/lines.ts";
import { listOf } from "../../text/lists.ts";
import type { BuiltWork } from "../sessions/built-work.ts";
import { Code, reachedFrom } from "./code.ts";
import { type Coverage, coverageOf, type Marked } from "./coverage.ts";
import { type Sighting, sightingsOf } from "./features.ts";

/** How one feature of a rule stands. With neither field, it is met. */
interface Verdict {
  broken?: Evidence;
  doubt?: string;
}

const LONGEST_LINE = 200;
const NOUNS: Record<string, string> = {
  loop: "a loop",
  for: "a for loop",
  while: "a while loop",
  "mutable global": "a global variable that changes",
};

const nounOf = (feature: string): string => NOUNS[feature] ?? feature;

const lineOf = ({ source, start }: SyntaxNode): number => lineAt(source, start);

const whereOf = (node: SyntaxNode): string => `${node.file}:${lineOf(node)}`;

function evidenceAt(node: SyntaxNode, sentence: string): Evidence {
  return {
    where: whereOf(node),
    summary: `${sentence}\n  ${cut(node.source.split("\n")[lineOf(node) - 1]?.trim() ?? "", LONGEST_LINE)}`,
  };
}

/** The first group whose rule is about a function or a class that the work does not have. */
export async function groupAboutNothing({ assignment, build }: BuiltWork, work: Work): Promise<Group | undefined> {
  const groups = groupsIn(assignment.rubric).filter(({ rule }) => rule?.in);
  const code = groups.length > 0 && new Code(nodesOfAll(await build.trees(), work));
  return groups.find(({ rule }) => code && code.named(rule?.in).length === 0);
}

export async function judgeRules({ assignment, build }: BuiltWork, marked: Marked): Promise<Inspection> {
  const groups = groupsIn(assignment.rubric).filter(({ rule }) => rule);
  const inspection: Inspection = { findings: [], remarks: [] };
  if (groups.length === 0) return inspection;
  const code = new Code(nodesOfAll(await build.trees(), marked.work));
  const [unbuilt] = Object.values(build.unbuilt);
  const passesAll = marked.runs.every(({ findings }) => findings.every(({ kind }) => kind !== "wrong"));
  const missing = (name?: string): Verdict => {
    if (unbuilt) return { broken: { where: "your code", summary: "It could not be read.", fault: unbuilt } };
    // The tests have found it, wherever it is.
    if (assignment.tests && passesAll) return { doubt: `${name} was not found in the code` };
    return { broken: { where: "your code", summary: `There is no function or class called ${name}.` } };
  };
  for (const { id, title, rule = {} } of groups) {
    const scopes = unbuilt && rule.in === undefined ? [] : code.named(rule.in);
    const verdicts = scopes.length === 0 ? [missing(rule.in)] : await verdictsOn(rule, scopes, code, marked);
    const [first, ...others] = verdicts.flatMap(({ broken }) => broken ?? []);
    const doubts = uniq(verdicts.flatMap(({ doubt }) => doubt ?? []));
    inspection.findings.push(findingOf(id, first, others));
    if (!first && doubts.length > 0)
      inspection.remarks.push(`The rule "${title}" could not be decided, so no mark was lost: ${listOf(doubts)}.`);
  }
  return inspection;
}

function findingOf(id: Group["id"], first: Evidence | undefined, others: readonly Evidence[]): Finding {
  if (!first) return { kind: "right", groups: [id] };
  const summary = [first.summary, ...others.map((other) => `In ${other.where}: ${other.summary}`)].join("\n");
  return { kind: "wrong", answer: "broken", groups: [id], size: 0, explain: () => ({ ...first, summary }) };
}

const isRun = ({ runs }: Sighting, coverage: Coverage): boolean => runs.every((node) => coverage(node));

const mayBeRun = ({ runs }: Sighting, coverage: Coverage): boolean => runs.every((node) => coverage(node) !== false);

const isWithin = (node: SyntaxNode, { file, start, end }: SyntaxNode): boolean =>
  file === node.file && start <= node.start && node.end <= end;

/** One feature of a rule, with each place that may have it. */
interface Sought {
  feature: string;
  all: Sighting[];
}

async function verdictsOn(rule: Rule, scopes: readonly SyntaxNode[], code: Code, marked: Marked): Promise<Verdict[]> {
  const reached = reachedFrom(scopes, code);
  const seek = (feature: string): Sought => ({ feature, all: sightingsOf(feature, reached, code) });
  const used = (rule.uses ?? []).map(seek);
  const avoided = (rule.avoids ?? [])
    .map(seek)
    .map(({ feature, all }) => ({ feature, all: all.filter(({ isOwn }) => !isOwn) }));
  const sought = [...used, ...avoided].filter(({ all }) => all.length > 0);
  const isEnough = (coverage: Coverage): boolean =>
    sought.every(({ all }) => all.some((one) => one.isSure && isRun(one, coverage)));
  const nodes = sought.flatMap(({ all }) => all.flatMap(({ runs }) => runs));
  const coverage = nodes.length > 0 ? await coverageOf(nodes, marked, isEnough) : () => false;
  return [
    ...avoided.map((one) => onAvoiding(one, rule, scopes, coverage)),
    ...used.map((one) => onUsing(one, rule, scopes, coverage)),
  ];
}

/** Outside the one function or class that the rule names, code that never runs may be a leftover or the student's own test. */
function onAvoiding({ feature, all }: Sought, rule: Rule, scopes: readonly SyntaxNode[], coverage: Coverage): Verdict {
  const isInside = ({ node }: Sighting): boolean => scopes.some((scope) => isWithin(node, scope));
  const sure = all.find(
    (one) => one.isSure && (mayBeRun(one, coverage) || (rule.in !== undefined && scopes.length === 1 && isInside(one))),
  );
  if (sure) {
    const which = feature === "mutable global" ? `, with ${sure.node.text}` : "";
    const sentence = `${rule.in ?? "Your code"} must not use ${nounOf(feature)}, but ${isInside(sure) ? "it does" : "code that it calls does"} here${which}.`;
    return { broken: evidenceAt(sure.node, sentence) };
  }
  const [possible, idle] = [all.find((one) => mayBeRun(one, coverage)), all.find(({ isSure }) => isSure)];
  if (possible) return { doubt: `${whereOf(possible.node)} may be ${nounOf(feature)}` };
  return { doubt: idle && `${whereOf(idle.node)} has ${nounOf(feature)}, but no case runs it` };
}

function onUsing({ feature, all }: Sought, rule: Rule, [scope]: readonly SyntaxNode[], coverage: Coverage): Verdict {
  if (all.some((one) => one.isSure && isRun(one, coverage))) return {};
  const possible = all.find((one) => mayBeRun(one, coverage));
  if (possible?.isSure) return { doubt: `it is not known whether a case runs ${whereOf(possible.node)}` };
  if (possible) return { doubt: `it depends on ${whereOf(possible.node)}, which may not count as ${nounOf(feature)}` };
  const must = `${rule.in ?? "Your code"} must use ${nounOf(feature)}`;
  const idle = all.find(({ isSure }) => isSure);
  if (idle) return { broken: evidenceAt(idle.node, `${must}. It has that here, but no case runs it.`) };
  const summary = `${must}, and does not.`;
  return { broken: rule.in && scope ? evidenceAt(scope, summary) : { where: "your code", summary } };
}
