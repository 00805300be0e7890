import type { Answer, Asked } from "./answers.ts";
import type { Box } from "./calls.ts";
import type { Question } from "./questions.ts";
import { coordinatesOf, type Reported } from "./requests.ts";
import type { Rule } from "./rules.ts";

/** What is wrong with one aspect of an answer, such as its keys or its depths. */
export type Flaw =
  | Extract<Answer, { kind: "null" | "fault" }>
  | { kind: "keys"; missed: readonly string[]; extra: readonly string[] }
  | { kind: "stale" | "twice"; keys: readonly string[] }
  | { kind: "order" | "depth" | "labels"; pairs: readonly [Pair, ...Pair[]] };

interface Pair {
  expected: Reported;
  actual: Reported;
}

/** One aspect of one answer, with the rules that it depends on. */
export interface Check {
  rules: readonly Rule[];
  outcome: Flaw | "right" | "untold";
}

/** With fewer entries than this, a plain list has the order and the depths of a tree. */
const SMALLEST_SHAPE = 3;

/** A tree that is built or searched on the wrong axes is slow in strips for that reason alone. */
const STRIP_RULES: readonly Rule[] = ["kept", "order", "depth", "box", "every-axis"];

/** Always returns the same checks in the same order. A crash or timeout is reported by the first one. */
export function checksOf(question: Question, answer: Answer): Check[] {
  const found = compare(question, entriesOf(answer));
  const { call, expected } = question;
  const base = call.kind === "entries" ? "kept" : "box";
  const checks: Check[] =
    call.kind === "sweep"
      ? [{ rules: call.areStrips ? STRIP_RULES : ["box", "efficiency"], outcome: keysOutcome(found.missed, []) }]
      : [
          ...(call.kind === "range" ? searchChecks(call.box, expected, found) : listChecks(expected, found)),
          { rules: [base, "once"], outcome: onceOutcome(found) },
          { rules: [base, "labels"], outcome: labelsOutcome(found) },
        ];
  const traits: Rule[] = expected.length === 0 ? ["empty", ...question.traits] : [...question.traits];
  const failure = failureOf(answer);
  return checks.map(({ rules, outcome }, index) => ({
    rules: [...rules, ...traits],
    outcome: failure && index > 0 ? "untold" : (failure ?? outcome),
  }));
}

/** The number of searches at which one small bug is unlikely to make them all fail. */
const ENOUGH_SEARCHES = 8;

/**
 * Whether range() searches at all: it finds some key below the root, and leaves some key out. This is checked once for
 * each plain case with many searches. Other marks depend on this check rather than on the share of correct searches,
 * which one small bug can halve.
 */
export function findsCheck(asked: readonly Asked[]): (Asked & Check)[] {
  const belowRoot = ({ inserted }: Question, entry: Reported): boolean => entry.key !== inserted[0]?.key.join();
  const searches = asked.filter(
    ({ question }) =>
      question.call.kind === "range" &&
      question.traits.length === 0 &&
      question.expected.some((entry) => belowRoot(question, entry)),
  );
  const [first] = searches;
  if (!first || searches.length < ENOUGH_SEARCHES) return [];
  const found = ({ question, answer }: Asked): Comparison => compare(question, entriesOf(answer));
  const tooWide = searches.find((one) => found(one).extra.length + found(one).stale.length > 0);
  const leavesOut = ({ question, answer }: Asked): boolean =>
    new Set(entriesOf(answer).map(({ key }) => key)).size <
    new Set(question.inserted.map(({ key }) => key.join())).size;
  if (tooWide && !searches.some(leavesOut)) {
    const { extra, stale } = found(tooWide);
    return [{ ...tooWide, rules: ["finds"], outcome: keysOutcome([], [...extra, ...stale]) }];
  }
  const works = searches.some((one) => found(one).pairs.some((pair) => belowRoot(one.question, pair.actual)));
  const outcome = works ? "right" : (failureOf(first.answer) ?? keysOutcome(found(first).missed, []));
  return [{ ...first, rules: ["finds"], outcome }];
}

const entriesOf = (answer: Answer): readonly Reported[] => (answer.kind === "entries" ? answer.entries : []);

const failureOf = (answer: Answer): Flaw | undefined => (answer.kind === "entries" ? undefined : answer);

