import type { Finding } from "gradehound";
import { cellAt, EDGE, heightOf, minus, OPPONENT, same } from "../field.ts";
import type { Square } from "../scene.ts";
import { type Attempt, attemptAt, type Trace } from "./attempt.ts";
import { Blame } from "./blame.ts";
import { evidenceOn, type Topic } from "./evidence.ts";
import { groupOf, type Question } from "./question.ts";

const VOID: Finding = { kind: "void" };

/** Each turn asks for the closest and the move. Outside the sweeps it asks for the previous position too. */
export function findingsOf(traces: readonly Trace[]): Finding[][] {
  const attempts = new Map<Question, Attempt>();
  for (const trace of traces) {
    trace.sheet.questions.forEach((question, i) => {
      const reply = trace.replies[i] ?? { text: "" };
      if (reply.fault || reply.text !== question.rightReply) attempts.set(question, attemptAt(question, reply, trace));
    });
  }
  const blame = new Blame([...attempts.values()]);
  const trustsMoves = onlyMisreportsClosest([...attempts.values()]);

  return traces.map(({ sheet }) => {
    const findings: Finding[] = [];
    for (const question of sheet.questions) {
      const attempt = attempts.get(question);
      const { right } = question;
      findings.push(
        !attempt || attempt.finds
          ? right[0]
          : wrong(attempt, "closest", closestAnswer(attempt), blame.forClosest(attempt)),
      );
      if (attempt && !attempt.finds && !(trustsMoves && hasOneNearOpponent(attempt))) findings.push(VOID);
      else
        findings.push(
          !attempt || attempt.moves ? right[1] : wrong(attempt, "move", moveAnswer(attempt), blame.forMove(attempt)),
        );
      if (sheet.kind !== "sweep") findings.push(attempt ? previousFinding(attempt, blame) : right[2]);
    }
    return findings;
  });
}

const hasOneNearOpponent = ({ question }: Attempt): boolean => question.hasLoneOpponent && !question.isFar;

/** An animal that mostly moves right, though the closest that it reports is wrong, has its moves marked all the same. */
function onlyMisreportsClosest(attempts: readonly Attempt[]): boolean {
  const lost = attempts.filter(
    (attempt) => !attempt.finds && hasOneNearOpponent(attempt) && attempt.question.blocked.length === 0,
  );
  return lost.filter((attempt) => attempt.moves).length > 0.9 * lost.length;
}

function wrong(attempt: Attempt, topic: Topic, answer: string, rule: string | undefined): Finding {
  const { animal, field, round = 0 } = attempt.question.turn;
  const clutter = field.cells.length - field.cells.replaceAll("-", "").length;
  return {
    kind: "wrong",
    answer,
    groups: rule ? [groupOf(animal, rule)] : [],
    // The emptiest small board, if not a mere strip, shows a mistake best; and within a game the first wrong turn.
    size:
      round > 0
        ? 1000 + 100 * round + field.cells.length / 10
        : 10 * (field.cells.length - clutter) + clutter / 2 + (Math.min(field.width, heightOf(field)) < 3 ? 50 : 0),
    explain: () => evidenceOn(attempt, topic),
  };
}

const isSwapped = (told: Square | undefined, [row, col]: Square): boolean => same([col, row], told);

/** What a variable holds before it is set differs from student to student, so all such squares are one answer. */
function closestAnswer({ question: { turn }, closest, count, fault }: Attempt): string {
  if (count === 0 && fault?.kind !== "crash") return fault?.kind ?? "none";
  if (isSwapped(closest, turn.closest)) return "swapped";
  return closest && cellAt(turn.field, closest) === OPPONENT[turn.animal] ? String(closest) : "none";
}

/** Looking past the edge throws in Java, and in JavaScript leads off the board. */
function moveAnswer({ question: { turn }, to, fault }: Attempt): string {
  if (fault && fault.kind !== "crash") return fault.kind;
  return !to || cellAt(turn.field, to) === EDGE ? "off" : String(minus(to, turn.from));
}

function previousFinding(attempt: Attempt, blame: Blame): Finding {
  const { question, to, previous, count } = attempt;
  const { from } = question.turn;
  if (count < 2 || !to) return VOID;
  // Some mistakes show only when the animal moves, and others only when it stays.
  if (same(from, to) !== same(from, question.turn.to)) return VOID;
  if (same(from, previous)) return question.right[2];
  const answer = isSwapped(previous, from) ? "swapped" : same(to, previous) ? "current" : "stale";
  return wrong(attempt, "previous", answer, blame.forPrevious(attempt));
}
