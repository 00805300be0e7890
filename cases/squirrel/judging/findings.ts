import type { Finding } from "gradehound";
import { cellAt, EDGE, minus, OPPONENT, same } from "../field.ts";
import type { Square } from "../scene.ts";
import { type Attempt, attemptAt, type Sheet, skipped, type Trace } from "./attempt.ts";
import { Blame } from "./blame.ts";
import { evidenceOn, type Topic } from "./evidence.ts";
import { groupOf, type Question } from "./question.ts";
import { traitsOf } from "./traits.ts";

const VOID: Finding = { kind: "void" };

/** Each turn asks for the closest and the move. Outside the sweeps it asks for the previous position too. */
export const findingsInATurn = ({ kind }: Sheet): number => (kind === "sweep" ? 2 : 3);

export function findingsOf(traces: readonly Trace[]): Finding[][] {
  const attempts = new Map<Question, Attempt>();
  for (const trace of traces) {
    trace.sheet.questions.forEach((question, i) => {
      const reply = trace.replies[i] ?? { text: "" };
      if (reply.fault || reply.text !== question.rightReply) attempts.set(question, attemptAt(question, reply, trace));
    });
  }
  const tried = [...attempts.values()].filter((attempt) => !skipped(attempt, 1));
  const blame = new Blame(tried);
  const trustsMoves = onlyMisreportsClosest(tried);

  function closestFinding(attempt: Attempt): Finding {
    if (attempt.finds) return attempt.question.right[0];
    return skipped(attempt, 0) ? VOID : wrong(attempt, "closest", closestAnswer(attempt), blame.forClosest(attempt));
  }

  function moveFinding(attempt: Attempt): Finding {
    if (skipped(attempt, 1) || !(attempt.finds || (trustsMoves && hasOneNearOpponent(attempt)))) return VOID;
    return attempt.moves
      ? attempt.question.right[1]
      : wrong(attempt, "move", moveAnswer(attempt), blame.forMove(attempt));
  }

  return traces.map(({ sheet }) => {
    const findings: Finding[] = [];
    for (const question of sheet.questions) {
      const attempt = attempts.get(question);
      if (attempt) findings.push(closestFinding(attempt), moveFinding(attempt));
      else findings.push(question.right[0], question.right[1]);
      if (findingsInATurn(sheet) > 2) findings.push(attempt ? previousFinding(attempt, blame) : question.right[2]);
    }
    return findings;
  });
}

const hasOneNearOpponent = ({ question }: Attempt): boolean => question.hasLoneOpponent && !question.isFar;

/** An animal that reports the wrong closest opponent but mostly moves correctly still gets marks for its moves. */
function onlyMisreportsClosest(attempts: readonly Attempt[]): boolean {
  const lost = attempts.filter(
    (attempt) => !attempt.finds && hasOneNearOpponent(attempt) && attempt.question.blocked.length === 0,
  );
  return lost.filter((attempt) => attempt.moves).length > 0.9 * lost.length;
}

function wrong(attempt: Attempt, topic: Topic, answer: string, rule: string | undefined): Finding {
  const groups = rule ? [groupOf(attempt.question.turn.animal, rule)] : [];
  return {
    kind: "wrong",
    answer,
    groups,
    size: sizeOf(attempt),
    explain: () => evidenceOn(attempt, topic),
    traits: () => traitsOf(attempt, topic),
  };
}

/** The best example points at a line of the student's. */
const sizeOf = ({ question: { size }, fault }: Attempt): number =>
  fault?.place && fault.kind !== "not-run" ? size - 5000 : size;

const isSwapped = (told: Square | undefined, [row, col]: Square): boolean => same([col, row], told);

/** What a variable holds before it is set differs from student to student, so all such squares are one answer. */
function closestAnswer({ question: { turn }, closest, words, fault }: Attempt): string {
  if (words.length === 0 && fault?.kind !== "crash") return fault?.kind ?? "none";
  if (isSwapped(closest, turn.closest)) return "swapped";
  return closest && cellAt(turn.field, closest) === OPPONENT[turn.animal] ? String(closest) : "none";
}

/** Looking past the edge throws in Java, and in JavaScript leads off the board. */
function moveAnswer({ question: { turn }, to, fault }: Attempt): string {
  if (fault && fault.kind !== "crash") return fault.kind;
  return !to || cellAt(turn.field, to) === EDGE ? "off" : String(minus(to, turn.from));
}

function previousFinding(attempt: Attempt, blame: Blame): Finding {
  const { question, to, previous } = attempt;
  const { from } = question.turn;
  if (!to) return VOID;
  // Some mistakes show only when the animal moves, and others only when it stays.
  if (same(from, to) !== same(from, question.turn.to)) return VOID;
  if (same(from, previous)) return question.right[2];
  const answer = isSwapped(previous, from) ? "swapped" : same(to, previous) ? "current" : "stale";
  return wrong(attempt, "previous", answer, blame.forPrevious(attempt));
}
