/** The first `most` items, then `rest(n)` if n more were left out. */
export const firstFew = (all: readonly string[], most: number, rest: (count: number) => string): string[] =>
  all.length > most ? [...all.slice(0, most), rest(all.length - most)] : [...all];

/** "a, b, c", or "a, b and 2 more". */
export const someOf = (all: readonly string[], most: number, separator = ", "): string =>
  all.slice(0, most).join(separator) + (all.length > most ? ` and ${all.length - most} more` : "");

/** "a", "a and b", "a, b and c", and a count past the first few. */
export function listOf(names: readonly string[], most = 5): string {
  if (names.length < 2 || names.length > most) return someOf(names, most);
  return `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** "1 day", "1,200 students". */
export const count = (n: number, noun: string): string => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
