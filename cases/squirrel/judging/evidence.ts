import type { Evidence } from "gradehound";
import { illegality, OBSTACLES } from "../engine.ts";
import { cellAt, minus, plus, rowsOf, same, show } from "../field.ts";
import { moveBy } from "../moves.ts";
import type { Scene, Square } from "../scene.ts";
import { sceneTurn } from "../transcript.ts";
import type { Attempt } from "./attempt.ts";
import { sketchOf } from "./sketch.ts";

export type Topic = "closest" | "move" | "previous";

export function evidenceOn(attempt: Attempt, topic: Topic): Evidence {
  const { sheet, question, fault } = attempt;
  const { turn, index } = question;
  const where = sheet.kind === "game" ? `${sheet.name}, round ${turn.round}` : `${sheet.name}, turn ${index + 1}`;
  if (fault?.kind === "unbuilt" || (fault?.kind === "crash" && !fault.place && attempt.words.length === 0))
    return { where, summary: `Your ${turn.animal} could not be run.`, fault };
  const [expected, actual] = {
    closest: [turn.closest, attempt.closest],
    move: [turn.to, attempt.to],
    previous: [turn.from, attempt.previous],
  }[topic];
  const ownFault = !actual || attempt.words.length === 3 ? fault : undefined;
  const summary = `Your ${turn.animal.toLowerCase()} at ${show(turn.from)} ${SENTENCES[topic](attempt)}`;

  const shown = sheet.kind === "game" ? sheet.turns : [turn];
  const replay: Scene = {
    board: rowsOf((shown[0] ?? turn).field),
    turns: shown.map(sceneTurn),
    wrong: {
      turn: shown.indexOf(turn),
      closest: attempt.closest,
      to: attempt.to,
      previous: topic === "previous" ? attempt.previous : undefined,
      fault: ownFault?.message,
    },
  };
  return { where, summary, sketch: sketchOf(turn, expected, actual), fault: ownFault, replay };
}

const gave = (what: string, word: string): string =>
  `gave ${word} from get${what}Row() and get${what}Col(), which must be whole numbers`;

const SENTENCES: Record<Topic, (attempt: Attempt) => string> = {
  closest({ question: { turn }, closest, words: [word] }) {
    const did = closest
      ? `chose ${show(closest)} as the closest`
      : word
        ? gave("Closest", word)
        : "failed while finding the closest";
    return `${did}. The closest ${turn.animal === "Squirrel" ? "terrier" : "squirrel"} is at ${show(turn.closest)}.`;
  },
  move({ question: { turn, planned, blocked }, to, fault, words: [, word = ""] }) {
    const { field, from } = turn;
    const went = (square: Square): string =>
      same(from, square) ? "stayed where it is" : `moved ${moveBy(minus(square, from))?.name} to ${show(square)}`;
    const did =
      fault && (!to || same(turn.to, to))
        ? "failed while moving"
        : to
          ? (illegality(turn, to) ?? went(to))
          : gave("Current", word);
    const obstacle = OBSTACLES[cellAt(field, plus(from, planned.step))];
    const plan = blocked.length > 0 ? `Its planned move is ${planned.name}, which ${obstacle} blocks. ` : "";
    return `${did}. ${plan}It should have ${went(turn.to)}.`;
  },
  previous({ question: { turn }, previous, words: [, , word] }) {
    const did = previous
      ? `gave ${show(previous)} as its previous position`
      : word
        ? gave("Previous", word)
        : "failed to give its previous position";
    return `${did}. After its turn, that position should be ${show(turn.from)}.`;
  },
};
