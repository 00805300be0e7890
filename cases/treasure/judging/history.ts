import type { Evidence, Fault, Reply } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Field } from "./field.ts";
import {
  type Encounter,
  encountersOf,
  judgeDoubles,
  judgeEncounter,
  judgeLabels,
  judgeOutsiders,
  ruleOf,
} from "./finds.ts";
import { endsOn } from "./last-number.ts";
import { judgeLayout } from "./layout.ts";
import { linesOf } from "./lines.ts";
import { judgePosition, judgeStart, judgeValue } from "./moves.ts";
import { NUMBERS } from "./numbers.ts";
import { readTranscript, type Step, type Transcript } from "./transcript.ts";
import { judgeTree } from "./tree.ts";
import { answerFor, isWrong, right, type Verdict, VOID, type Wrong, wrong } from "./verdict.ts";
import { pairVisits, placeOf } from "./visits.ts";

/** A flood of output is read only this far past the length of the golden. */
const SPARE_CHARACTERS = 200_000;
/** Parsing time grows with the count of numbers, and a run that failed has usually printed one line over and over. */
const SPARE_NUMBERS = { ended: 15_000, stopped: 1500 };

/** How many judgements are cached for each case. Most of a class prints one of a few outputs. */
const MOST_KEPT = 32;

export interface History {
  verdicts: Verdict[];
  /** Set if the program finished but printed none of the history. */
  silence?: () => Evidence;
  /** The history stops before the last move, or has no moves. */
  isCutShort: boolean;
}

/** A run with -h. */
export class HistoryCase {
  private readonly field: Field;
  private readonly golden: string;
  private readonly expected: Transcript;
  private readonly encounters: Encounter[][];
  private readonly kept = new Map<string, History>();

  constructor(field: Field, golden: string) {
    this.field = field;
    this.golden = golden;
    this.expected = readTranscript(field, golden);
    this.encounters = encountersOf(field);
  }

  /** `endsRight` means that the run without -h gave the right final value, which earns credit for missing moves. */
  judge(reply: Reply, endsRight = false): History {
    const { text, fault } = reply;
    if (fault || endsRight || text.length > 2 * this.golden.length) return this.judgeAfresh(reply, endsRight);
    const history = this.kept.get(text) ?? this.judgeAfresh(reply, false);
    if (this.kept.size < MOST_KEPT) this.kept.set(text, history);
    return history;
  }

  private judgeAfresh({ text, fault }: Reply, endsRight: boolean): History {
    const { field, expected } = this;
    const output = this.partRead(text, fault ? SPARE_NUMBERS.stopped : SPARE_NUMBERS.ended);
    const actual = output === this.golden ? expected : readTranscript(field, output);
    if (fault && !actual.steps.at(-1)?.value) actual.steps.pop();
    const isCutShort =
      actual.steps.length < field.positions.length && (fault !== undefined || actual.steps.length === 0);
    const ending = fault
      ? wrong("finishes", answerFor(fault), () => this.faultEvidence(actual, fault))
      : right("finishes");
    const stopsInTree =
      fault && !actual.start && actual.steps.length === 0 && actual.tree.length < expected.tree.length;
    if (this.showsHistory(actual) && !stopsInTree) {
      return { verdicts: [ending, ...this.judgeOutput(actual, fault, endsRight)], isCutShort };
    }

    // All that is missing has one cause, and so one answer and one explanation.
    const cause = isWrong(ending) ? ending : this.silenceOf(output);
    const verdicts = this.judgeOutput(readTranscript(field, ""), fault, endsRight).map((verdict) =>
      isWrong(verdict) ? { ...cause, rule: verdict.rule } : verdict,
    );
    return { verdicts: [ending, ...verdicts], silence: fault ? undefined : cause.explain, isCutShort };
  }

  private partRead(text: string, spareNumbers: number): string {
    const { length } = this.golden;
    const spare = text.slice(length, length + SPARE_CHARACTERS);
    const end = [...spare.matchAll(NUMBERS)][spareNumbers]?.index ?? spare.length;
    return text.slice(0, length + end);
  }

