/** The switches in a build that contains many small changes, like Changes.java. */

const MOST_SWITCHES = 1 << 14;
let picks = new Uint16Array(new SharedArrayBuffer(2 * MOST_SWITCHES));
let covered = new Uint8Array(new SharedArrayBuffer(MOST_SWITCHES));

export type Switches = [picks: typeof picks, covered: typeof covered];

/** These two share the switches with a worker thread that runs the work. */
export const lendSwitches = (): Switches => [picks, covered];

export function borrowSwitches(switches: Switches): void {
  [picks, covered] = switches;
}

export function pick(number: number): number | undefined {
  covered[number] = 1;
  return picks[number];
}

export function exposeSwitches(): void {
  Object.defineProperty(globalThis, "__gradehoundPick", { value: pick });
}

/** From the line "changes SWITCH:CHANGE...". */
export function makeChanges(fields: readonly string[]): void {
  picks.fill(0);
  covered.fill(0);
  for (const [number = 0, change = 0] of fields.map((field) => field.split(":").map(Number))) picks[number] = change;
}

export const coveredSwitches = (): string => [...covered.keys()].filter((number) => covered[number]).join(" ");
