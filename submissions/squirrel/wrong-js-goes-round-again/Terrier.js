/*
 * Terrier | Sample Student | Wed 30 Dec 2026
 * This is a sample written for the gradehound project.
 */
import { advance, bearing, nearest } from './compass.js';

export class Terrier {
  static #WALKABLE = ['-', 'S'];

  #field;
  #trail;
  #quarry;

  constructor(row, col, field) {
    this.#field = field;
    this.#trail = [[row, col]];
  }

  get position() {
    return this.#trail.at(-1);
  }

  get lastPosition() {
    return this.#trail.at(-2);
  }

  findClosest() {
    this.#quarry = nearest(this.#field, 'S', this.position);
  }

  moveAnimal() {
    const heading = bearing(this.position, this.#quarry);
    this.#trail.push(advance(this.#field, this.position, heading, Terrier.#WALKABLE));
  }

  getClosestRow() { return this.#quarry[0]; }
  getClosestCol() { return this.#quarry[1]; }
  getCurrentRow() { return this.position[0]; }
  getCurrentCol() { return this.position[1]; }
  getPreviousRow() { return this.lastPosition[0]; }
  getPreviousCol() { return this.lastPosition[1]; }
}
