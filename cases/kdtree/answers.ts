import type { Fault, Reply } from "gradehound";
import { asks } from "./golden.ts";
import type { Question } from "./questions.ts";
import { type Reported, type Request, readReply } from "./requests.ts";

export type Answer =
  | { kind: "entries"; entries: readonly Reported[] }
  | { kind: "null" }
  | { kind: "fault"; fault: Fault; during: "new" | "insert" | "question" }
  /** An earlier question may have ended the process, and the tree with it. */
  | { kind: "lost" };

export interface Asked {
  question: Question;
  answer: Answer;
}

const ENDS_PROCESS: readonly Fault["kind"][] = ["timeout", "memory", "exit"];

/** One answer for each question. A tree that could not be built answers with that fault from then on. */
export function answersOf(requests: readonly Request[], replies: readonly Reply[]): Answer[] {
  const spoiled = new Map<string, Answer>();
  const answers: Answer[] = [];
  let ended: Answer | undefined;
  for (const [index, { call }] of requests.entries()) {
    const { text = "", fault } = replies[index] ?? {};
    const earlier = spoiled.get(call.tree) ?? ended;
    const own: Answer | undefined = fault && { kind: "fault", fault, during: asks(call) ? "question" : call.kind };
    if (asks(call)) answers.push(earlier ?? own ?? answerIn(text));
    else if (own && !earlier) spoiled.set(call.tree, own);
    if (fault && ENDS_PROCESS.includes(fault.kind)) ended = { kind: "lost" };
  }
  return answers;
}

function answerIn(text: string): Answer {
  const entries = readReply(text);
  return entries ? { kind: "entries", entries } : { kind: "null" };
}
