import { type Evidence, type Finding, type Reply, restsOnBroken } from "gradehound";
import type { Field } from "./field.ts";
import type { History } from "./history.ts";
import { judgeLastNewline } from "./last-newline.ts";
import { isWrong, type Rule, type Verdict, VOID, type Wrong } from "./verdict.ts";

/** A case of one of these topics adds one difficulty to the basic game, and has a rubric group of the same name. */
const DIFFICULTIES = ["ties", "shared", "negative", "fractions", "types"];

/** Like DIFFICULTIES, but only pass or fail counts: a misread file may crash one language and not another. */
const READINGS = ["spacing", "empty", "names"];

/** These are never charged to a difficulty, though a negative number or an empty file may be the first to break one. */
const WORDING_RULES: readonly Rule[] = ["white-space", "position-lines", "value-lines", "other-lines"];

const ITEM_RULES: readonly Rule[] = ["tree-items", "treasure-found", "hazard-found"];

export interface Judged extends History {
  field: Field;
  /** The run that failed because of the files' last newline, if there was one. */
  newlineFailure?: Reply;
}

/**
 * Decides which group pays for each wrong answer, so that one mistake is charged once. The basic cases test the
 * rules. A case with one more difficulty is charged for that difficulty, and only for rules that held in the basic
 * cases. Any other case, such as the handout's, mixes several, and is charged only when nothing else went wrong.
 */
export class Charges {
  private readonly brokenBasics: Set<Rule>;
  private readonly brokenApart: Set<Rule>;
  readonly broken: Set<Rule>;
  /** If no case prints a history, the feedback says so once, using the first case, which is public. */
  private readonly silence?: () => Evidence;

  constructor(cases: readonly Judged[]) {
    const brokenIn = (wanted: (topic: string) => boolean): Set<Rule> =>
      new Set(
        cases
          .filter(({ field }) => wanted(field.topic))
          .flatMap(({ verdicts }) => verdicts.filter(isWrong).map((verdict) => verdict.rule)),
      );
    this.brokenBasics = brokenIn((topic) => topic === "basic");
    this.brokenApart = brokenIn((topic) => topic === "basic" || DIFFICULTIES.includes(topic));
    this.broken = brokenIn((topic) => !READINGS.includes(topic));
    this.silence = cases.every(({ silence }) => silence) ? cases[0]?.silence : undefined;
  }

  findings(judged: Judged): Finding[] {
    const { field, newlineFailure } = judged;
    const findings = this.charged(judged).map((finding) =>
      finding.kind === "wrong" && this.silence ? { ...finding, explain: this.silence } : finding,
    );
    return READINGS.includes(field.topic) ? findings : [...findings, judgeLastNewline(field, newlineFailure)];
  }

  private charged({ field, verdicts }: Judged): Finding[] {
    const { topic } = field;
    const size = field.items.length + field.positions.length;
    const charge = (verdict: Verdict, isPaidFor: (wrong: Wrong) => boolean, group?: string): Finding => {
      if (verdict.kind === "void") return verdict;
      const groups = [WORDING_RULES.includes(verdict.rule) ? verdict.rule : (group ?? verdict.rule)];
      if (verdict.kind === "right") return { kind: "right", groups };
      const { answer, explain } = verdict;
      // An answer whose mistake costs marks elsewhere shows it less clearly, so it makes a worse example.
      if (isPaidFor(verdict)) return { kind: "wrong", answer, groups: [], size: size + 1000, explain };
      return { kind: "wrong", answer, groups, size, explain };
    };
    const follows = ({ rule, followsFrom }: Wrong): boolean =>
      restsOnBroken({ rule, restsOn: followsFrom }, this.brokenBasics);
    if (topic === "basic") return verdicts.map((verdict) => charge(verdict, follows));

    const fault = verdicts.filter(isWrong).find(({ rule }) => rule === "finishes");
    const isOldFault = fault !== undefined && this.brokenBasics.has("finishes");
    const isBlank = field.positions.length > 0 && knowsNoItem(verdicts);
    const isOld = (wrong: Wrong): boolean =>
      !isBlank && (isOldFault || this.brokenBasics.has(wrong.rule) || follows(wrong));
    if (READINGS.includes(topic)) {
      const misread = verdicts.filter(isWrong).find((wrong) => !WORDING_RULES.includes(wrong.rule) && !isOld(wrong));
      if (!misread) return [{ kind: "right", groups: [topic] }];
      return [{ kind: "wrong", answer: "misread", groups: [topic], size, explain: misread.explain }];
    }
    if (DIFFICULTIES.includes(topic)) {
      // How much is printed before a crash depends on the program's style.
      return verdicts.map((verdict) =>
        fault && !isOldFault && verdict !== fault ? VOID : charge(verdict, isOld, topic),
      );
    }
    return verdicts.map((verdict) => charge(verdict, () => this.brokenApart.size > 0));
  }
}

/** Output with not one item right gives no sign that the files were read, so no other mistake excuses it. */
function knowsNoItem(verdicts: readonly Verdict[]): boolean {
  const aboutItems = verdicts.filter((verdict) => verdict.kind !== "void" && ITEM_RULES.includes(verdict.rule));
  return aboutItems.length > 0 && aboutItems.every(isWrong);
}
