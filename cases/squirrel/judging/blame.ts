import { brokenRules } from "gradehound";
import { cellAt, isBarred, OPPONENT, plus, same } from "../field.ts";
import type { Attempt } from "./attempt.ts";
import { AVOIDING } from "./question.ts";

/** Picks the one rule that a wrong answer breaks, so that one mistake is charged once. */
export class Blame {
  /** If only objects that have taken an earlier turn go wrong, the fault is in the state that they keep. */
  private readonly newOnesFind: boolean;
  private readonly newOnesMove: boolean;
  private readonly losesItsWay: boolean;
  /** The planned moves that go wrong on open grass, and the kinds of square that the animal will not step onto. */
  private readonly broken: Set<string>;

  constructor(attempts: readonly Attempt[]) {
    const ofNewOnes = attempts.filter((attempt) => !attempt.wasKept);
    const wrongMoves = ofNewOnes.filter((attempt) => attempt.finds && !attempt.moves);
    this.newOnesFind = ofNewOnes.every((attempt) => attempt.finds);
    this.newOnesMove = wrongMoves.length === 0;
    const strays = attempts.some((attempt) => !attempt.finds || !attempt.moves);
    this.losesItsWay = strays && ofNewOnes.length === 0;
    const unhindered = wrongMoves.filter(
      (attempt) => attempt.question.blocked.length === 0 && !obstacleIgnored(attempt),
    );
    const onGrass = unhindered.flatMap(({ question }) => (question.arrival ? [] : { rule: question.planned.name }));
    const arriving = unhindered.flatMap(({ question: { arrival, planned } }) =>
      arrival ? { rule: arrival, restsOn: [planned.name] } : [],
    );
    this.broken = brokenRules<string>([...onGrass, ...arriving]);
  }

  forClosest({ question, closest, wasKept }: Attempt): string {
    const { animal, field } = question.turn;
    if (wasKept && this.newOnesFind) return "own-state";
    if (question.tied.some((other) => same(other, closest))) return "ties";
    if (closest && cellAt(field, closest) === OPPONENT[animal]) return "distance";
    return question.isFar ? "far" : "sees";
  }

  forPrevious({ wasKept }: Attempt): string {
    return wasKept && this.losesItsWay ? "own-state" : "previous";
  }

  /** Undefined if the mistake already costs marks on other turns. */
  forMove(attempt: Attempt): string | undefined {
    const { planned, blocked, arrival, turnsOnOnePass, turn } = attempt.question;
    if (attempt.wasKept && this.newOnesMove) return "own-state";
    if (this.broken.has(planned.name)) return blocked.length === 0 ? "direction" : undefined;
    const ignored = obstacleIgnored(attempt);
    if (turnsOnOnePass) return ignored ? undefined : "one-pass";
    if (ignored) return ignored;
    if (arrival && this.broken.has(arrival)) return arrival;
    if (same(turn.from, turn.to)) return "boxed-in";
    return blocked.length === 0 ? "direction" : "order";
  }
}

/** The rule about the obstacle that the animal walked into. A crash at the border is a step over the edge. */
function obstacleIgnored({ question: { turn, blocked }, to, fault }: Attempt): string | undefined {
  const squares = blocked.map((move) => plus(turn.from, move.step));
  if (!to) {
    const meetsEdge = squares.some((square) => AVOIDING[cellAt(turn.field, square)] === "edge");
    return fault?.kind === "crash" && meetsEdge ? "edge" : undefined;
  }
  const cell = cellAt(turn.field, to);
  return isBarred(turn.animal, cell) && squares.some((square) => same(square, to)) ? AVOIDING[cell] : undefined;
}
