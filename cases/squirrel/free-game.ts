import type { Fault, Session } from "gradehound";
import { Chase, illegality, ROUNDS } from "./engine.ts";
import { type Field, OPPONENT, show } from "./field.ts";
import { readReply, requestFor } from "./requests.ts";
import type { Turn } from "./transcript.ts";

export interface Played {
  turns: Turn[];
  ending: string;
  fault?: Fault;
}

/** Lets the animals play the board out as they choose. */
export async function playOut(
  board: Field,
  player: (part: string) => Session,
  onTurn?: (turn: Turn, before: Turn | undefined) => void,
): Promise<Played> {
  const sessions = { Squirrel: player("squirrel"), Terrier: player("terrier") };
  const chase = new Chase(board);
  const turns: Turn[] = [];
  for (let situation = chase.next(); situation; situation = chase.next()) {
    const { animal, round, from, field } = situation;
    const [reply = { text: "" }] = await sessions[animal].ask([requestFor(situation, round === 1)]);
    const { closest = [-1, -1], to } = readReply(reply);
    const wrong = reply.fault
      ? "failed"
      : to
        ? illegality(situation, to)
        : "gave a position that is not two whole numbers";
    if (wrong || !to) {
      const excuse = field.cells.includes(OPPONENT[animal])
        ? ""
        : " It saw no opponent, and such turns are not graded.";
      const ending = `In round ${round}, the ${animal.toLowerCase()} at ${show(from)} ${wrong}.${excuse}`;
      return {
        turns,
        ending,
        fault: reply.fault ?? { kind: "crash", message: "The game cannot go on after that move." },
      };
    }
    const turn = { ...situation, closest, to };
    onTurn?.(turn, turns.at(-1));
    turns.push(turn);
    chase.move(to);
  }
  return {
    turns,
    ending: chase.squirrelsLeft === 0 ? "No squirrel is left on the field." : `The ${ROUNDS} rounds are over.`,
  };
}
