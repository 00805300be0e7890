import { Animal, type Step } from "./Animal.ts";

/** Runs at the closest squirrel. */
export class Terrier extends Animal {
  protected isOpponent(cell: string | undefined): boolean {
    return cell === "S";
  }

  protected plan(rows: number, cols: number): Step {
    return [rows, cols];
  }

  protected isBlockedBy(cell: string | undefined): boolean {
    return cell === "D" || cell === "F" || cell === "T";
  }
}
