import type { Case, CaseFile, Judge, Reply, Session } from "gradehound";
import { LARGEST_GRADED, readBoard } from "./board.ts";
import { Chase, type Situation } from "./engine.ts";
import { ANIMALS, type Field } from "./field.ts";
import { playOut } from "./free-game.ts";
import { followGame, type Sheet, singleTurns, type Trace } from "./judging/attempt.ts";
import { findingsInATurn, findingsOf } from "./judging/findings.ts";
import { questionOn } from "./judging/question.ts";
import { readReply, requestFor } from "./requests.ts";
import type { Animal } from "./scene.ts";
import { readTurns } from "./single-turns.ts";
import { readSweep, readSweepGolden, type SweepRow, writeSweep } from "./sweep.ts";
import { readTranscript, type Turn, writeTranscript } from "./transcript.ts";

type Input = { name: string; file: CaseFile } & (
  | { kind: "game"; board: Field }
  | { kind: "turns"; situations: Situation[] }
  | { kind: "sweep"; situations: Situation[]; rows: SweepRow[] }
);

function read(file: CaseFile): Input {
  const name = file.name.replace(/\.\w+$/, "");
  if (/\.turns$/i.test(file.name)) return { name, file, kind: "turns", situations: readTurns(file) };
  if (!/\.sweep$/i.test(file.name)) return { name, file, kind: "game", board: readBoard(file, LARGEST_GRADED) };
  const rows = readSweep(file);
  return { name, file, kind: "sweep", rows, situations: rows.flatMap((row) => row.situations) };
}

async function record(input: Input, reference: (part: string) => Session): Promise<string> {
  if (input.kind === "game") {
    const { turns, ending, fault } = await playOut(input.board, reference);
    return fault
      ? input.file.reject(1, `the reference cannot play this board. ${ending}`)
      : `${writeTranscript(turns)}${ending}\n`;
  }
  const sessions = { Squirrel: reference("squirrel"), Terrier: reference("terrier") };
  const turns = await askEach(input, sessions);
  return input.kind === "sweep" ? writeSweep(input.rows, turns) : writeTranscript(turns);
}

async function askEach(
  { situations, file }: Extract<Input, { situations: unknown }>,
  sessions: Record<Animal, Session>,
): Promise<Turn[]> {
  const replies = new Map<Situation, Reply | undefined>();
  for (const animal of ANIMALS) {
    const own = situations.filter((situation) => situation.animal === animal);
    const answered = await sessions[animal].ask(own.map((situation) => requestFor(situation, true)));
    for (const [i, situation] of own.entries()) replies.set(situation, answered[i]);
  }
  return situations.map((situation) => {
    const { closest, to } = readReply(replies.get(situation) ?? { text: "" });
    return closest && to ? { ...situation, closest, to } : file.reject(1, "the reference gave no square.");
  });
}

function goldenTurns(input: Input, golden: CaseFile): Turn[] {
  const decisions = input.kind === "sweep" ? readSweepGolden(golden, input.situations) : readTranscript(golden);
  const turns: Turn[] = [];
  const decide = ({ animal, field, from, id, round }: Situation): Turn => {
    const { closest, to } = decisions[turns.length] ?? golden.reject(1, "it has too few turns.");
    const turn = { animal, field, from, id, round, closest, to };
    turns.push(turn);
    return turn;
  };
  if (input.kind !== "game") return input.situations.map(decide);
  const chase = new Chase(input.board);
  for (let situation = chase.next(); situation; situation = chase.next()) chase.move(decide(situation).to);
  return turns;
}

function caseOf(sheet: Sheet, part: string): Case<Trace> {
  return {
    part,
    sideBySide: sheet.kind === "game",
    separateRuns: sheet.kind !== "game",
    run: sheet.kind === "game" ? (student) => followGame(sheet, student) : singleTurns(sheet),
    alone(question) {
      const turn = Math.floor(question / findingsInATurn(sheet));
      return caseOf({ ...sheet, questions: sheet.questions.slice(turn, turn + 1) }, part);
    },
  };
}

export default {
  extensions: [".txt", ".turns", ".sweep"],
  read,
  record,
  cases(input, golden) {
    const turns = goldenTurns(input, golden);
    const graded = turns.map(questionOn).filter((question) => question !== undefined);
    return ANIMALS.flatMap((animal) => {
      const questions = graded.filter((question) => question.turn.animal === animal);
      if (questions.length === 0) return [];
      const sheet: Sheet = { name: input.name, kind: input.kind, turns, questions };
      return [caseOf(sheet, animal.toLowerCase())];
    });
  },
  judge: findingsOf,
} satisfies Judge<Input, Trace>;
