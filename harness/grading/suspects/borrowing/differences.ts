/** The edits that turn one of a student's functions into a donor's, each as small as their syntax trees allow. */
import { isEqual, memoize } from "es-toolkit";
import type { Language } from "../../../languages/language.ts";
import { indentOf, isReturn, isStatement, movedTo, nodesIn, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Span } from "../../../languages/text-syntax.ts";
import { type Edit, overlap } from "../edits.ts";
import { namesFor, type Routine } from "./routines.ts";
import { type Bag, bagOf, likeness, renamed, wordsOf } from "./words.ts";

/** Some of a node's text, and the children that lie in it. */
interface Stretch extends Span {
  node: SyntaxNode;
  children: readonly SyntaxNode[];
}

/** Statements that are less alike are not taken for versions of one another. */
const LEAST_LIKENESS = 0.12;
const MOST_OPENINGS = 2;

const whole = (node: SyntaxNode): Stretch => ({
  node,
  start: node.start,
  end: node.end,
  children: node.children.filter(({ kind }) => kind !== "words"),
});

/** A branch or a loop as what comes before its body, the body, and what comes after. */
function piecesOf(node: SyntaxNode): [Stretch, SyntaxNode, Stretch] | undefined {
  const { kind, start, end, children } = node;
  const at = kind === "if" || kind === "loop" ? children.findIndex(isStatement) : -1;
  const body = children[at];
  if (!body) return undefined;
  const head = { node, start, end: body.start, children: children.slice(0, at) };
  return [head, body, { node, start: body.end, end, children: children.slice(at + 1) }];
}

const gapsOf = ({ start, end, children }: Stretch): Span[] =>
  [...children, { start: end }].map((next, i) => ({ start: children[i - 1]?.end ?? start, end: next.start }));

export function differences(own: Routine, donor: Routine, { syntax, changes }: Language): Edit[] {
  const names = namesFor(donor, own);
  const { file, source } = own.body;
  const mine = ({ start, end }: Span): string => source.slice(start, end);
  const theirs = ({ start, end }: Span): string => renamed(donor.body.source.slice(start, end), names, syntax);
  const areSame = (a: Span, b: Span): boolean => isEqual(wordsOf(mine(a), syntax), wordsOf(theirs(b), syntax));
  const edit = ({ start, end }: Span, to: string): Edit => ({ file, start, end, from: source.slice(start, end), to });
  const replaced = (a: Stretch, b: Stretch, span: Span = a, other: Span = b): Edit =>
    edit(span, movedTo(theirs(other), b.node, a.node));

  function ofNodes(a: SyntaxNode, b: SyntaxNode): Edit[] {
    if (a.kind === "block" && b.kind === "block" && a.children.length > 0) return ofStatements(a.children, b.children);
    if (a.kind !== b.kind) return areSame(a, b) ? [] : [replaced(whole(a), whole(b))];
    const [one, other] = [piecesOf(a), piecesOf(b)];
    if (!one || !other) return ofStretches(whole(a), whole(b));
    return [...ofStretches(one[0], other[0]), ...ofNodes(one[1], other[1]), ...ofStretches(one[2], other[2])];
  }

  /** They are compared child by child if they differ in at most an operator or a name besides. */
  function ofStretches(a: Stretch, b: Stretch): Edit[] {
    const others = gapsOf(b);
    const gaps = gapsOf(a).flatMap((gap, i) => (areSame(gap, others[i] ?? b) ? [] : replaced(a, b, gap, others[i])));
    const doLineUp = a.children.length === b.children.length && gaps.length <= (a.children.some(isStatement) ? 0 : 1);
    if (doLineUp) return [...gaps, ...a.children.flatMap((child, i) => ofNodes(child, b.children[i] ?? child))];
    return areSame(a, b) ? [] : [replaced(a, b)];
  }

  const ownBag = memoize((node: SyntaxNode): Bag => bagOf(wordsOf(node.text, syntax)));
  const donorBag = memoize((node: SyntaxNode): Bag => bagOf(wordsOf(theirs(node), syntax)));

  function ofStatements(some: readonly SyntaxNode[], others: readonly SyntaxNode[]): Edit[] {
    const partners = lineUp(
      some,
      others,
      (a, b) => likeness(ownBag(a), donorBag(b)) * (a.kind === b.kind ? 1 : 0.5) - LEAST_LIKENESS,
    );
    // A `return` that is put in hides all the statements after it, so they count as replaced by it.
    const early = partners.findIndex(([a, b]) => isReturn(b) && !isReturn(a));
    const [hidden, end] = [partners.slice(early).flatMap(([a]) => a ?? []), partners[early]?.[1]];
    const [first, last] =
      early < 0 ? [] : [hidden[0], hidden.findLast(({ text }) => text !== changes.nothing) ?? hidden[0]];
    const ending =
      first && last && end ? [edit({ start: first.start, end: last.end }, movedTo(theirs(end), end, first))] : [];
    let previous: SyntaxNode | undefined;
    const edits = (ending.length > 0 ? partners.slice(0, early) : partners).flatMap(([a, b]) => {
      const beside = previous ?? some[0];
      if (!a && b && beside) {
        const [code, newLine] = [movedTo(theirs(b), b, beside), `\n${indentOf(beside)}`];
        const at = previous ? previous.end : beside.start;
        return edit({ start: at, end: at }, previous ? newLine + code : code + newLine);
      }
      previous = a;
      return a ? (b ? ofNodes(a, b) : edit(a, changes.nothing)) : [];
    });
    return [...edits, ...ending];
  }

  return ofNodes(own.body, donor.body);
}

