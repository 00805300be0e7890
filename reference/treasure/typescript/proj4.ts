// The treasure hunt: reference solution.
// Usage: proj4 [-h] <treasure file> <positions file>
import { readFileSync } from "node:fs";
import { printTree, printTurn, printValue } from "./history.ts";
import { Hunt } from "./hunt.ts";

function readRows(path: string): string[][] {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.trim().split(/\s+/));
}

function play(treasurePath: string, positionsPath: string, history: boolean): void {
  const hunt = new Hunt();
  for (const [type = "", x, y, value] of readRows(treasurePath)) {
    hunt.bury(type, Number(x), Number(y), Number(value));
  }
  if (history) printTree(hunt.items());
  if (history) printValue(hunt.playerValue);

  for (const [x, y] of readRows(positionsPath)) {
    const turn = hunt.moveTo(Number(x), Number(y));
    if (history) {
      printTurn(turn);
      printValue(hunt.playerValue);
    }
  }
  if (!history) printValue(hunt.playerValue);
}

const args = process.argv.slice(2);
const [treasureFile, positionsFile] = args.filter((arg) => arg !== "-h");
if (treasureFile && positionsFile) {
  play(treasureFile, positionsFile, args.includes("-h"));
} else {
  console.error("Usage: proj4 [-h] <treasure file> <positions file>");
  process.exitCode = 2;
}
