/** Shows a run as it would look at a terminal, with the typed input between the prompts. */

export const ENTER = "⏎";

/** Longer input is treated as data, not as typed answers to prompts. */
const MOST_TYPED_LINES = 40;

const linesOf = (stdin: string): string[] => stdin.replace(/\n$/, "").split("\n");

export const mayBeTyped = (stdin = ""): boolean => stdin !== "" && linesOf(stdin).length <= MOST_TYPED_LINES;

/** Whether the program printed anything before it had read all of its input. */
export const hasPrompts = (typedAt: readonly number[] = []): boolean => typedAt.some((at) => at > 0);

export function asTyped(printed: string, stdin: string, typedAt: readonly number[]): string {
  const lines = linesOf(stdin);
  const turns = typedAt.map((at, i) => `${printed.slice(typedAt[i - 1] ?? 0, at)}${lines[i] ?? ""}${ENTER}\n`);
  return turns.join("") + printed.slice(typedAt.at(-1) ?? 0);
}
