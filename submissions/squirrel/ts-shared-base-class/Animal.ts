/**
 * What squirrels and terriers have in common.
 *
 * Student: Sample Student
 * Last modified: December 29, 2026
 * A sample written for the gradehound project.
 */
import { AnimalInterface, eMove } from "./AnimalInterface";

export interface Offset {
  readonly rows: number;
  readonly cols: number;
}

const CHOICES: ReadonlyArray<readonly [eMove, Offset]> = [
  [eMove.DOWN_LEFT, { rows: 1, cols: -1 }],
  [eMove.LEFT, { rows: 0, cols: -1 }],
  [eMove.UP_LEFT, { rows: -1, cols: -1 }],
  [eMove.UP, { rows: -1, cols: 0 }],
  [eMove.UP_RIGHT, { rows: -1, cols: 1 }],
  [eMove.RIGHT, { rows: 0, cols: 1 }],
  [eMove.DOWN_RIGHT, { rows: 1, cols: 1 }],
  [eMove.DOWN, { rows: 1, cols: 0 }],
  [eMove.DOWN_LEFT, { rows: 1, cols: -1 }],
];

export abstract class Animal implements AnimalInterface {
  protected abstract readonly opponent: string;
  protected abstract readonly blockedBy: ReadonlySet<string>;

  private previous = { row: -1, col: -1 };
  private closest = { row: -1, col: -1 };

  constructor(
    private row: number,
    private col: number,
    private readonly field: string[][],
  ) {}

  /** The step this animal would like, given the step that leads to its opponent. */
  protected abstract plan(toward: Offset): Offset;

  findClosest(): void {
    this.previous = { row: this.row, col: this.col };
    let shortest = Infinity;
    for (const [row, cells] of this.field.entries()) {
      for (const [col, cell] of cells.entries()) {
        const squared = (row - this.row) ** 2 + (col - this.col) ** 2;
        if (cell === this.opponent && squared < shortest) {
          shortest = squared;
          this.closest = { row, col };
        }
      }
    }
    if (shortest === Infinity) throw new Error(`no ${this.opponent} on the field`);
  }

  moveAnimal(): void {
    const wish = this.plan({
      rows: Math.sign(this.closest.row - this.row),
      cols: Math.sign(this.closest.col - this.col),
    });
    const start = CHOICES.findIndex(([, step]) => step.rows === wish.rows && step.cols === wish.cols);
    const choice = CHOICES.slice(start).find(([, step]) => this.allows(step));
    if (choice === undefined) return;
    this.row += choice[1].rows;
    this.col += choice[1].cols;
  }

  private allows({ rows, cols }: Offset): boolean {
    const cell: string | undefined = this.field[this.row + rows]?.[this.col + cols];
    return cell !== undefined && !this.blockedBy.has(cell);
  }

  getClosestRow = (): number => this.closest.row;
  getClosestCol = (): number => this.closest.col;
  getCurrentRow = (): number => this.row;
  getCurrentCol = (): number => this.col;
  getPreviousRow = (): number => this.previous.row;
  getPreviousCol = (): number => this.previous.col;
}