/** Each of the statements that a donor starts with, put before the student's first. A guard or a conversion stands there. */
export function openings(own: Routine, donor: Routine, { syntax }: Language): Edit[] {
  const [first] = own.body.children;
  if (!first || own.body.kind !== "block" || donor.body.kind !== "block") return [];
  const names = namesFor(donor, own);
  const starts = donor.body.children.slice(0, MOST_OPENINGS).filter((one) => !isReturn(one));
  return starts.map((statement) => {
    const to = `${movedTo(renamed(statement.text, names, syntax), statement, first)}\n${indentOf(first)}`;
    return { file: first.file, start: first.start, end: first.start, from: "", to };
  });
}

/**
 * The deletion of the routine's statements that the edits may have left with no effect: all of them if its call is
 * taken away, and those that work out its result if that is altered. Where they can go too, the edits have only put a
 * whole solution in their place.
 */
export function bypassedBy(edits: readonly Edit[], { name, body }: Routine, { changes, syntax }: Language): Edit[] {
  const isEdited = (node: SyntaxNode): boolean => edits.some((edit) => overlap(edit, node));
  const calls = (code: string): boolean => wordsOf(code, syntax).includes(name);
  const returnsAtEnd = ({ file, start, to }: Edit): boolean =>
    body.children.some((one) => one.file === file && one.end === start && to.startsWith(`\n${indentOf(one)}return `));
  const losesCall = edits.some((edit) => !overlap(edit, body) && calls(edit.from) && !calls(edit.to));
  const losesResult = body.children.some((one) => isReturn(one) && isEdited(one)) || edits.some(returnsAtEnd);
  const working = body.children.filter(
    (one) => !isEdited(one) && one.text !== changes.nothing && (losesCall || !nodesIn(one).some(isReturn)),
  );
  return losesCall || (losesResult && (working.length > 1 || working[0]?.text.includes("\n")))
    ? working.map(({ file, start, end, text }) => ({ file, start, end, from: text, to: changes.nothing }))
    : [];
}

type Partners<T> = [T | undefined, T | undefined][];

/** Pairs off two lists in order, for the most worth in all. */
function lineUp<T>(some: readonly T[], others: readonly T[], worthOf: (one: T, other: T) => number): Partners<T> {
  let row = others.map((_, j) => ({
    worth: 0,
    pairs: others.slice(0, j + 1).map((other): Partners<T>[0] => [undefined, other]),
  }));
  row.unshift({ worth: 0, pairs: [] });
  for (const one of some) {
    const next: typeof row = [];
    for (const [j, above] of row.entries()) {
      const [other, diagonal, left] = [others[j - 1], row[j - 1], next[j - 1]];
      const ways: { from: (typeof row)[0]; gain: number; pair: Partners<T>[0] }[] = [
        { from: above, gain: 0, pair: [one, undefined] },
      ];
      if (other && diagonal && left)
        ways.unshift(
          { from: left, gain: 0, pair: [undefined, other] },
          { from: diagonal, gain: worthOf(one, other), pair: [one, other] },
        );
      const { from, gain, pair } = ways.reduce((a, b) => (b.from.worth + b.gain > a.from.worth + a.gain ? b : a));
      next.push({ worth: from.worth + gain, pairs: [...from.pairs, pair] });
    }
    row = next;
  }
  return row.at(-1)?.pairs ?? [];
}
