import { type Breach, brokenRules, type Finding, type Judge, type Reply, restsOnBroken } from "gradehound";
import { type Asked, answersOf } from "./answers.ts";
import { readCallsFile } from "./calls-file.ts";
import { type Check, checksOf, findsCheck } from "./checks.ts";
import { evidenceOf, traitsOf } from "./evidence.ts";
import { writeGolden } from "./golden.ts";
import { type Question, questionsOf } from "./questions.ts";
import { type Request, requestsFor } from "./requests.ts";
import { groupOf, lastOf, RULES, type Rule } from "./rules.ts";
import { searchesOfDoubtfulTrees } from "./shape.ts";
import { signatureOf } from "./signature.ts";
import { readTreasureFile } from "./treasure-file.ts";

const PART = "tree";

interface Trace {
  requests: readonly Request[];
  questions: readonly Question[];
  replies: readonly Reply[];
}

interface Result extends Asked, Check {
  /** The rule that this check is about. */
  rule: Rule;
  /** Set if the tree was built wrongly, since even a correct search can then miss keys. */
  excused: boolean;
}

const judge: Judge<Request[], Trace> = {
  extensions: [".calls", ".treasure"],

  read: (file) => requestsFor(/\.treasure$/i.test(file.name) ? readTreasureFile(file) : readCallsFile(file)),

  async record(requests, reference) {
    return writeGolden(requests, await reference(PART).ask(requests.map((request) => request.text)));
  },

  cases(requests, golden) {
    const questions = questionsOf(requests, golden);
    const texts = requests.map((request) => request.text);
    const efficiency = questions.some((question) => question.call.kind === "sweep");
    return [
      { part: PART, efficiency, run: async (student) => ({ requests, questions, replies: await student.ask(texts) }) },
    ];
  },

  judge(traces) {
    const results = resultsOf(traces);
    const broken = brokenIn(results.flat());
    return results.map((ofCase) => ofCase.flatMap((result) => [credit(result), charge(result, broken)]));
  },
};

export default judge;

function resultsOf(traces: readonly Trace[]): Result[][] {
  const cases = traces.map(({ questions, requests, replies }) => answersOf(questions, requests, replies));
  const doubtful = searchesOfDoubtfulTrees(cases);
  const resultsFor = (one: Asked): Result[] =>
    checksOf(one.question, one.answer)
      .map((check) => restingOnLevels(one, check))
      .map((check) => ({
        question: one.question,
        answer: one.answer,
        rules: check.rules,
        outcome: check.outcome,
        rule: lastOf(check.rules),
        excused: doubtful.has(one) && !check.rules.includes("once") && atMostMisses(check),
      }));
  const results = withDepthsApart(
    cases.map((asked) => [
      ...asked.flatMap(resultsFor),
      ...findsCheck(asked).map(
        (check): Result => ({ ...restingOnLevels(check, check), rule: "finds", excused: false }),
      ),
    ]),
  );
  // If the search finds every key in those trees anyway, it agrees with insert(), and nothing is excused.
  const missesKeys = results.flat().some((result) => result.excused && result.rule === "box" && fails(result));
  return results.map((ofCase) => ofCase.map(missesKeys ? sparingEfficiency : withoutExcuse));
}

/**
 * If the depths are right in every plain tree, the tree is at worst mirrored or listed in the wrong order. That changes
 * only the depths of ties, so the other depth checks do not depend on the "order" rule.
 */
function withDepthsApart(results: Result[][]): Result[][] {
  const isOnDepth = ({ rules }: Result): boolean =>
    rules.includes("depth") && !rules.includes("box") && !rules.includes("ties");
  if (results.flat().some((result) => isOnDepth(result) && result.question.traits.length === 0 && fails(result)))
    return results;
  const freed = (result: Result): Result => ({ ...result, rules: result.rules.filter((rule) => rule !== "order") });
  return results.map((ofCase) => ofCase.map((result) => (isOnDepth(result) ? freed(result) : result)));
}

/** An insert() that crashes only in deep trees is one mistake. The other rules are then judged on the shallow trees. */
function restingOnLevels<T extends Check>({ question, answer }: Asked, check: T): T {
  const crashed = answer.kind === "fault" && answer.during === "insert" && answer.fault.kind === "crash";
  return crashed && question.isDeep ? { ...check, rules: [...check.rules, "levels"] } : check;
}

const withoutExcuse = (result: Result): Result => (result.excused ? { ...result, excused: false } : result);

/** A sweep within its step budget did skip subtrees, even if it missed keys that insert() had misplaced. */
const sparingEfficiency = (result: Result): Result =>
  result.rule === "efficiency" && atMostMisses(result) && fails(result) ? { ...result, outcome: "right" } : result;

const fails = ({ outcome }: Check): boolean => typeof outcome !== "string";

const atMostMisses = ({ outcome }: Check): boolean =>
  typeof outcome === "string" || (outcome.kind === "keys" && outcome.extra.length === 0);

function brokenIn(results: readonly Result[]): Set<Rule> {
  const failed = results.filter((result) => fails(result) && !isExcused(result));
  return brokenRules(failed.map(breachOf).sort((a, b) => RULES.indexOf(a.rule) - RULES.indexOf(b.rule)));
}

/** No other mistake makes a search visit too much. */
const isOverBudget = ({ rule, answer }: Result): boolean =>
  rule === "efficiency" && answer.kind === "fault" && answer.fault.kind === "endless";

const isExcused = (result: Result): boolean => result.excused && !isOverBudget(result);

const breachOf = (result: Result): Breach<Rule> => ({
  rule: result.rule,
  restsOn: isOverBudget(result) ? [] : result.rules.filter((other) => other !== result.rule),
});

const isSpoiled = (result: Result, broken: ReadonlySet<Rule>): boolean =>
  isExcused(result) || (broken.size > 0 && restsOnBroken(breachOf(result), broken));

/*
 * Each check gives two findings. A right answer always earns credit. But where another mistake could have changed
 * the answer, it is neither charged nor used to recognise a mistake, so that two mistakes do not blur each other.
 */

/** Strips can only lose marks. Otherwise a search that skips on one axis would earn some back. */
const credit = ({ outcome, rule }: Result): Finding =>
  outcome === "right" && rule !== "every-axis" ? { kind: "right", groups: [groupOf(rule)] } : { kind: "void" };

function charge(result: Result, broken: ReadonlySet<Rule>): Finding {
  const { outcome, question, answer, rule } = result;
  if (outcome === "untold" || isSpoiled(result, broken)) return { kind: "void" };
  if (outcome === "right") return { kind: "right", groups: [] };
  return {
    kind: "wrong",
    answer: signatureOf(outcome),
    groups: [groupOf(rule)],
    size: question.inserted.length,
    explain: () => evidenceOf(question, answer, outcome),
    traits: () => traitsOf(question, outcome),
  };
}
