/** What a statement may have been meant to be: gone, followed by a jump, guarded against null, or with its result kept. */
import { uniq } from "es-toolkit";
import type { ChangeSyntax, Suggestion } from "../../../languages/change-syntax.ts";
import { givesCopy } from "../../../languages/library-effects.ts";
import {
  bracketed,
  functionAround,
  isReturn,
  isStatement,
  mayBe,
  nodesIn,
  type SyntaxNode,
} from "../../../languages/syntax-tree.ts";
import type { Rule } from "./context.ts";
import { mayHaveOneType } from "./operations.ts";

const NEAREST_ACTIONS = 4;
const MOST_UPDATES = 8;

export const otherJump: Rule = (node, { syntax }) =>
  node.kind === "jump" ? [{ byRank: [[], ["", ...jumpsAt(node).map(syntax.jump)]] }] : [];

/** A case that ends in a branch or a loop, and falls through. */
export const withBreak: Rule = (node, { syntax }) => {
  const endsACase =
    node.parent?.kind === "case" && node.parent.children.at(-1) === node && /^(if|loop)$/.test(node.kind);
  return endsACase ? [{ byRank: [[syntax.inOrder(node.text, syntax.jump("break"), node)]] }] : [];
};

export const otherAction: Rule = (node, { syntax }) => {
  const {
    kind,
    text,
    children: [action],
  } = node;
  if (kind !== "action" || !action) return [];
  const jumps = endsABranch(node) ? jumpsAt(node) : [];
  const followed = jumps.map((jump) => syntax.inOrder(text, syntax.jump(jump), node));
  const around = functionAround(node);
  const hasResult = action.kind !== "assignment" && action.kind !== "step" && action.type !== "void";
  const passed = action.children.filter(({ role, name }) => role === "argument" && name !== undefined);
  const [callee] = action.kind === "call" ? action.children : [];
  const copied = callee?.kind === "member" && givesCopy(callee.name ?? "") ? callee.children.slice(0, 1) : [];
  const taker = [...copied, ...passed].find((one) => one.name && !one.isOuter && mayHaveOneType(one, action));
  const kept = [
    ...(hasResult && around && mayHaveOneType(around, action) ? [syntax.returning(text)] : []),
    ...passed
      .filter((one) => one.kind === "member" && mayBe(one, "object"))
      .map((one) => syntax.unlessNull(one.text, text)),
    ...(taker ? [syntax.assigning(taker.text, text)] : []),
  ];
  return [{ byRank: [followed.filter((_, i) => jumps[i] === "break"), ["", ...followed, ...kept]] }];
};

