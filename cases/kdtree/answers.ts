import type { Fault, Reply } from "gradehound";
import { asks } from "./calls.ts";
import type { Question } from "./questions.ts";
import { type Reported, type Request, readReply } from "./requests.ts";

export type Answer =
  | { kind: "entries"; entries: readonly Reported[] }
  | { kind: "null" }
  | { kind: "fault"; fault: Fault; during: "new" | "insert" | "question" };

export interface Asked {
  question: Question;
  answer: Answer;
}

const ENDS_PROCESS: readonly Fault["kind"][] = ["timeout", "memory", "exit"];

/** A tree that could not be built answers every later question with that fault. */
export function answersOf(
  questions: readonly Question[],
  requests: readonly Request[],
  replies: readonly Reply[],
): Asked[] {
  const spoiled = new Map<string, Answer>();
  const asked: Asked[] = [];
  let ending: Fault | undefined;
  for (const [index, { call }] of requests.entries()) {
    const { text = "", fault } = replies[index] ?? {};
    if (fault && ENDS_PROCESS.includes(fault.kind)) ending = fault;
    // A new process has no trees, so the fault that ended the old one is the true cause.
    const own: Answer | undefined = fault && {
      kind: "fault",
      fault: ending ?? fault,
      during: asks(call) ? "question" : call.kind,
    };
    const failure = spoiled.get(call.tree) ?? own;
    const question = questions[asked.length];
    if (asks(call) && question) asked.push({ question, answer: failure ?? answerIn(text) });
    else if (failure) spoiled.set(call.tree, failure);
  }
  return asked;
}

function answerIn(text: string): Answer {
  const entries = readReply(text);
  return entries ? { kind: "entries", entries } : { kind: "null" };
}
