import type { Fault, Reply, Session } from "gradehound";
import { same } from "../field.ts";
import { readReply, requestFor, type Told } from "../requests.ts";
import type { Turn } from "../transcript.ts";
import type { Question } from "./question.ts";

/** One animal's graded turns in one case. */
export interface Sheet {
  name: string;
  kind: "game" | "turns" | "sweep";
  /** All of the case's turns: both animals', graded or not. */
  turns: readonly Turn[];
  questions: readonly Question[];
}

export interface Trace {
  sheet: Sheet;
  replies: readonly Reply[];
  /** The questions put to an object that had taken a turn before. */
  kept: ReadonlySet<Question>;
}

/** What the student did on a turn where not everything was right. */
export interface Attempt extends Told {
  sheet: Sheet;
  question: Question;
  fault?: Fault;
  wasKept: boolean;
  finds: boolean;
  moves: boolean;
}

export function attemptAt(question: Question, reply: Reply, { sheet, kept }: Omit<Trace, "replies">): Attempt {
  const { closest, to, previous, words } = readReply(reply);
  const { turn } = question;
  // Code that catches the grader's stop signal may still give a full reply.
  const moves = same(turn.to, to) && !(reply.fault && words.length === 3);
  return {
    closest,
    to,
    previous,
    words,
    sheet,
    question,
    fault: reply.fault,
    wasKept: kept.has(question),
    finds: same(turn.closest, closest),
    moves,
  };
}

/** Whether the driver skipped the first square of the reply (0), or the second (1). */
export const skipped = ({ words, fault }: Attempt, square: 0 | 1): boolean => !fault && words.length <= square;

/** Asks one turn at a time, since the next field would give the last answer away. */
export async function followGame(sheet: Sheet, student: Session): Promise<Trace> {
  const replies: Reply[] = [];
  const kept = new Set<Question>();
  const lastRightRound = new Map<number | undefined, number>();
  for (const question of sheet.questions) {
    const { id, round = 1 } = question.turn;
    if (lastRightRound.get(id) === round - 1) kept.add(question);
    const [reply = { text: "" }] = await student.ask([requestFor(question.turn, !kept.has(question))]);
    replies.push(reply);
    const attempt = reply.text === question.rightReply ? undefined : attemptAt(question, reply, { sheet, kept });
    if (!reply.fault && (!attempt || (attempt.finds && attempt.moves))) lastRightRound.set(id, round);
  }
  return { sheet, replies, kept };
}

export function singleTurns(sheet: Sheet): (student: Session) => Promise<Trace> {
  const requests = sheet.questions.map((question) => requestFor(question.turn, true));
  return async (student) => ({ sheet, replies: await student.ask(requests), kept: new Set() });
}
