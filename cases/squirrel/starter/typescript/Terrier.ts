// Name:
// Date:

import type { AnimalInterface } from "./AnimalInterface";

export class Terrier implements AnimalInterface {
  private readonly field: string[][];
  private currentRow: number;
  private currentCol: number;
  private closestRow = -1;
  private closestCol = -1;
  private previousRow = -1;
  private previousCol = -1;

  constructor(row: number, col: number, field: string[][]) {
    this.currentRow = row;
    this.currentCol = col;
    this.field = field;
  }

  findClosest(): void {
    // Begin here: find the closest squirrel ('S'), and store its row and column.
  }

  moveAnimal(): void {
    // Remember the previous position. Then plan a move toward the closest squirrel,
    // adjust it if it is not valid, and make it. For now the animal just walks left.
    this.currentCol--;
  }

  getClosestRow(): number {
    return this.closestRow;
  }

  getClosestCol(): number {
    return this.closestCol;
  }

  getCurrentRow(): number {
    return this.currentRow;
  }

  getCurrentCol(): number {
    return this.currentCol;
  }

  getPreviousRow(): number {
    return this.previousRow;
  }

  getPreviousCol(): number {
    return this.previousCol;
  }
}
