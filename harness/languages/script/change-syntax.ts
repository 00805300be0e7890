import { C_CHANGES, cSuggestions, cSwitch } from "../c-family/change-syntax.ts";
import { cRewrites } from "../c-family/rewrites.ts";
import type { ChangeSyntax, Suggestion } from "../change-syntax.ts";
import { setsOf } from "../change-syntax.ts";
import { bracketed, functionAround, mayBe, operatorOf, type SyntaxNode } from "../syntax-tree.ts";

const CONFUSED = `min max, floor ceil round trunc, push unshift, pop shift, push add, every some, indexOf lastIndexOf,
  startsWith endsWith, find findLast, toUpperCase toLowerCase, parseInt parseFloat, slice splice, replace replaceAll,
  keys values, log error, sin cos, sqrt abs`;

export const SCRIPT_CHANGES: ChangeSyntax = {
  ...C_CHANGES,
  confusedNames: setsOf(CONFUSED),
  unlessNull: (value, action) => `if (${value}) ${action}`,
  returnIfNull: (name) => `if (!${name}) return;`,
  returnIfEmpty: ({ text }, result) => `if (${text}.length === 0) return ${result};`,
  emptyResults: () => ["0", "[]", '""', "-1", "false", "true", "null", "undefined"],
  trimmerOf: (value) => (mayBe(value, "text") ? "trimEnd" : undefined),
  ownSuggestions: (node) => [
    ...cSuggestions(node),
    ...forMember(node),
    ...overValues(node),
    { byRank: [asTemplate(node), versionsOf(node)] },
  ],
  rewrites: cRewrites,
  switchFor: (node, _, versions, noted) => cSwitch(node, `__gradehoundPick(${noted})`, versions),
  tallies: {
    read: (tally) => `(__gradehoundPick[${tally}] | 0)`,
    write: (tally, value) => `0 * (__gradehoundPick[${tally}] = ${value})`,
    pick: (number) => `__gradehoundPick(${number})`,
  },
};

/** Plain quotes around a template. */
const asTemplate = ({ kind, text }: SyntaxNode): string[] =>
  kind === "text" && /^[^`]*\$\{[\w$.]+\}[^`]*$/.test(text) ? [`\`${text.slice(1, -1)}\``] : [];

/** A member of what may be undefined, and text that is stored where a number was meant. */
function forMember(node: SyntaxNode): Suggestion[] {
  const { kind, role, name = "", end, source, children } = node;
  const dot = { start: end - name.length - 1, end: end - name.length };
  const isOfResult = kind === "member" && /call|index/.test(children[0]?.kind ?? "") && role !== "target";
  const isStored = /member|index/.test(kind) && role === "value" && node.parent?.kind === "other";
  return [
    ...(isOfResult && source[dot.start - 1] !== "?" ? [{ byRank: [[], ["?."]], at: dot }] : []),
    ...(isStored && mayBe(node, "number") ? [{ byRank: [[], [`Number(${node.text})`]], slip: "Number" }] : []),
  ];
}

/** `for...in` gives a list's indices. */
function overValues({ kind, text, start }: SyntaxNode): Suggestion[] {
  const [head] = (kind === "loop" && /^for\s*\([\w$\s]+\s(?=in\s)/.exec(text)) || [];
  return head ? [{ byRank: [["of"]], at: { start: start + head.length, end: start + head.length + 2 } }] : [];
}

function versionsOf(node: SyntaxNode): string[] {
  const [left, right] = node.children;
  if (node.kind === "call") {
    const isInAsync = /^(\w+ )*async\b/.test(functionAround(node)?.text ?? "");
    return [
      ...(isInAsync && !node.parent?.text.startsWith("await") ? [`(await ${node.text})`] : []),
      ...(/^(sort|toSorted)$/.test(left?.name ?? "") && !right ? [`${left?.text}((a, b) => a - b)`] : []),
      ...(left?.name === "match" ? [`${node.text} || []`] : []),
    ];
  }
  if (!left || !right) return [];
  const [a, b, operator] = [bracketed(left).text, bracketed(right).text, operatorOf(node).text];
  const mayBoth = (sort: "list" | "number"): boolean =>
    [left, right].every((one) => mayBe(one, sort) && one.kind !== "null");
  if (node.kind === "equality" && mayBoth("list")) return [`String(${a}) ${operator} String(${b})`];
  if (node.kind === "arithmetic" && operator === "+" && mayBoth("number")) return [`Number(${a}) + Number(${b})`];
  if (node.kind !== "assignment") return [];
  const signs = [
    node.role === "test" ? ["==="] : [],
    /logical|equality|comparison/.test(right.kind) ? ["&&=", "||="] : [],
  ];
  return signs.flat().map((sign) => `${a} ${sign} ${b}`);
}
