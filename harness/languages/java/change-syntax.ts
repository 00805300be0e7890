import { C_CHANGES, cSuggestions, cSwitch } from "../c-family/change-syntax.ts";
import type { ChangeSyntax, Suggestion } from "../change-syntax.ts";
import { setsOf } from "../change-syntax.ts";
import { bracketed, functionAround, mayBe, operatorOf, type SyntaxNode } from "../syntax-tree.ts";
import { javaRewrites } from "./rewrites.ts";

const CONFUSED = `min max, floor ceil round, floorMod floorDiv, print println, push add, pop poll peek, addFirst addLast,
  removeFirst removeLast, pollFirst pollLast, getFirst getLast, anyMatch allMatch noneMatch, indexOf lastIndexOf,
  startsWith endsWith, toUpperCase toLowerCase, next nextLine, hasNext hasNextLine hasNextInt, put putIfAbsent,
  equals equalsIgnoreCase, replace replaceAll, sin cos, sqrt abs`;

const HAS_ITEMS = /^java\.(lang\.String|util\.\w*(List|Set|Map|Collection|Queue|Deque))\b/;
const EMPTY_RESULTS: [types: RegExp, results: string[]][] = [
  [/^(int|long|double)$/, ["0", "-1"]],
  [/^boolean$/, ["false", "true"]],
  [/\bString$/, ['""', "null"]],
];

export const JAVA_CHANGES: ChangeSyntax = {
  ...C_CHANGES,
  confusedNames: setsOf(CONFUSED),
  unlessNull: (value, action) => `if (${value} != null) ${action}`,
  returnIfNull: (name) => `if (${name} == null) return;`,
  returnIfEmpty({ text, type = "" }, result) {
    const test = type.endsWith("[]") ? ".length == 0" : HAS_ITEMS.test(type) ? ".isEmpty()" : undefined;
    return test && `if (${text}${test}) return ${result};`;
  },
  emptyResults: (type = "") => EMPTY_RESULTS.find(([types]) => types.test(type))?.[1] ?? [],
  trimmerOf: ({ type }) => (type === "java.lang.String" ? "stripTrailing" : undefined),
  ownSuggestions: (node) => [...cSuggestions(node), ...allowingNull(node), { byRank: [[], versionsOf(node)] }],
  rewrites: javaRewrites,
  switchFor(node, _, versions, noted) {
    const pick = `gradehound.Changes.${node.runsOnce ? "pickAtStart" : "pick"}(${noted})`;
    // Only a statement may stand in a for loop's head.
    return cSwitch(node, pick, versions, node.role === "loop-step" ? "gradehound.Changes.ignore" : "");
  },
  tallies: {
    read: (tally) => `gradehound.Changes.tallies[${tally}]`,
    write: (tally, value) => `0 * (gradehound.Changes.tallies[${tally}] = ${value})`,
    pick: (number) => `gradehound.Changes.pick(${number})`,
  },
};

/** `equals` and `hashCode`, asked of a value that may be null. */
function allowingNull({ kind, children: [callee, ...others] }: SyntaxNode): Suggestion[] {
  const owner = kind === "call" && callee?.kind === "member" ? callee.children[0] : undefined;
  const method = `${callee?.name} ${others.length}`;
  if (!owner || !["equals 1", "hashCode 0"].includes(method) || /^(super$|")/.test(owner.text)) return [];
  const call = `java.util.Objects.${callee?.name}(${[owner, ...others].map(({ text }) => text).join(", ")})`;
  return [{ byRank: [[], [call]], slip: "null", isHabit: true }];
}

function versionsOf(node: SyntaxNode): string[] {
  const [left, right] = node.children;
  if (!left || !right) return [];
  const [a, b, operator] = [bracketed(left).text, bracketed(right).text, operatorOf(node).text];
  if (node.kind === "arithmetic" && operator === "/" && /^(int|long)$/.test(node.type ?? "") && isTakenAsDouble(node)) {
    return [`(double) ${node.text}`];
  }
  if (node.kind === "equality" && right.kind !== "null" && (mayBe(left, "object") || mayBe(left, "list"))) {
    return [`${operator === "!=" ? "!" : ""}java.util.Objects.deepEquals(${a}, ${b})`];
  }
  const setsFlag = node.kind === "assignment" && operator === "=" && node.type === "boolean";
  return setsFlag && right.kind !== "boolean" ? [`${a} &= ${b}`, `${a} |= ${b}`] : [];
}

/** Elsewhere, a switch between a double and an int would change what the unchanged code does. */
function isTakenAsDouble(node: SyntaxNode): boolean {
  const { role, parent } = node;
  if (parent?.children[0]?.role === "test" && parent.kind === "expression") return isTakenAsDouble(parent);
  if (parent?.kind === "arithmetic")
    return parent.type === "double" || (operatorOf(parent).text === "*" && isTakenAsDouble(parent));
  if (parent?.kind === "expression" && /^\(\s*double\s*\)/.test(parent.text)) return true;
  if (role !== "value" || (parent?.kind === "assignment" && operatorOf(parent).text !== "=")) return false;
  return (parent?.kind === "statement" ? functionAround(node) : parent)?.type === "double";
}
