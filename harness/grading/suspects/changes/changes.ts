import { uniqBy } from "es-toolkit";
import type { LanguageName } from "../../../assignment/plugin/types.ts";
import type { Suggestion } from "../../../languages/change-syntax.ts";
import { languageOf } from "../../../languages/languages.ts";
import { functionAround, isStatement, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import { groupBy } from "../../../text/group-by.ts";
import type { Edit } from "../edits.ts";
import type { Context, Hints, Rule } from "./context.ts";
import { comparedEach, negated, oneOperand, otherOperator, swapped, withBrackets, withCase } from "./operations.ts";
import {
  otherAction,
  otherJump,
  thrown,
  withBaseCase,
  withBreak,
  withEffect,
  withEmptyCase,
  withOwnAction,
  withoutElse,
  withoutStatement,
  withUpdate,
} from "./statements.ts";
import { isAmount, longerArgument, otherAmount, otherLiteral, otherName, ownMember, trimmedResult } from "./values.ts";

/** One small change to the student's code. */
export interface Change extends Edit {
  enclosing: SyntaxNode;
  /** Where its function starts. */
  scope: number;
  /** The lower, the commoner the slip that it would fix. */
  rank: number;
  /** The same for changes that fix the same slip. */
  slip: string;
  isHabit?: boolean;
}

const MOST_CHANGES = 6000;
/** Each change holds a copy of its enclosing code. */
const LONGEST_ENCLOSING = 1200;

const ownSuggestions: Rule = (node, { syntax }) => syntax.ownSuggestions(node);

const RULES: Rule[] = [
  ...[otherName, otherLiteral, otherOperator, oneOperand, swapped, withBrackets, longerArgument, negated, withCase],
  ...[otherJump, withBreak, otherAction, withoutElse, withBaseCase, withoutStatement, withOwnAction, withUpdate],
  ...[trimmedResult, ownMember, thrown, withEffect, comparedEach, ownSuggestions],
];

/** The likeliest first. */
export function changesIn(
  nodes: readonly SyntaxNode[],
  language: LanguageName,
  hints: Hints = { misprints: [], inputs: [] },
): Change[] {
  const context = { ...contextOf(nodes, language), ...hints };
  const changesBy = (rules: readonly Rule[], some: readonly SyntaxNode[]): Change[] =>
    some.flatMap((node) => rules.flatMap((rule) => rule(node, context)).flatMap((one) => changesFor(node, one)));
  // A number is used after it is set. Where either place would fix it, the change at the use is the smaller.
  const changes = [...changesBy(RULES, nodes), ...changesBy([otherAmount], nodes.toReversed())];
  // A special case would also hide a slip that only empty input shows, so it comes last.
  changes.push(...changesBy([withEmptyCase], nodes));
  changes.sort((a, b) => a.rank - b.rank);
  return uniqBy(changes, ({ file, start, end, to }) => `${file} ${start} ${end} ${to}`).slice(0, MOST_CHANGES);
}

function changesFor(
  node: SyntaxNode,
  { byRank, at: { start, end } = node, within = node, slip, isHabit }: Suggestion,
): Change[] {
  const enclosing = byRank.some(({ length }) => length > 0) && replaceableAround(within);
  if (!enclosing || enclosing.text.length > LONGEST_ENCLOSING) return [];
  const [from, scope] = [node.source.slice(start, end), scopeOf(node)];
  const common = { file: node.file, start, end, from, enclosing, scope, isHabit };
  return byRank.flatMap((texts, rank) =>
    texts.filter((to) => to !== from).map((to) => ({ ...common, to, rank, slip: slip ?? JSON.stringify([from, to]) })),
  );
}

/** The least code around a node that a switch can stand in for. */
function replaceableAround(start: SyntaxNode): SyntaxNode | undefined {
  let node = start;
  while (node.parent && !node.isReplaceable && !isStatement(node) && node.kind !== "other") node = node.parent;
  return node.isReplaceable && (node === start || node.kind === "action" || !isStatement(node)) ? node : undefined;
}

export const scopeOf = (node: SyntaxNode): number => functionAround(node)?.start ?? 0;

function slotOf(argument: SyntaxNode): string {
  const { file, type, parent } = argument;
  const callee = parent?.children.find(({ role }) => role === "callee");
  return [file, scopeOf(argument), callee?.name ?? callee?.text, parent?.children.indexOf(argument), type].join(" ");
}

function ownMemberAt({ kind, name, children, signature, fullName }: SyntaxNode, self: string): (string | undefined)[] {
  if (kind === "member") return children[0]?.text === self ? [name] : [];
  return signature && fullName?.includes(".") ? [signature.name] : [];
}

const isException = ({ kind, fullName, text }: SyntaxNode): boolean =>
  kind === "other" && fullName !== undefined && /^[^{:]*(Error|Exception)\b/.test(text);

function contextOf(nodes: readonly SyntaxNode[], language: LanguageName): Omit<Context, keyof Hints> {
  const syntax = languageOf(language).changes;
  const commonest = (isWanted: (node: SyntaxNode) => boolean): string[] =>
    [...groupBy(nodes.filter(isWanted), ({ text }) => text)]
      .sort((a, b) => b[1].length - a[1].length)
      .map(([text]) => text);
  const bySlot = groupBy(nodes, (node) => node.role === "argument" && slotOf(node));
  const byFunction = groupBy(nodes, (node) => node.kind === "action" && `${node.file} ${scopeOf(node)}`);
  const ownerOf = (node: SyntaxNode, type = node.type): string => [node.file, scopeOf(node), node.text, type].join(" ");
  const byOwner = groupBy(
    nodes,
    ({ kind, role, type, children: [owner] }) =>
      kind === "member" && role !== "callee" && owner?.kind === "name" && ownerOf(owner, type),
  );
  return {
    membersOf: (variable) => [...new Set(byOwner.get(ownerOf(variable))?.map(({ text }) => text))],
    syntax,
    ownMembers: new Set(nodes.flatMap((node) => ownMemberAt(node, syntax.self))),
    exceptions: new Set(nodes.filter(isException).map(({ fullName }) => fullName?.split(".").at(-1))),
    numbers: commonest(({ kind }) => kind === "number"),
    texts: commonest(({ kind }) => kind === "text"),
    sums: commonest((node) => /^[\w.() ]+([-+*/%][\w.() ]+)+$/.test(node.text) && isAmount(node)),
    argumentsLike: (argument) => [...new Set(bySlot.get(slotOf(argument))?.map(({ text }) => text))],
    actionsBeside: (action) => byFunction.get(`${action.file} ${scopeOf(action)}`) ?? [],
  };
}
