import { Animal, type Step } from "./Animal.ts";

/** Runs from the closest terrier. Fences and trees are no obstacle to it. */
export class Squirrel extends Animal {
  protected isOpponent(cell: string | undefined): boolean {
    return cell === "D";
  }

  protected plan(rows: number, cols: number): Step {
    return [-rows, -cols];
  }

  protected isBlockedBy(cell: string | undefined): boolean {
    return cell === "S" || cell === "D";
  }
}
