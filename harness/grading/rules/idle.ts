/** Finds the uses of a name or a literal that can have no effect, and so are there only for a rule. */
import { difference } from "es-toolkit";
import { functionAround, isStatement, isThrow, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import type { Code } from "./code.ts";
import { type Store, storesOf } from "./variables.ts";

const READS_INPUT = /input|read|prompt/i;
const FILLS = /^(add|put|set|push|append)$/;
/** The library's functions that do nothing but work out a result. */
const ONLY_COMPUTES =
  /^(map|filter|reduce|some|every|slice|sorted|toSorted|reversed|zip|enumerate|sum|min|max|abs|pow|sqrt)$/;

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
  if (role !== "callee" || !call || !ONLY_COMPUTES.test(name) || code.callsAt(callee).length > 0) return false;
  const [receiver] = children;
  if (receiver?.kind === "list" && receiver.children.length < 2 && !receiver.text.includes("...")) return true;
  // A callback may do the work, unless it stands here and only computes.
  const mayAct = (node: SyntaxNode): boolean =>
    /^(call|assignment|step|action)$/.test(node.kind) ||
    isThrow(node) ||
    (node.kind === "member" && node.role === "argument") ||
    code.callsAt(node).length > 0;
  const [store] = storesOf(call);
  const isDropped = call.parent?.kind === "action" || (store !== undefined && isUnused(store, code));
  return isDropped && !call.children.slice(1).flatMap(nodesIn).some(mayAct);
}