  private showsHistory({ tree, start, steps }: Transcript): boolean {
    const { items, positions } = this.field;
    if (items.length === 0) return steps.length > 0 || (positions.length === 0 && start !== undefined);
    const isMove = ({ position }: Step): boolean => position !== undefined && !Number.isNaN(position.x + position.y);
    return tree.length > 0 || steps.some((step) => isMove(step) || step.items.length > 0);
  }

  private silenceOf(output: string): Wrong {
    const printed = linesOf(output);
    return wrong(
      "finishes",
      endsOn(output, this.field.moves.at(-1)?.value ?? 0) ? "only the final value" : "no history",
      () => ({
        where: `${this.field.name}, with -h`,
        summary:
          printed.length > 0
            ? "Nothing that your program prints can be read as the tree or as a move."
            : "Your program prints nothing on standard output.",
        comparison: { expected: this.golden.trimEnd(), actual: printed.join("\n") },
      }),
    );
  }

  private judgeOutput(actual: Transcript, fault: Fault | undefined, endsRight: boolean): Verdict[] {
    const { field, expected } = this;
    return [
      ...judgeTree(field.name, expected, actual),
      judgeStart(field, actual),
      ...this.judgeSteps(actual, fault, endsRight),
      ...judgeLayout(field, expected, actual),
    ];
  }

  private judgeSteps(actual: Transcript, fault: Fault | undefined, endsRight: boolean): Verdict[] {
    const { field } = this;
    const { visits, strays } = pairVisits(field, this.expected, actual);
    const inTree = new Set(actual.tree.map(spotOf));
    const hasMostItems = field.items.filter((item) => inTree.has(spotOf(item))).length > field.items.length / 2;
    // An early stop or a misplaced box is one mistake, but excuses nothing in a program that finds nothing at all.
    const findsSomething = visits.some((visit) =>
      visit?.actual.items.some((line) => visit.expected.items.some((item) => spotOf(item) === spotOf(line))),
    );

    const steps = field.positions.flatMap((position, index) => {
      const [visit, encounters = []] = [visits[index], this.encounters[index]];
      if (!visit) {
        const skipped = wrong("positions", fault ? answerFor(fault) : "skipped", () => ({
          where: placeOf(field, index, position),
          summary: fault
            ? "Your program stops before it finishes this position."
            : "Your program prints nothing for this position.",
          fault,
        }));
        const unmet = (encounter: Encounter): Verdict => {
          if (endsRight) return right(ruleOf(encounter));
          return findsSomething ? VOID : { ...skipped, rule: ruleOf(encounter) };
        };
        return [
          fault && findsSomething ? VOID : skipped,
          VOID,
          endsRight ? right("running-value") : VOID,
          VOID,
          VOID,
          ...encounters.flatMap((one) => [unmet(one), VOID]),
        ];
      }
      const met = (encounter: Encounter): Verdict => {
        const verdict = judgeEncounter(field, visit, encounter);
        if (!isWrong(verdict)) return verdict;
        const wasNeverStored = hasMostItems && !inTree.has(spotOf(encounter.item));
        if (wasNeverStored) return VOID;
        return findsSomething ? verdict : { ...verdict, rule: ruleOf(encounter) };
      };
      return [
        ...judgePosition(field, visit),
        judgeValue(field, visit),
        judgeOutsiders(field, visit, encounters),
        judgeDoubles(field, visit),
        ...encounters.flatMap((encounter) => [met(encounter), judgeLabels(field, visit, encounter)]),
      ];
    });
    return [...steps, this.judgeStrays(strays, fault)];
  }

  private judgeStrays([stray]: readonly Step[], fault: Fault | undefined): Verdict {
    // With no position line, a stray step is only a value that was printed once more at the end.
    if (!stray?.position || fault) return VOID;
    const { text } = stray.position;
    return wrong("positions", `extra move to ${spotOf(stray.position)}`, () => ({
      where: this.field.name,
      summary: "Your program makes a move that is not in the positions file.",
      comparison: { expected: "", actual: text },
    }));
  }

  private faultEvidence({ steps }: Transcript, fault: Fault): Evidence {
    const { field } = this;
    const next = steps.length > 0 ? field.positions[steps.length] : undefined;
    return {
      where: next ? placeOf(field, steps.length, next) : field.name,
      summary: `Your program does not finish on ${field.treasureFile.name} and ${field.positionsFile.name}.`,
      fault,
    };
  }
}
