import { OBSTACLES } from "../engine.ts";
import { cellAt, heightOf, minus, plus, same } from "../field.ts";
import { moveBy } from "../moves.ts";
import type { Attempt } from "./attempt.ts";
import type { Topic } from "./evidence.ts";

/** Phrases that describe a wrong turn, the most informative first. */
export function traitsOf(attempt: Attempt, topic: Topic): string[] {
  const { turn } = attempt.question;
  const traits = [
    attempt.wasKept && "follows an earlier turn of the same animal",
    ...(topic === "closest" ? ofFinding(attempt) : topic === "move" ? ofMoving(attempt) : []),
    heightOf(turn.field) !== turn.field.width && "is on a board that is not square",
    WHAT_FAILS[topic],
  ];
  return traits.flatMap((trait) => (trait ? `wrong turn ${trait}` : []));
}

const WHAT_FAILS: Record<Topic, string> = {
  closest: "fails to find the closest opponent",
  move: "fails to make the correct move",
  previous: "reports a wrong previous position",
};

const ofFinding = ({ question: { tied, hasLoneOpponent } }: Attempt): (string | false)[] => [
  tied.length > 0 && "has two opponents that are equally close",
  !hasLoneOpponent && "has more than one opponent to choose from",
];

function ofMoving({ question: { turn, planned, blocked } }: Attempt): (string | false)[] {
  const { field, from, to } = turn;
  const obstacles = new Set(blocked.map((move) => OBSTACLES[cellAt(field, plus(from, move.step))]));
  return [
    `plans ${planned.name}`,
    same(from, to)
      ? "is one where the animal should stay"
      : `should end with the move ${moveBy(minus(to, from))?.name}`,
    ...blocked.map((move) => `has ${move.name} blocked`).reverse(),
    blocked.length > 1 && "needs two or more adjustments",
    ...[...obstacles].map((obstacle) => obstacle !== undefined && `has ${obstacle} in the way`),
    blocked.length > 0 && "has its planned move blocked",
  ];
}
