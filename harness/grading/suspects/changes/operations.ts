/** Changes to operators and conditions, and to the order of operands. */
import type { Suggestion } from "../../../languages/change-syntax.ts";
import {
  bracketed,
  mayBe,
  operatorOf,
  operatorsOf,
  type SyntaxNode,
  sortsOverlap,
} from "../../../languages/syntax-tree.ts";
import { spliced } from "../../../languages/text-syntax.ts";
import type { Rule } from "./context.ts";

const isLiteral = ({ kind }: SyntaxNode): boolean => /^(number|text|boolean|null)$/.test(kind);

const isOnNumbers = ({ children }: SyntaxNode): boolean =>
  children.every((one) => mayBe(one, "number") && one.kind !== "null");

/** True wherever there are no types to say otherwise. */
export const mayHaveOneType = (one: SyntaxNode, other: SyntaxNode): boolean => one.type === other.type;

export const otherOperator: Rule = (node, { syntax }) => {
  const operators = operatorsOf(node);
  // Another logical operator binds differently, so the whole chain changes.
  let within = node;
  while (within.kind === "logical" && within.parent?.kind === "logical") within = within.parent;
  const each = operators.flatMap((at) => {
    const byRank = syntax.operators.get(at.text) ?? [];
    if (!isOnNumbers(node) && (node.kind === "assignment" || at.text === "+")) return [];
    return { at, within, byRank: node.kind === "equality" && !isOnNumbers(node) ? byRank.slice(0, 1) : byRank };
  });
  // Changes to one node cannot be switched on together.
  const all = operators.map((at) => ({ ...at, to: syntax.operators.get(at.text)?.[0]?.[0] ?? at.text }));
  return all.length > 1 ? [...each, { within, byRank: [[spliced(node.source, node, all)]] }] : each;
};

/** The operation left out. Most often it is a stray sign, or a stray `+ 1`. */
export const oneOperand: Rule = (node) => {
  const [left, right] = node.children;
  const alone = (operand: SyntaxNode): string[] => (mayHaveOneType(operand, node) ? [bracketed(operand).text] : []);
  if (node.kind === "unary" && left) return [{ byRank: [[], [bracketed(left).text]] }];
  if (!/^(logical|arithmetic)$/.test(node.kind) || !left || !right) return [];
  if (node.children.length > 2) return [{ byRank: [[], [], [], node.children.map((one) => without(one, node))] }];
  return [{ byRank: [[], isLiteral(right) ? alone(left) : [], [], [...alone(left), ...alone(right)]] }];
};

const without = (operand: SyntaxNode, chain: SyntaxNode): string =>
  chain.children.flatMap((one) => (one === operand ? [] : `(${one.text})`)).join(` ${operatorOf(chain).text} `);

/** A call with more is a table, as in `List.of`. All its swaps behind one switch would exhaust the Java compiler. */
const MOST_ARGUMENTS = 8;

/** Arguments, the operands of `-`, `/` and `%`, a pair of values, or a grid's row and column. */
export const swapped: Rule = (node) => {
  const { kind, children } = node;
  if (kind === "call") {
    const passed = children.filter(({ role }) => role === "argument");
    return passed.length > MOST_ARGUMENTS ? [] : swapsAmong(passed);
  }
  if (kind === "arithmetic") return /^[-/%]$/.test(operatorOf(node).text) ? swapsAmong(children) : [];
  if (kind === "index" && children[0]?.kind === "index") {
    return swapsAmong([...children[0].children, ...children].filter(({ role }) => role === "index"));
  }
  const values = kind === "list" ? children.filter(({ role }) => role === "value") : [];
  return values.length === 2 ? swapsAmong(values) : [];
};

const swapsAmong = (nodes: readonly SyntaxNode[]): Suggestion[] =>
  nodes.flatMap((one, i) =>
    nodes
      .slice(i + 1)
      .filter((other) => mayHaveOneType(one, other) && (one.type !== undefined || sortsOverlap(one.sorts, other.sorts)))
      .map((other) => {
        const [first, second] = [bracketed(one), bracketed(other)];
        const between = one.source.slice(first.end, second.start);
        return { at: { start: first.start, end: second.end }, byRank: [[], [second.text + between + first.text]] };
      }),
  );

/** `(a + b) / 2` for `a + b / 2`. */
export const withBrackets: Rule = (node) => {
  const [, product] = node.children;
  const [factor] = product?.kind === "arithmetic" && product.end === node.end ? product.children : [];
  if (!factor || node.kind !== "arithmetic" || !/^[-+]$/.test(operatorOf(node).text) || !isOnNumbers(node)) return [];
  const cut = bracketed(factor).end - node.start;
  return [{ byRank: [[], [`(${node.text.slice(0, cut)})${node.text.slice(cut)}`]] }];
};

export const negated: Rule = (node, { syntax }) => {
  const isCondition = (node.role === "test" || node.parent?.kind === "logical") && !isLiteral(node);
  // `oneOperand` has the opposite of `!done`.
  const isNegatedName = node.kind === "unary" && node.children[0]?.name !== undefined;
  return isCondition && !isNegatedName ? [{ byRank: [[], [syntax.not(node.text)]] }] : [];
};

/** A condition that lists values, with one more of them. */
export const withCase: Rule = (node, { syntax, inputs }) => {
  const [left, right] = node.kind === "equality" ? node.children : [];
  const isLast = node.role === "test" || (node.parent?.kind === "logical" && node.parent.children.at(-1) === node);
  if (!left || !right || !isLast || !/^(number|text)$/.test(right.kind)) return [];
  const joint = operatorOf(node).text.startsWith("!") ? syntax.and : syntax.or;
  const values = inputs.filter((input) => input !== right.text && /\d$/.test(input) === (right.kind === "number"));
  return [
    {
      byRank: [
        [],
        [],
        values.map((value) => `${node.text} ${joint} ${node.source.slice(node.start, right.start)}${value}`),
      ],
    },
  ];
};

/** `answer == "y" or answer == "Y"` for `answer == "y" or "Y"`. */
export const comparedEach: Rule = (node, { syntax }) => {
  const operandsOf = (one: SyntaxNode): SyntaxNode[] =>
    one.kind === "logical" ? one.children.flatMap(operandsOf) : [one];
  const [first, ...others] = node.kind === "logical" ? operandsOf(node) : [];
  const [, value] = first?.kind === "equality" ? first.children : [];
  if (!first || !value || !others.every(({ kind }) => /^(number|text)$/.test(kind))) return [];
  const compared = first.source.slice(first.start, bracketed(value).start);
  const joint = operatorOf(first).text.startsWith("!") ? syntax.and : syntax.or;
  return [
    { byRank: [[[value, ...others].map(({ text }) => compared + text).join(` ${joint} `)]], isHabit: true, slip: "or" },
  ];
};
