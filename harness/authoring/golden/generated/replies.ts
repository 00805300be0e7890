/** In a dialogue, the prompt says what a line of input is for: a menu's choice is no amount. */
import { linesOf } from "../../../assignment/generated/console.ts";
import type { Value } from "../../../assignment/generated/value.ts";
import type { Invocation } from "../../../assignment/plugin/types.ts";
import { groupBy } from "../../../text/group-by.ts";
import { fitsSlot, sitesIn, slotOf } from "./shape.ts";

export interface Exchange {
  invocation: Invocation;
  golden: string;
  prompts?: readonly number[];
}

/** Nothing unless there is a prompt for each line. */
function repliesIn({ invocation, golden, prompts = [] }: Exchange): { prompt: string; line: Value }[] | undefined {
  const lines = linesOf(invocation).slice(1);
  const promptAt = (at?: number): string =>
    golden
      .slice(0, at)
      .trimEnd()
      .split("\n")
      .at(-1)
      ?.match(/\p{L}+/gu)
      ?.at(-1) ?? "";
  return lines.length === prompts.length ? lines.map((line, i) => ({ prompt: promptAt(prompts[i]), line })) : undefined;
}

/** Whether a run reads all of its input, and each line is like those that were typed at the same prompt. */
export function repliesLike(given: readonly Exchange[]): (made: Exchange) => boolean {
  const all = given.map(repliesIn);
  if (all.includes(undefined)) return () => true;
  const byPrompt = groupBy(
    all.flatMap((replies = []) => replies),
    ({ prompt }) => prompt,
  );
  const slots = new Map(
    [...byPrompt].map(([prompt, same]) => [
      prompt,
      slotOf(
        same.map(({ line }) => line),
        false,
      ),
    ]),
  );
  return (made) =>
    repliesIn(made)?.every(({ prompt, line }) => {
      const slot = slots.get(prompt);
      return (
        slot &&
        sitesIn(line, slot).every(
          (site) => fitsSlot(site) && site.slot.seen.some(({ kind }) => kind === site.value.kind),
        )
      );
    }) ?? false;
}
