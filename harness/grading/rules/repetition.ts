/** What it takes for a loop or a recursion to be a real one, and the signs of one that is there only for a rule. */
import { isStatement, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { bodyOf, parametersOf } from "./declarations.ts";

/** A loop or a function repeats if `again` is passed twice after it was started from outside. */
export interface Repetition {
  owner: SyntaxNode;
  start?: SyntaxNode;
  again?: SyntaxNode;
  /** No input decides how often it repeats. So if it does not on these cases, that is not because they are small. */
  isFixed: boolean;
  /** Even if it repeats, it may do none of the work. */
  isSuspect: boolean;
}

const ENDLESS = /^(while[\s(]*(true|1)\b|for\s*\(\s*;\s*;)/i;
const LEAVES = /^(break|return|throw|raise)\b/;

/** The first code in a body that a switch fits. */
function startOf(body: SyntaxNode): SyntaxNode | undefined {
  const values = bodyOf(body).filter(({ role }) => role === "value" || role === "test" || role === "argument");
  return [body.kind === "block" ? body.children[0] : undefined, body, ...values].find((one) => one?.isReplaceable);
}

/** The variables and functions that some code names. */
const namesIn = (node: SyntaxNode): string[] =>
  nodesIn(node).flatMap(({ kind, name }) => (kind === "name" && name && !/^(range|len)$/.test(name) ? name : []));

const isConstant = (node: SyntaxNode): boolean => namesIn(node).length === 0 && !/\bthis\b/.test(node.text);

const assignedIn = (node: SyntaxNode): (string | undefined)[] =>
  nodesIn(node).flatMap(({ role, name }) => (role === "target" ? name : []));

export function repetitionOfLoop(loop: SyntaxNode): Repetition {
  const { children, parent } = loop;
  // A comprehension has no body. Its condition is passed at each turn or, if it has none, its element.
  const body = children.find(isStatement) ?? children.find(({ role }) => role === "test") ?? children[0] ?? loop;
  const head = children.filter((one) => one !== body && !isStatement(one) && !(loop.repeats && one.role));
  const counters = [loop, ...head.flatMap(nodesIn)].flatMap(({ declares = [] }) => declares);
  const statements = bodyOf(body).filter(isStatement);
  const last = body.kind === "block" ? body.children.at(-1) : body;
  const leavesAtOnce = LEAVES.test(last?.text ?? "") && !statements.some(({ text }) => /^continue\b/.test(text));
  const isCounted =
    !ENDLESS.test(loop.text) &&
    head.every((one) => namesIn(one).every((name) => counters.includes(name)) && !/\bthis\b/.test(one.text)) &&
    !statements.some(({ text }) => LEAVES.test(text)) &&
    !assignedIn(body).some((name) => counters.includes(name ?? ""));
  // A switch must not come between a label and its loop.
  const isLabelled = parent?.kind === "statement" && parent.end === loop.end && /^[\w$]+\s*:/.test(parent.text);
  const start = isLabelled ? parent : loop;
  return {
    owner: loop,
    start: start.isReplaceable ? start : undefined,
    again: startOf(body),
    isFixed: leavesAtOnce || isCounted,
    isSuspect: nodesIn(body).every(isStatement),
  };
}

/** `callee` is where `owner` starts a chain of calls that comes back to it. It `isDirect` if it names `owner`. */
export function repetitionOfCall(owner: SyntaxNode, callee: SyntaxNode, isDirect: boolean): Repetition {
  const body = owner.children.find(({ role }) => role === "body") ?? owner.children.at(-1);
  const call = callee.role === "callee" && isDirect ? callee.parent : undefined;
  const given = call ? [...parametersOf(owner, call)] : [];
  const fixed = given.flatMap(([value, name]) => (isConstant(value) && !assignedIn(owner).includes(name) ? name : []));
  // As in `n == 0 ? 1 : power(x, 0)`: the constants alone decide whether the inner call goes on.
  const isFixed = guardsOf(callee, owner)
    .map(namesIn)
    .some((names) => names.length > 0 && names.every((name) => fixed.includes(name)));
  return { owner, start: body && startOf(body), again: callee, isFixed, isSuspect: isFixed };
}

/** The conditions that decide whether a node is reached: those around it, and those of earlier returns. */
function guardsOf(node: SyntaxNode, owner: SyntaxNode): SyntaxNode[] {
  const { parent } = node;
  if (!parent || node === owner) return [];
  const returns = ({ kind, end, text }: SyntaxNode): boolean =>
    kind === "if" && end <= node.start && /\breturn\b/.test(text);
  const tests = [parent, ...parent.children.filter(returns)].flatMap(({ children }) =>
    children.filter((one) => one.role === "test" && one !== node),
  );
  const operands = parent.kind === "logical" ? parent.children.filter(({ end }) => end <= node.start) : [];
  return [...tests, ...operands, ...guardsOf(parent, owner)];
}
