import type { CountedSession } from "./sitting.ts";
import { type Candidate, Sitting } from "./sitting.ts";

/** Gives each part a runner of its own, so that a game can go back and forth between them. */
export async function withPlayers<T>(
  candidate: Candidate,
  budget: number,
  use: (player: (part: string) => CountedSession) => Promise<T>,
  onPrint?: (text: string) => void,
): Promise<T> {
  const sittings = new Map<string, Sitting>();
  try {
    return await use((part) => {
      const sitting = sittings.get(part) ?? new Sitting(candidate, { flushesEach: true, onPrint });
      sittings.set(part, sitting);
      return sitting.session(part, budget);
    });
  } finally {
    await Promise.all([...sittings.values()].map((sitting) => sitting.close()));
  }
}
