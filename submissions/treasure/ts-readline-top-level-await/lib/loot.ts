/** Writes a number as Java writes a double of ordinary size. */
export function asDouble(n: number): string {
  return Number.isInteger(n) ? `${n}.0` : `${n}`;
}

export class Loot {
  #gone = false;

  constructor(
    readonly type: string,
    readonly at: readonly number[],
    readonly value: number,
  ) {}

  get isHazard(): boolean {
    return this.value < 0;
  }

  get listing(): string {
    return [this.type, ...this.at, asDouble(this.value)].join(" ");
  }

  get sighting(): string {
    return this.isHazard ? this.listing : `${this.type} ${asDouble(this.value)} at ${this.at}`;
  }

  /** Tells whether this still affects the player, and uses a treasure up. */
  trigger(): boolean {
    if (this.#gone) return false;
    this.#gone = !this.isHazard;
    return true;
  }
}
