/** Changes to names, literals, arguments and amounts. */
import { partition } from "es-toolkit";
import { functionAround, isReturn, mayBe, operatorOf, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Rule } from "./context.ts";
import { areAlike } from "./likeness.ts";
import { otherFormats, reworded, WORDING } from "./wording.ts";

const LONGEST_LITERAL = 200;
const MOST_OF_A_KIND = 10;
const MOST_MEMBERS = 3;

const few = (texts: readonly string[]): string[] => texts.slice(0, MOST_OF_A_KIND);

export const otherName: Rule = ({ name, role, type, isLibrary, otherNames = [], end }, { syntax }) => {
  if (name === undefined) return [];
  const at = { start: end - name.length, end };
  const confused = role === "callee" || isLibrary ? syntax.confusedNames.filter((names) => names.includes(name)) : [];
  const [alike, others] = partition(isLibrary ? [] : otherNames, (other) => areAlike(name, other));
  return [
    { at, byRank: [confused.flat().filter((other) => type === undefined || otherNames.includes(other))] },
    { at, byRank: [few(alike), [], few(others)] },
  ];
};

/** A field or a method, named without its object. Where there are types, `otherName` has these. */
export const ownMember: Rule = (node, { syntax, ownMembers }) => {
  const { kind, name, type, role, parent } = node;
  const isSetToItself = role === "target" && parent?.children[1]?.text === name;
  const fits = kind === "name" && type === undefined && functionAround(node) && (isSetToItself || ownMembers.has(name));
  return fits ? [{ byRank: [[], [`${syntax.self}.${name}`]] }] : [];
};

export const otherLiteral: Rule = (node, { syntax, numbers, texts, misprints }) => {
  const { kind, text, source, end, variables = [] } = node;
  if (kind === "null" && node.parent?.kind === "statement")
    return [{ byRank: [[], [], [], syntax.emptyResults(functionAround(node)?.type)] }];
  if (kind === "boolean") return [{ byRank: [[], syntax.booleans] }];
  if (kind === "text") return [{ byRank: [otherTexts(text, texts)] }];
  if (kind === "words" && text.length <= LONGEST_LITERAL) {
    return [
      { byRank: [reworded(text, source[end] ?? "", misprints)], slip: WORDING },
      { byRank: [otherFormats(text)] },
    ];
  }
  if (kind !== "number") return [];
  const near = nearby(text);
  const others = numbers.filter((other) => isWhole(other) === isWhole(text));
  return [{ byRank: [near.slice(0, 2), [], near.slice(2), [...few(others), ...few(variables)]] }];
};

/** A loop that puts a separator after each item leaves one at the end. */
export const trimmedResult: Rule = (node, { syntax, misprints }) => {
  const { kind, text, parent } = node;
  const trim = parent?.kind === "statement" && isReturn(parent) && syntax.trimmerOf(node);
  if (!trim || !misprints.some(({ wrong, right, after }) => !(wrong.trim() + right + after))) return [];
  return [{ byRank: [[], [`${/^(name|member|call)$/.test(kind) ? text : `(${text})`}.${trim}()`]] }];
};

const isWhole = (literal: string): boolean => /^-?\d{1,9}$/.test(literal);

function nearby(literal: string): string[] {
  if (!/^-?\d{1,9}(\.\d+)?$/.test(literal)) return [];
  const value = Number(literal);
  const spelt = (other: number): string => other.toFixed(literal.split(".")[1]?.length ?? 0);
  return [value + 1, value - 1, -value, 0].map((other) => (other < 0 ? `(${spelt(other)})` : spelt(other)));
}

/** Short ones stand for something, as a cell or a flag does. */
function otherTexts(literal: string, all: readonly string[]): string[] {
  const isToken = (text: string): boolean => text.length <= 12 && text[0] === literal[0];
  if (!isToken(literal)) return [];
  const cases = literal.includes("\\") ? [] : [literal.toUpperCase(), literal.toLowerCase()];
  const separators = literal.length === 2 ? [" ", ","].map((text) => [...literal].join(text)) : [];
  return [...separators, ...all.filter(isToken).slice(0, 2 * MOST_OF_A_KIND), ...cases];
}

const namesIn = (code: string): string[] => code.replace(/(["']).*?\1/g, "").match(/(?<![\w.])[a-z]\w*/gi) ?? [];

/** An argument as another call has it, such as `depth + 1` for `depth`, or a member of it, such as `node.left`. */
export const longerArgument: Rule = ({ children }, { argumentsLike, membersOf }) =>
  children
    .filter(({ role }) => role === "argument")
    .map((argument) => {
      const own = namesIn(argument.text);
      const fits = (other: string): boolean =>
        other.includes(argument.text) && namesIn(other).every((name) => own.includes(name));
      return {
        at: argument,
        within: argument,
        byRank: [[], few(argumentsLike(argument).filter(fits)), membersOf(argument).slice(0, MOST_MEMBERS)],
      };
    });

/** A whole number that is passed, stored, returned, compared or printed, or a factor. A term of a sum would add nothing. */
export function isAmount(node: SyntaxNode): boolean {
  const { kind, role = "", parent } = node;
  const isSum = kind === "arithmetic" && /^[-+*/%]$/.test(operatorOf(node).text);
  if (!(isSum || /^(name|member|index|call)$/.test(kind)) || !mayBe(node, "whole")) return false;
  if (parent?.kind === "comparison" || parent?.kind === "equality") return parent.children[0] !== node;
  if (parent?.kind === "arithmetic") return !/^[-+]$/.test(operatorOf(parent).text) || !mayBe(parent, "number");
  return ["argument", "value", "index"].includes(role);
}

/** One more or less, a sum that the work has elsewhere, or a variable that already holds it. */
export const otherAmount: Rule = (node, { syntax, sums }) => {
  if (!isAmount(node)) return [];
  const { kind, text, variables = [] } = node;
  const isInScope = (name: string): boolean => name === syntax.self || variables.includes(name);
  const longer = sums.filter(
    (sum) => sum.split(/[^\w.]+/).includes(text) && namesIn(sum.replaceAll(text, "")).every(isInScope),
  );
  return [{ byRank: [[], [`${text} + 1`, `${text} - 1`, ...few(longer)], [], kind === "name" ? [] : few(variables)] }];
};
