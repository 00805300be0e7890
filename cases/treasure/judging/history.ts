import type { Evidence, Fault, Reply } from "gradehound";
import { spotOf } from "../engine.ts";
import type { Field } from "./field.ts";
import { type Encounter, encountersOf, judgeDoubles, judgeEncounter, judgeOutsiders, ruleOf } from "./finds.ts";
import { judgeLayout } from "./layout.ts";
import { judgePosition, judgeStart, judgeValue } from "./moves.ts";
import { readTranscript, type Step, type Transcript } from "./transcript.ts";
import { judgeTree } from "./tree.ts";
import { isWrong, right, type Verdict, VOID, wrong } from "./verdict.ts";
import { pairVisits, placeOf } from "./visits.ts";

/** A flood of output is read only this far past the length of the golden. */
const SPARE_CHARACTERS = 200_000;

/** A run with -h. */
export class HistoryCase {
  private readonly field: Field;
  private readonly goldenLength: number;
  private readonly expected: Transcript;
  private readonly encounters: Encounter[][];

  constructor(field: Field, golden: string) {
    this.field = field;
    this.goldenLength = golden.length;
    this.expected = readTranscript(field.lines.read(golden));
    this.encounters = encountersOf(field);
  }

  judge({ text, fault }: Reply): Verdict[] {
    const { field, expected } = this;
    const actual = readTranscript(field.lines.read(text.slice(0, this.goldenLength + SPARE_CHARACTERS)));
    if (fault && !actual.steps.at(-1)?.value) actual.steps.pop();
    const verdicts = [
      ...judgeTree(field.name, expected.tree, actual.tree),
      judgeStart(field, actual),
      ...this.judgeSteps(actual, fault),
      ...judgeLayout(field, expected, actual),
    ];
    if (!fault) return [right("finishes"), ...verdicts];

    const stopped = wrong("finishes", answerFor(fault), () => this.faultEvidence(actual, fault));
    const printedNothing = actual.tree.length + actual.steps.length === 0;
    const byFault = (verdict: Verdict): Verdict =>
      isWrong(verdict) && printedNothing ? { ...stopped, rule: verdict.rule } : verdict;
    return [stopped, ...verdicts.map(byFault)];
  }

  private judgeSteps(actual: Transcript, fault: Fault | undefined): Verdict[] {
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
          summary: "Your program prints nothing for this position.",
          fault,
        }));
        const unmet = (encounter: Encounter): Verdict =>
          findsSomething ? VOID : { ...skipped, rule: ruleOf(encounter) };
        return [fault && findsSomething ? VOID : skipped, VOID, VOID, VOID, VOID, ...encounters.map(unmet)];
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
        ...encounters.map(met),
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
      summary: `Your program does not get through ${field.treasureFile.name} and ${field.positionsFile.name}.`,
      fault,
    };
  }
}

/** A program that catches an exception and exits has the same mistake as one that lets it go. */
export function answerFor({ kind }: Fault): string {
  if (kind === "exit") return "crash";
  return kind === "timeout" || kind === "memory" || kind === "output" ? "endless" : kind;
}
