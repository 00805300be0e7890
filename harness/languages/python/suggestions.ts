/** Changes for the slips that are made only in Python. */
import type { Suggestion } from "../change-syntax.ts";
import { bracketed, functionAround, indentOf, isReturn, operatorOf, type SyntaxNode } from "../syntax-tree.ts";

/** These change their list or set, and return None. */
const IN_PLACE = /^(sort|reverse|append|extend|insert|remove|add|update|clear)$/;
const EMPTY = /^(\(\)|\[\]|""|'')$/;

export const pythonSuggestions = (node: SyntaxNode): Suggestion[] => [
  {
    byRank: [
      formatted(node),
      [...withoutSelf(node), ...asNumber(node), ...returned(node), ...called(node), ...counted(node)],
      [],
      [...copied(node), ...converted(node)],
    ],
  },
  { byRank: [[], withoutNone(node)], slip: "in place" },
  { byRank: [[], byLength(node)], slip: "empty" },
];

const calleeOf = (node: SyntaxNode | undefined): SyntaxNode | undefined =>
  node?.kind === "call" ? node.children[0] : undefined;

const isIterated = ({ parent, role }: SyntaxNode): boolean => parent?.kind === "loop" && role === undefined;

const isAssigned = ({ parent, role }: SyntaxNode): boolean => parent?.kind === "assignment" && role === "value";

/** An f-string with no `f`. */
const formatted = ({ kind, text, parent }: SyntaxNode): string[] =>
  kind === "text" && parent?.kind !== "member" && /^["'].*\{[a-z_]/i.test(text) ? [`f${text}`] : [];

/** `self.add(self, item)`. */
const withoutSelf = (node: SyntaxNode): string[] =>
  calleeOf(node)?.kind === "member" && node.children[1]?.text === "self"
    ? [node.text.replace(/\(self\b,? */, "(")]
    : [];

/** Text that is used as a number. */
const asNumber = (node: SyntaxNode): string[] =>
  calleeOf(node)?.name === "input" ? [`int(${node.text})`, `float(${node.text})`] : [];

/** A result that is printed where it should be returned. */
function returned(node: SyntaxNode): string[] {
  const [callee, printed, other] = (node.kind === "action" && functionAround(node) && node.children[0]?.children) || [];
  return callee?.name === "print" && printed?.isReplaceable && !other ? [`return ${printed.text}`] : [];
}

/** A method that is not called. */
const called = ({ kind, role, text, name = "", otherNames }: SyntaxNode): string[] =>
  kind === "member" && role !== "callee" && role !== "target" && !otherNames?.includes(name) ? [`${text}()`] : [];

/** A loop over a number, or the range of a list. */
function counted(node: SyntaxNode): string[] {
  if (isIterated(node) && (node.kind === "name" || calleeOf(node)?.name === "len")) return [`range(${node.text})`];
  const isEnd = node.kind === "name" && node.role === "argument" && calleeOf(node.parent)?.name === "range";
  return isEnd ? [`len(${node.text})`] : [];
}

/** A list that is changed during a loop over it, or under another name. */
const copied = (node: SyntaxNode): string[] =>
  node.kind === "name" && (isIterated(node) || isAssigned(node)) ? [`${node.text}[:]`] : [];

/** An item where a list of it was meant, and a result in the wrong kind of container. */
function converted(node: SyntaxNode): string[] {
  const { kind, text, parent } = node;
  if (/^(name|index)$/.test(kind) && isAssigned(node)) return [`[${text}]`];
  return kind === "name" && parent && isReturn(parent) ? [`list(${text})`, `tuple(${text})`] : [];
}

/** `items = items.sort()`, or `return items.sort()`. */
function withoutNone(node: SyntaxNode): string[] {
  const [first] = node.kind === "block" ? [] : node.children;
  const call = isReturn(node)
    ? first
    : node.kind === "action" && first?.kind === "assignment"
      ? first.children[1]
      : undefined;
  const method = calleeOf(call);
  if (!call || method?.kind !== "member" || !IN_PLACE.test(method.name ?? "")) return [];
  return [isReturn(node) ? `${call.text}\n${indentOf(node)}return ${method.children[0]?.text}` : call.text];
}

/** An empty list is not equal to an empty tuple. */
function byLength(node: SyntaxNode): string[] {
  const [left, right] = node.kind === "equality" ? node.children : [];
  const { text: sign } = operatorOf(node);
  return left && EMPTY.test(right?.text ?? "") && sign.endsWith("=") ? [`len(${bracketed(left).text}) ${sign} 0`] : [];
}
