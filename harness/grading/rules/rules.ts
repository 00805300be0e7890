/** Judges the rubric's rules about how the code is written. What cannot be decided costs no mark. */
import { uniq } from "es-toolkit";
import type { Group, Rule } from "../../assignment/assignment.ts";
import type { Evidence, Finding, Inspection, Place } from "../../assignment/plugin/types.ts";
import { nodesOfAll, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { cut } from "../../text/cut.ts";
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
  "mutable global": "a global variable that it changes",
};

const nounOf = (feature: string): string => NOUNS[feature] ?? feature;

const placeOf = ({ file, source, start }: SyntaxNode): Place => ({
  file,
  line: source.slice(0, start).split("\n").length,
});

const whereOf = (node: SyntaxNode): string => `${node.file}:${placeOf(node).line}`;

function evidenceAt(node: SyntaxNode, summary: string): Evidence {
  const sketch = cut(node.source.split("\n")[placeOf(node).line - 1]?.trim() ?? "", LONGEST_LINE);
  return { where: whereOf(node), summary, sketch };
}

export async function judgeRules({ assignment, build }: BuiltWork, marked: Marked): Promise<Inspection> {
  const groups = assignment.rubric.flatMap((item) => item.groups).filter(({ rule }) => rule);
  const inspection: Inspection = { findings: [], remarks: [] };
  if (groups.length === 0) return inspection;
  const code = new Code(nodesOfAll(await build.trees(), marked.work));
  const [unbuilt] = Object.values(build.unbuilt);
  for (const { id, title, rule = {} } of groups) {
    const scopes = rule.in === undefined ? code.nodes.filter(({ parent }) => !parent) : code.named(rule.in);
    const missing: Evidence = unbuilt
      ? { where: "your code", summary: "It could not be read.", fault: unbuilt }
      : { where: "your code", summary: `There is no function or class called ${rule.in}.` };
    const isMissing = scopes.length === 0 || (unbuilt && rule.in === undefined);
    const verdicts = isMissing ? [{ broken: missing }] : await verdictsOn(rule, scopes, code, marked);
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

async function verdictsOn(
  { in: name, uses = [], avoids = [] }: Rule,
  scopes: readonly SyntaxNode[],
  code: Code,
  marked: Marked,
): Promise<Verdict[]> {
  const reached = reachedFrom(scopes, code);
  const subject = name ?? "Your code";
  const avoided = avoids.map((feature): Verdict => {
    const all = sightingsOf(feature, reached, code).filter(({ isOwn }) => !isOwn);
    const sure = all.find(({ isSure }) => isSure);
    if (!sure) return { doubt: all[0] && `${whereOf(all[0].node)} may be ${nounOf(feature)}` };
    const isInside = scopes.some(
      ({ file, start, end }) => file === sure.node.file && start <= sure.node.start && sure.node.end <= end,
    );
    return {
      broken: evidenceAt(
        sure.node,
        `${subject} must not use ${nounOf(feature)}, but ${isInside ? "it does" : "code that it calls does"} here.`,
      ),
    };
  });

  const wanted = uses.map((feature) => ({ feature, all: sightingsOf(feature, reached, code) }));
  const isRun = ({ runs }: Sighting, coverage: Coverage): boolean => runs.every((node) => coverage(node));
  const nodes = wanted.flatMap(({ all }) => all.flatMap(({ runs }) => runs));
  const isEnough = (coverage: Coverage): boolean =>
    wanted.every(({ all }) => all.length === 0 || all.some((one) => one.isSure && isRun(one, coverage)));
  const coverage = nodes.length > 0 ? await coverageOf(nodes, marked, isEnough) : () => false;
  const used = wanted.map(({ feature, all }): Verdict => {
    if (all.some((one) => one.isSure && isRun(one, coverage))) return {};
    const possible = all.find(({ runs }) => runs.every((node) => coverage(node) !== false));
    if (possible)
      return {
        doubt: possible.isSure
          ? `it is not known whether a case runs ${whereOf(possible.node)}`
          : `${whereOf(possible.node)} may not be ${nounOf(feature)}`,
      };
    const [idle, scope] = [all.find(({ isSure }) => isSure)?.node, scopes[0]];
    if (idle)
      return {
        broken: evidenceAt(idle, `${subject} must use ${nounOf(feature)}. It has that here, but no case runs it.`),
      };
    const summary = `${subject} must use ${nounOf(feature)}, and does not.`;
    return { broken: name && scope ? evidenceAt(scope, summary) : { where: "your code", summary } };
  });
  return [...avoided, ...used];
}
