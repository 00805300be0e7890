import type { Finding } from "gradehound";
import { cellAt, EDGE, heightOf, isBarred, minus, OPPONENT, plus, same, squaresWith } from "../field.ts";
import { MOVES, type Move, movesFrom, plannedStep } from "../moves.ts";
import { replyOf } from "../requests.ts";
import type { Animal, Square } from "../scene.ts";
import type { Turn } from "../transcript.ts";

/** A turn from the golden, with the rules that it tests. A rubric group's id ends with its rule's name. */
export interface Question {
  turn: Turn;
  /** Its place among the case's turns. */
  index: number;
  rightReply: string;
  /** Other opponents as close as the closest. */
  tied: Square[];
  isFar: boolean;
  hasLoneOpponent: boolean;
  planned: Move;
  /** The moves that were not valid, in the order in which they came up. */
  blocked: Move[];
  /** The rule, beyond direction and order, that lets the animal onto the square where it ends. */
  arrival?: string;
  /** The animal must stay although a neighbour is free, so going round the list again would give another move. */
  turnsOnOnePass: boolean;
  /** The smaller, the better it serves as an example. */
  size: number;
  /** The findings on closest, move and previous position when each is right. */
  right: readonly [Finding, Finding, Finding];
}

const NEAR = 6;
export const AVOIDING: Readonly<Record<string, string>> = {
  [EDGE]: "edge",
  S: "avoids-squirrels",
  D: "avoids-terriers",
  F: "avoids-fences",
  T: "avoids-trees",
};
const ENTERING: Readonly<Record<string, string>> = { F: "enters-fences", T: "enters-trees", S: "catches" };

export const groupOf = (animal: Animal, rule: string): string => `${animal.toLowerCase()}-${rule}`;

const squared = (step: Square): number => step[0] ** 2 + step[1] ** 2;

/** Undefined for a turn that is not graded: no opponent is in sight, or rounding could break the tie. */
export function questionOn(turn: Turn, index: number): Question | undefined {
  const { animal, field, from, closest, to } = turn;
  const opponents = squaresWith(field, OPPONENT[animal]);
  const offset = minus(closest, from);
  const tied = opponents.filter((other) => !same(other, closest) && squared(minus(other, from)) === squared(offset));
  const longer = (step: Square): number => Math.max(Math.abs(step[0]), Math.abs(step[1]));
  if (opponents.length === 0 || tied.some((other) => longer(minus(other, from)) !== longer(offset))) return undefined;

  const candidates = movesFrom(plannedStep(animal, offset));
  const [planned] = candidates;
  if (!planned) return undefined;
  const taken = minus(to, from);
  const place = candidates.findIndex((move) => same(move.step, taken));
  const stays = same(from, to);
  const blocked = place >= 0 ? candidates.slice(0, place) : candidates;
  const turnsOnOnePass = stays && MOVES.some((move) => !isBarred(animal, cellAt(field, plus(from, move.step))));
  const arrival = stays ? undefined : (ENTERING[cellAt(field, to)] ?? (isOnBorder(turn, to) ? "edge" : undefined));
  const isFar = squared(offset) > NEAR ** 2;

  const finding = [isFar ? "far" : "sees"];
  if (opponents.length > 1) finding.push("distance");
  if (tied.length > 0) finding.push("ties");
  if ((turn.round ?? 1) > 1) finding.push("own-state");
  const moving = new Set([stays ? "boxed-in" : blocked.length > 0 ? "order" : "direction"]);
  for (const move of blocked) moving.add(AVOIDING[cellAt(field, plus(from, move.step))] ?? "order");
  if (arrival) moving.add(arrival);
  const right = [
    rightIn(animal, finding),
    rightIn(animal, turnsOnOnePass ? ["one-pass"] : [...moving]),
    rightIn(animal, ["previous"]),
  ] as const;

  const hasLoneOpponent = opponents.length === 1;
  return {
    turn,
    index,
    rightReply: replyOf(closest, to, from),
    tied,
    isFar,
    hasLoneOpponent,
    planned,
    blocked,
    arrival,
    turnsOnOnePass,
    size: sizeOf(turn),
    right,
  };
}

/** As an example, prefer a small, nearly empty board that is not very narrow, and in a game the earliest turn. */
function sizeOf({ field, round }: Turn): number {
  if (round) return 1000 + 100 * round + field.cells.length / 10;
  const things = field.cells.replaceAll("-", "").length;
  const isStrip = Math.min(field.width, heightOf(field)) < 3;
  return 10 * things + field.cells.length / 2 + (isStrip ? 50 : 0);
}

const isOnBorder = ({ field }: Turn, [row, col]: Square): boolean =>
  row === 0 || col === 0 || row === heightOf(field) - 1 || col === field.width - 1;

const rights = new Map<string, Finding>();

/** Thousands of turns test the same rules, and share one finding. */
function rightIn(animal: Animal, rules: readonly string[]): Finding {
  const key = animal + rules.join();
  const finding = rights.get(key) ?? { kind: "right", groups: rules.map((rule) => groupOf(animal, rule)) };
  rights.set(key, finding);
  return finding;
}