export interface Comparison {
  missed: readonly string[];
  /** Keys that do not belong, and belonged in no earlier answer either. */
  extra: readonly string[];
  /** Keys that do not belong, but did in an earlier answer. */
  stale: readonly string[];
  twice: readonly string[];
  /** The keys that belong, in the answer's order. Of a key that came twice, the later one. */
  pairs: Pair[];
}

export function compare({ expected, seenBefore }: Question, entries: readonly Reported[]): Comparison {
  const wanted = new Map(expected.map((entry) => [entry.key, entry]));
  const given = new Map<string, Reported>();
  const twice = new Set<string>();
  for (const entry of entries) {
    if (given.delete(entry.key)) twice.add(entry.key);
    given.set(entry.key, entry);
  }
  const unwanted = [...given.keys()].filter((key) => !wanted.has(key)).sort();
  return {
    missed: [...wanted.keys()].filter((key) => !given.has(key)),
    extra: unwanted.filter((key) => !seenBefore.has(key)),
    stale: unwanted.filter((key) => seenBefore.has(key)),
    twice: [...twice].filter((key) => wanted.has(key)).sort(),
    pairs: [...given.values()].flatMap((actual) => {
      const match = wanted.get(actual.key);
      return match ? [{ expected: match, actual }] : [];
    }),
  };
}

function searchChecks({ low, high }: Box, expected: readonly Reported[], { missed, extra }: Comparison): Check[] {
  const isOnEdge = (entry: Reported): boolean =>
    coordinatesOf(entry).some((coordinate, axis) => coordinate === low[axis] || coordinate === high[axis]);
  const onEdge = new Set(expected.filter(isOnEdge).map((entry) => entry.key));
  if (onEdge.size === 0) return [{ rules: ["box"], outcome: keysOutcome(missed, extra) }];
  if (onEdge.size === expected.length) return [{ rules: ["box", "edges"], outcome: keysOutcome(missed, extra) }];
  const missedInside = missed.filter((key) => !onEdge.has(key));
  const missedOnEdge = missed.filter((key) => onEdge.has(key));
  return [
    { rules: ["box"], outcome: keysOutcome(missedInside, extra) },
    { rules: ["box", "edges"], outcome: keysOutcome(missedOnEdge, []) },
  ];
}

function listChecks(expected: readonly Reported[], { missed, extra, pairs }: Comparison): Check[] {
  const kept: Check = { rules: ["kept"], outcome: keysOutcome(missed, extra) };
  if (expected.length < SMALLEST_SHAPE) return [kept];
  const misplaced = pairs.flatMap(({ actual }, index) => {
    const due = expected[index];
    return due && due.key !== actual.key ? [{ expected: due, actual }] : [];
  });
  const wrongDepths = pairs.filter((pair) => pair.actual.depth !== pair.expected.depth);
  return [
    kept,
    { rules: ["kept", "order"], outcome: missed.length > 0 ? "untold" : pairsOutcome("order", misplaced) },
    { rules: ["kept", "order", "depth"], outcome: missed.length > 0 ? "untold" : pairsOutcome("depth", wrongDepths) },
  ];
}

function onceOutcome({ stale, twice, pairs }: Comparison): Check["outcome"] {
  if (stale.length > 0) return { kind: "stale", keys: stale };
  if (twice.length > 0) return { kind: "twice", keys: twice };
  return pairs.length > 0 ? "right" : "untold";
}

function labelsOutcome({ pairs, missed, twice }: Comparison): Check["outcome"] {
  if (pairs.length === 0 || missed.length + twice.length > 0) return "untold";
  const wrong = pairs.filter(({ expected, actual }) => expected.id !== actual.id || expected.value !== actual.value);
  wrong.sort((one, other) => (one.actual.key < other.actual.key ? -1 : 1));
  return pairsOutcome("labels", wrong);
}

const keysOutcome = (missed: readonly string[], extra: readonly string[]): Check["outcome"] =>
  missed.length + extra.length > 0 ? { kind: "keys", missed, extra } : "right";

const pairsOutcome = (kind: "order" | "depth" | "labels", [first, ...rest]: readonly Pair[]): Check["outcome"] =>
  first ? { kind, pairs: [first, ...rest] } : "right";
