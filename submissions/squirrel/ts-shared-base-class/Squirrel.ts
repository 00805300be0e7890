import { Animal, type Offset } from "./Animal";

export class Squirrel extends Animal {
  protected readonly opponent = "D";
  protected readonly blockedBy = new Set("SD");

  protected plan(toward: Offset): Offset {
    return { rows: -toward.rows, cols: -toward.cols };
  }
}
