import type { Game } from "gradehound";
import { LARGEST_PLAYED, readBoard } from "./board.ts";
import { rowsOf } from "./field.ts";
import { playOut } from "./free-game.ts";
import type { Scene } from "./scene.ts";
import { sceneTurn, transcriptLines } from "./transcript.ts";

export default {
  arguments: "<board>",
  options: [{ flags: "-d, --display", description: "also show the game as a page" }],
  example: "my-board.txt --with ./my-work --display",
  async play([path = ""], options, stage) {
    const file = stage.open(path);
    const board = readBoard(file, LARGEST_PLAYED);
    stage.print(
      rowsOf(board)
        .map((row) => `  ${[...row].join(" ")}\n`)
        .join(""),
    );
    const { turns, ending, fault } = await playOut(board, stage.player, (turn, before) =>
      stage.print(transcriptLines(turn, before)),
    );
    stage.print(`${ending}\n`);
    if (options.display) {
      const scene: Scene = {
        board: rowsOf(board),
        turns: turns.map(sceneTurn),
        ending: fault ? `${ending} ${fault.message}` : ending,
      };
      await stage.display(file.name, scene);
    }
    return fault;
  },
} satisfies Game;