/** An exception that is only made, or is returned. */
export const thrown: Rule = (node, { syntax, exceptions }) => {
  const [made] = node.kind === "action" || (node.kind === "statement" && isReturn(node)) ? node.children : [];
  const [, name = ""] = (made?.kind === "call" && /^(?:new )?([\w.]+)\(/.exec(made.text)) || [];
  const isException = /(Error|Exception)$/.test(name) || exceptions.has(name);
  return made && isException ? [{ byRank: [[syntax.throwing(node.source.slice(made.start, node.end))]] }] : [];
};

/** A statement that does nothing: a function that is named but not called, or a comparison in place of an assignment. */
export const withEffect: Rule = ({ kind, children: [action] }, { syntax }) => {
  if (kind !== "action" || !action) return [];
  const [left, right] = action.kind === "equality" ? action.children : [];
  if (left && right && /^(name|member|index)$/.test(left.kind))
    return [{ byRank: [[syntax.assignment(left.text, bracketed(right).text)]] }];
  return /^(name|member)$/.test(action.kind) ? [{ byRank: [[`${action.text}()`]], at: action }] : [];
};

/** A statement that has others inside it, or returns a value. Actions and jumps have rules of their own. */
export const withoutStatement: Rule = (node) => {
  const isInBlock = node.parent?.kind === "block";
  // A function that must return a value would not compile without its last statement.
  const mayBeNeeded = functionAround(node)?.type !== undefined && node.parent?.children.at(-1) === node;
  return isInBlock && !mayBeNeeded && /^(if|loop|statement)$/.test(node.kind) ? [{ byRank: [[], [], [""]] }] : [];
};

/** The last statement of an inner block, followed by one that its function has elsewhere. */
export const withOwnAction: Rule = (node, { syntax, actionsBeside }) => {
  const { kind, parent, text } = node;
  if (kind !== "action" || parent?.children.at(-1) !== node || parent.role === "body") return [];
  const others = actionsBeside(node).filter((other) => other.parent !== parent && !other.text.includes("\n"));
  const nearest = others.toSorted((a, b) => Math.abs(a.start - node.start) - Math.abs(b.start - node.start));
  return [
    { byRank: [[], [], [], nearest.slice(0, NEAREST_ACTIONS).map((other) => syntax.inOrder(text, other.text, node))] },
  ];
};

/** The last statement of a loop, followed by a step on for a local variable that the loop reads but never sets. */
export const withUpdate: Rule = (node, { syntax }) => {
  const { kind, parent, text } = node;
  const loop = parent?.kind === "block" && parent.children.at(-1) === node ? parent.parent : undefined;
  if (loop?.kind !== "loop" || !/^(action|if)$/.test(kind)) return [];
  const inside = nodesIn(loop);
  const set = uniq(inside.flatMap(({ role, name, declares }) => declares ?? (role === "target" && name ? name : [])));
  const parameters = functionAround(node)?.signature?.parameters ?? [];
  const isOwn = ({ type, otherNames = [], isOuter }: SyntaxNode): boolean =>
    !isOuter && (type !== undefined || otherNames.length > 0);
  const unset = inside
    .filter((one) => one.kind === "name" && one.name && one.role !== "callee" && isOwn(one) && !set.includes(one.name))
    .sort((a, b) => Number(parameters.includes(a.text)) - Number(parameters.includes(b.text)));
  const updates = unset.flatMap((one) => {
    const others = set.filter((other) => one.type === undefined || one.otherNames?.includes(other));
    return [...(mayBe(one, "whole") ? [`${one.text} + 1`] : []), ...others].map((value) =>
      syntax.assignment(one.text, value),
    );
  });
  return [
    {
      byRank: [
        [],
        [],
        uniq(updates)
          .slice(0, MOST_UPDATES)
          .map((update) => syntax.inOrder(text, update, node)),
      ],
    },
  ];
};

/** The function of which this is the first statement. */
const openedBy = (node: SyntaxNode): SyntaxNode | undefined =>
  node.parent?.role === "body" && node.parent.children[0] === node && isStatement(node)
    ? node.parent.parent
    : undefined;

const putBefore = (node: SyntaxNode, byRank: Suggestion["byRank"], { inOrder }: ChangeSyntax): Suggestion => ({
  at: { start: node.start, end: node.start },
  byRank: byRank.map((statements) => statements.map((statement) => inOrder(statement, "", node))),
});

/** A test for a parameter that is null. */
export const withBaseCase: Rule = (node, { syntax }) => {
  const guards = (openedBy(node)?.nullable ?? []).map(syntax.returnIfNull);
  return [putBefore(node, [[], guards], syntax)];
};

/** A test for a parameter that has no items. */
export const withEmptyCase: Rule = (node, { syntax }) => {
  const routine = openedBy(node);
  if (!routine) return [];
  const guards = sequencesOf(routine).flatMap((items) =>
    [...syntax.emptyResults(routine.type), ...(mayHaveOneType(items, routine) ? [items.text] : [])].flatMap(
      (result) => syntax.returnIfEmpty(items, result) ?? [],
    ),
  );
  return [putBefore(node, [[], [], [], guards], syntax)];
};

/** A use of each parameter that may be a list or a text, and is used as no index and in no comparison. */
function sequencesOf(routine: SyntaxNode): SyntaxNode[] {
  const names = nodesIn(routine).filter(({ kind }) => kind === "name");
  const fits = (use: SyntaxNode): boolean =>
    (["list", "text", "object"] as const).some((sort) => mayBe(use, sort)) &&
    use.role !== "index" &&
    use.parent?.kind !== "comparison";
  return (routine.signature?.parameters ?? []).flatMap((parameter) => {
    const uses = names.filter(({ name }) => name === parameter);
    return uses.every(fits) ? uses.slice(0, 1) : [];
  });
}

/** `if` for the next `else if`, and for all that follow. */
export const withoutElse: Rule = (node, { syntax }) => {
  const split = (link: SyntaxNode, most: number): string => {
    const [, branch, next] = link.children;
    if (!branch || next?.kind !== "if" || most === 0) return link.text;
    return syntax.inOrder(link.source.slice(link.start, branch.end), split(next, most - 1), node);
  };
  const isOpen = node.kind === "if" && !endsInElse(node);
  return isOpen ? [{ byRank: [[], [split(node, 1), split(node, Number.POSITIVE_INFINITY)]] }] : [];
};

function endsInElse({ children }: SyntaxNode): boolean {
  const next = children.find(({ role }) => role === "else");
  return next?.kind === "if" ? endsInElse(next) : next !== undefined;
}

function endsABranch(node: SyntaxNode): boolean {
  const { parent } = node;
  if (parent?.children.at(-1) === node && parent.kind === "block") return endsABranch(parent);
  return parent?.kind === "if" || (parent?.kind === "case" && parent.children.at(-1) === node);
}

function jumpsAt(node: SyntaxNode): ("break" | "continue" | "return")[] {
  const statements: SyntaxNode[] = [];
  let around = node.parent;
  for (; around && isStatement(around); around = around.parent) statements.push(around);
  const left = statements.find(({ kind }) => kind === "loop" || kind === "switch");
  return [
    ...(left && !left.mustNotEnd ? ["break" as const] : []),
    ...(statements.some(({ kind }) => kind === "loop") ? ["continue" as const] : []),
    ...(around?.nullable ? ["return" as const] : []),
  ];
}
