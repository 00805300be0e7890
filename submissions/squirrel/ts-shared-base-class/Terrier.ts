import { Animal, type Offset } from "./Animal";

export class Terrier extends Animal {
  protected readonly opponent = "S";
  protected readonly blockedBy = new Set("DFT");

  protected plan(toward: Offset): Offset {
    return toward;
  }
}
