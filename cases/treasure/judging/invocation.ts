import type { Invocation } from "gradehound";
import type { Field } from "./field.ts";

interface Texts {
  treasure: string;
  positions: string;
}

export const textsOf = (field: Field): Texts => ({
  treasure: field.treasureFile.text,
  positions: field.positionsFile.text,
});

export function invocation(field: Field, flags: readonly string[], texts: Texts = textsOf(field)): Invocation {
  const [treasure, positions] = [`${field.name}-treasure.txt`, `${field.name}-positions.txt`];
  // With copies under the handout's names, a program that hard-codes those fails the "names" cases and no other.
  const copies: Record<string, string> =
    field.topic === "names" ? {} : { "treasure.txt": texts.treasure, "positions.txt": texts.positions };
  return {
    args: [...flags, treasure, positions],
    files: { [treasure]: texts.treasure, [positions]: texts.positions, ...copies },
  };
}
