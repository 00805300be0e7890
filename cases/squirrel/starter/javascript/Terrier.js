// Name:
// Date:

export class Terrier {
  closestRow = -1;
  closestCol = -1;
  previousRow = -1;
  previousCol = -1;

  constructor(row, col, field) {
    this.currentRow = row;
    this.currentCol = col;
    this.field = field;
  }

  findClosest() {
    // Begin here: find the closest squirrel ('S'), and store its row and column.
  }

  moveAnimal() {
    // Remember the previous position. Then plan a move toward the closest squirrel,
    // adjust it if it is not valid, and make it. For now the animal just walks left.
    this.currentCol--;
  }

  getClosestRow() {
    return this.closestRow;
  }

  getClosestCol() {
    return this.closestCol;
  }

  getCurrentRow() {
    return this.currentRow;
  }

  getCurrentCol() {
    return this.currentCol;
  }

  getPreviousRow() {
    return this.previousRow;
  }

  getPreviousCol() {
    return this.previousCol;
  }
}
