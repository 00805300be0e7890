/** The same order on every machine, which `localeCompare` does not promise. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Letters and digits alone, in lower case and without accents. */
export const squash = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const evened = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, " ").trim();

/** Ignores differences in white space, which editors change by themselves. */
export const sameText = (a: string, b: string): boolean => a === b || evened(a) === evened(b);

/** How many of their first elements, or characters, two things share. */
export function sharedStart(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const sharedEnd = (a: string, b: string): number => sharedStart(a.split("").reverse(), b.split("").reverse());
