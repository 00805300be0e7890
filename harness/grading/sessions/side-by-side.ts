import { sumBy } from "es-toolkit";
import { type Answer, caseLine, requestLines } from "../../languages/protocol.ts";
import { type BuiltWork, replyFrom } from "./built-work.ts";
import { countedSession, type Game } from "./sessions.ts";

/** Sends lines to a runner, and gives all their answers or throws. */
type Send = (lines: string, count: number) => Promise<Answer[]>;

/** Holds requests back until every game that is left has one, so that their order never depends on the clock. */
class Rounds {
  private lines = "";
  private waiting: { count: number; resolve(answers: Answer[]): void; reject(error: unknown): void }[] = [];

  constructor(
    private playing: number,
    private readonly send: Send,
  ) {}

  ask(lines: string, count: number): Promise<Answer[]> {
    return new Promise((resolve, reject) => {
      this.lines += lines;
      this.waiting.push({ count, resolve, reject });
      void this.sendIfAllWait();
    });
  }

  leave(): void {
    this.playing--;
    void this.sendIfAllWait();
  }

  private async sendIfAllWait(): Promise<void> {
    const { lines, waiting } = this;
    if (waiting.length === 0 || waiting.length < this.playing) return;
    [this.lines, this.waiting] = ["", []];
    try {
      const total = sumBy(waiting, ({ count }) => count);
      const answers = await this.send(lines, total);
      for (const { count, resolve } of waiting) resolve(answers.splice(0, count));
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
}

/** Plays games of one part with one message for a turn in all of them. The runner has the first game's case open. */
export function playSideBySide<T>(
  builtWork: BuiltWork,
  part: string,
  games: readonly Game<T>[],
  send: Send,
): Promise<T[]> {
  const rounds = new Rounds(games.length, send);
  let opened = 0;
  const played = games.map(({ budget, play }, i) => {
    const allowance = { ...budget, limits: builtWork.assignment.limits };
    let number = i === 0 ? 0 : undefined;
    const session = countedSession((count) => ({
      async ask(requests) {
        if (requests.length === 0) return [];
        const opening = number === undefined ? caseLine("beside", part, budget) : `resume ${number}\n`;
        number ??= ++opened;
        const answers = await rounds.ask(opening + requestLines(requests), requests.length);
        for (const { steps } of answers) count(steps);
        return answers.map((answer) => replyFrom(builtWork, answer, allowance));
      },
    }));
    return play(session).finally(() => rounds.leave());
  });
  return Promise.all(played);
}
