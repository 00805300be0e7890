/** Words that are taken for one another. */
const RELATED = [
  ...["row col column", "left right", "up down", "low high", "lo hi", "lower upper", "min max", "first last"],
  ...["width height", "rows cols", "start end", "next prev previous current", "top bottom", "head tail", "front back"],
].map((words) => words.split(" "));

const wordsIn = (name: string): string[] =>
  name.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+/gu)?.map((word) => word.toLowerCase()) ?? [];

/** Whether one name is easily typed for the other. */
export function areAlike(one: string, other: string): boolean {
  if (one.length <= 2 && other.length <= 2) return true;
  const others = wordsIn(other);
  const isNear = (word: string): boolean =>
    others.includes(word) ||
    RELATED.some((words) => words.includes(word) && others.some((near) => words.includes(near)));
  return wordsIn(one).some(isNear);
}
