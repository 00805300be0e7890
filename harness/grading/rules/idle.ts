/** Finds the uses of a name or a literal that can have no effect, and so are there only for a rule. */
import { difference } from "es-toolkit";
import { hasNoEffect, onlyComputes } from "../../languages/library-effects.ts";
import {
  functionAround,
  isReturn,
  isStatement,
  isThrow,
  nodesIn,
  operatorsOf,
  type SyntaxNode,
} from "../../languages/syntax-tree.ts";
import type { Code } from "./code.ts";
import { isLocalAt, type Store, storesOf } from "./variables.ts";

const READS_INPUT = /input|read|prompt/i;
const FILLS = /^(add|put|set|push|append)$/;

export const isIdle = (node: SyntaxNode, code: Code): boolean =>
  isInUnusedVariable(node, code) || fillsUnusedVariable(node, code) || isVainCall(node, code);

/** As `for n in numbers` does, where no other code has `n`. With an empty body, such a loop does nothing. */
export function onlyWalks(loop: SyntaxNode, code: Code): boolean {
  const own = nodesIn(loop);
  const counters = own.flatMap(({ declares = [] }) => declares);
  const acts = ({ kind, role, name = "" }: SyntaxNode): boolean =>
    kind === "function" ||
    (role === "callee" && !/^(range|len|enumerate|size|length)$/.test(name)) ||
    (role === "target" && !counters.includes(name));
  const around = functionAround(loop);
  const others = difference(around ? nodesIn(around) : code.nodes, own);
  return counters.length > 0 && !own.some(acts) && !others.some(({ name = "" }) => counters.includes(name));
}

/** As `seen` is in the statement `seen.add(item)`. */
function isOnlyFilled({ parent: member }: SyntaxNode): boolean {
  return member?.role === "callee" && FILLS.test(member.name ?? "") && member.parent?.parent?.kind === "action";
}

/** In `bucket = table[key] = []`, or beside `for bucket in buckets`, what is filled may be read by another name. */
function hasOneName({ name, value }: Store, code: Code): boolean {
  const targets = value.parent?.children.filter(({ role }) => role === "target") ?? [];
  return targets.length < 2 && code.nodes.filter(({ declares }) => declares?.includes(name)).length === 1;
}

const isUnused = (store: Store, code: Code): boolean =>
  store.isLocal &&
  code.nodes.every(
    (node) => node.text !== store.name || node.declares || (isOnlyFilled(node) && hasOneName(store, code)),
  );

/** As in `seen.add(item)`, where nothing reads `seen`. */
function fillsUnusedVariable({ children: [receiver] }: SyntaxNode, code: Code): boolean {
  const stores = receiver?.kind === "name" && isOnlyFilled(receiver) ? code.nodes.flatMap(storesOf) : [];
  const own = stores.filter(({ name }) => name === receiver?.name);
  return own.length > 0 && own.every(({ value }) => isInUnusedVariable(value, code));
}

/** As in `Set<Integer> unused = new HashSet<>();`, where making the value can have no other effect. */
function isInUnusedVariable(node: SyntaxNode, code: Code): boolean {
  const [store] = node.children.flatMap(storesOf);
  if (!store) return node.parent !== undefined && !isStatement(node) && isInUnusedVariable(node.parent, code);
  const { value } = store;
  const isLibrary = (one: SyntaxNode): boolean =>
    one.fullName !== undefined && code.ownSegmentsOf(one) + code.callsAt(one).length === 0;
  const isEmpty =
    /^(null|None|\[\]|\{\})$/.test(value.text) ||
    (/^[\w.<>, ]+\(\)$/.test(value.text) &&
      !READS_INPUT.test(value.text) &&
      nodesIn(value).every((one) => one.kind !== "name" || isLibrary(one)));
  return isEmpty && isUnused(store, code);
}

/** As in `[total].reduce(add)`, and in `sorted(items)` with the result thrown away. */
function isVainCall(callee: SyntaxNode, code: Code): boolean {
  const { role, name = "", parent: call, children } = callee;
  if (role !== "callee" || !call || !onlyComputes(name) || code.callsAt(callee).length > 0) return false;
  const [receiver] = children;
  if (receiver?.kind === "list" && receiver.children.length < 2 && !receiver.text.includes("...")) return true;
  // A callback may do the work, unless it stands here and only computes.
  const mayAct = (node: SyntaxNode): boolean =>
    /^(call|assignment|step|action)$/.test(node.kind) ||
    isThrow(node) ||
    (node.kind === "member" && node.role === "argument") ||
    code.callsAt(node).length > 0;
  return isDropped(call, code) && !call.children.slice(1).flatMap(nodesIn).some(mayAct);
}

function isDropped(call: SyntaxNode, code: Code): boolean {
  const stores = storesOf(call);
  return call.parent?.kind === "action" || (stores.length > 0 && stores.every((store) => isUnused(store, code)));
}

/** A function that only works out a result, and throws away the result of each call to itself. */
export function isVainRecursion(owner: SyntaxNode, code: Code): boolean {
  const nodes = nodesIn(owner);
  // In Python, `+=` on a list changes it for the caller too.
  const plain = nodes.flatMap(storesOf).filter(({ value }) => /^(number|text)$/.test(value.kind));
  const isOwnVariable = (target: SyntaxNode): boolean =>
    target.kind === "name" &&
    isLocalAt(target, target.text) &&
    (operatorsOf(target.parent ?? target).every(({ text }) => text === "=") ||
      plain.some(({ name }) => name === target.text));
  const mayAct = (node: SyntaxNode): boolean => {
    const { kind, role, name = "", parent = node, text } = node;
    const calls = code.callsAt(node);
    if (calls.length > 0)
      return role !== "callee" || calls.some(({ target }) => target !== owner) || !isDropped(parent, code);
    if (role === "callee") return !node.fullName || !hasNoEffect(name) || isDropped(parent, code);
    if (role === "target") return !isOwnVariable(node);
    return (
      isThrow(node) || /^(assert|yield|await|del|delete|new)\b/.test(text) || (kind === "member" && role === "argument")
    );
  };
  const hasResult = nodes.some(({ role, parent }) => role === "value" && isReturn(parent));
  return hasResult && !functionAround(owner) && !nodes.some(mayAct);
}
