/** The switch in code that holds many small changes at once, as Changes.java is for Java. */

const MOST_HOSTS = 1 << 14;
let picks = new Uint16Array(new SharedArrayBuffer(2 * MOST_HOSTS));
let reached = new Uint8Array(new SharedArrayBuffer(MOST_HOSTS));

export type Switches = [picks: typeof picks, reached: typeof reached];

/** These two let the work run on another thread than the one that hears the harness. */
export const lendSwitches = (): Switches => [picks, reached];

export function borrowSwitches(switches: Switches): void {
  [picks, reached] = switches;
}

function pick(host: number): number | undefined {
  reached[host] = 1;
  return picks[host];
}

export function offerChanges(global: object = globalThis): void {
  Object.defineProperty(global, "__gradehoundPick", { value: pick });
}

/** From the line "changes HOST:CHANGE...". */
export function makeChanges(fields: readonly string[]): void {
  picks.fill(0);
  reached.fill(0);
  for (const [host = 0, change = 0] of fields.map((field) => field.split(":").map(Number))) picks[host] = change;
}

export const reachedHosts = (): string => [...reached.keys()].filter((host) => reached[host]).join(" ");
