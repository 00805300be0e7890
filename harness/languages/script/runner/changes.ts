/** The switch in code that holds many small changes at once, as Changes.java is for Java. */

const MOST_HOSTS = 1 << 14;
const picks = new Uint16Array(MOST_HOSTS);
const reached = new Uint8Array(MOST_HOSTS);

function pick(host: number): number | undefined {
  reached[host] = 1;
  return picks[host];
}

export function offerChanges(): void {
  Object.defineProperty(globalThis, "__gradehoundPick", { value: pick });
}

/** From the line "changes HOST:CHANGE...". */
export function makeChanges(fields: readonly string[]): void {
  picks.fill(0);
  reached.fill(0);
  for (const [host = 0, change = 0] of fields.map((field) => field.split(":").map(Number))) picks[host] = change;
}

export const reachedHosts = (): string => [...reached.keys()].filter((host) => reached[host]).join(" ");
