// Reference solution, by the gradehound maintainers, 2026-12-31.

import type { AnimalInterface } from "./AnimalInterface.ts";

export type Step = readonly [rows: number, cols: number];

const DOWN_LEFT: Step = [1, -1];
const LEFT: Step = [0, -1];
const UP_LEFT: Step = [-1, -1];
const UP: Step = [-1, 0];
const UP_RIGHT: Step = [-1, 1];
const RIGHT: Step = [0, 1];
const DOWN_RIGHT: Step = [1, 1];
const DOWN: Step = [1, 0];

/** A blocked move gives way to the next. The list is walked once, not in a circle. */
const MOVES = [DOWN_LEFT, LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT];

/** All that a squirrel and a terrier have in common. */
export abstract class Animal implements AnimalInterface {
  private closestRow = -1;
  private closestCol = -1;
  private previousRow = -1;
  private previousCol = -1;

  constructor(
    private row: number,
    private col: number,
    private readonly field: string[][],
  ) {}

  protected abstract isOpponent(cell: string | undefined): boolean;

  /** The move that the animal would like, given the step that leads toward its opponent. */
  protected abstract plan(rows: number, cols: number): Step;

  protected abstract isBlockedBy(cell: string | undefined): boolean;

  findClosest(): void {
    let smallest = Number.POSITIVE_INFINITY;
    this.closestRow = -1;
    this.closestCol = -1;
    for (let row = 0; row < this.field.length; row++) {
      for (let col = 0; col < this.width(); col++) {
        if (!this.isOpponent(this.cell(row, col))) continue;
        const distance = Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2);
        if (distance < smallest) {
          smallest = distance;
          this.closestRow = row;
          this.closestCol = col;
        }
      }
    }
  }

  moveAnimal(): void {
    this.previousRow = this.row;
    this.previousCol = this.col;
    const planned = this.plan(Math.sign(this.closestRow - this.row), Math.sign(this.closestCol - this.col));
    const first = MOVES.findIndex(([rows, cols]) => rows === planned[0] && cols === planned[1]);
    const move = MOVES.slice(first).find(([rows, cols]) => this.isValid(this.row + rows, this.col + cols));
    if (!move) return;
    this.row += move[0];
    this.col += move[1];
  }

  private isValid(row: number, col: number): boolean {
    if (row < 0 || row >= this.field.length) return false;
    if (col < 0 || col >= this.width()) return false;
    return !this.isBlockedBy(this.cell(row, col));
  }

  private width(): number {
    return this.field[0]?.length ?? 0;
  }

  private cell(row: number, col: number): string | undefined {
    return this.field[row]?.[col];
  }

  getClosestRow(): number {
    return this.closestRow;
  }

  getClosestCol(): number {
    return this.closestCol;
  }

  getCurrentRow(): number {
    return this.row;
  }

  getCurrentCol(): number {
    return this.col;
  }

  getPreviousRow(): number {
    return this.previousRow;
  }

  getPreviousCol(): number {
    return this.previousCol;
  }
}
