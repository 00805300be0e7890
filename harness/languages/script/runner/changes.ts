/** The switches in code that holds many small changes at once, as Changes.java is for Java. */

const MOST_SWITCHES = 1 << 14;
let picks = new Uint16Array(new SharedArrayBuffer(2 * MOST_SWITCHES));
let covered = new Uint8Array(new SharedArrayBuffer(MOST_SWITCHES));

export type Switches = [picks: typeof picks, covered: typeof covered];

/** These two let the work run on another thread than the one that hears the harness. */
export const lendSwitches = (): Switches => [picks, covered];

export function borrowSwitches(switches: Switches): void {
  [picks, covered] = switches;
}

function pick(number: number): number | undefined {
  covered[number] = 1;
  return picks[number];
}

export function offerChanges(global: object = globalThis): void {
  Object.defineProperty(global, "__gradehoundPick", { value: pick });
}

/** From the line "changes SWITCH:CHANGE...". */
export function makeChanges(fields: readonly string[]): void {
  picks.fill(0);
  covered.fill(0);
  for (const [number = 0, change = 0] of fields.map((field) => field.split(":").map(Number))) picks[number] = change;
}

export const coveredSwitches = (): string => [...covered.keys()].filter((number) => covered[number]).join(" ");
