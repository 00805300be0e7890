import { type Box, type Call, type Item, isNumber, plainValue } from "./calls.ts";
import { LONGEST_WORD } from "./fields.ts";

/*
 * What the drivers are sent. A key is "3,4". A value that is a word, not a number, has a ' before it.
 *
 *   new <tree> <k>
 *   insert <tree> <key> <id> <value> [<key> <id> <value> ...]
 *   range <tree> <low> <high> [<low> <high> ...]
 *   entries <tree>
 *
 * A reply has "<key> <id> <value>" and a tab for each entry, with the depth as a fourth word for `entries`.
 * "null" and a tab stand for a method that returned no list.
 */

/** Enough to make requests few, and no more steps than a sweep takes, so that the sweeps set the budget. */
const INSERTS_AT_ONCE = 32;

export interface Request {
  text: string;
  call: Call;
}

/** An entry as it was reported. */
export interface Reported {
  key: string;
  id: string;
  value: string;
  /** Empty in the answer to a search. */
  depth: string;
}

export function requestsFor(calls: readonly Call[]): Request[] {
  return batched(calls).map((call) => ({ call, text: textOf(call) }));
}

function batched(calls: readonly Call[]): Call[] {
  const batches: Call[] = [];
  let items: Item[] = [];
  for (const call of calls) {
    if (call.kind !== "insert") batches.push(call);
    for (const item of call.kind === "insert" ? call.items : []) {
      const last = batches.at(-1);
      if (last?.kind !== "insert" || last.tree !== call.tree || items.length === INSERTS_AT_ONCE) {
        items = [];
        batches.push({ kind: "insert", items, tree: call.tree, line: call.line });
      }
      items.push(item);
    }
  }
  return batches;
}

function textOf(call: Call): string {
  const corners = ({ low, high }: Box): string => `${low} ${high}`;
  const fields = ({ key, id, value }: Item): string => `${key} ${id} ${isNumber(value) ? "" : "'"}${value}`;
  switch (call.kind) {
    case "new":
      return `new ${call.tree} ${call.k}`;
    case "insert":
      return `insert ${call.tree} ${call.items.map(fields).join(" ")}`;
    case "range":
      return `range ${call.tree} ${corners(call.box)}`;
    case "sweep":
      return `range ${call.tree} ${call.boxes.map(corners).join(" ")}`;
    case "entries":
      return `entries ${call.tree}`;
  }
}

/** Undefined where the method returned no list. */
export function readReply(text: string): Reported[] | undefined {
  const entries = text.split("\t").filter(Boolean);
  return entries.includes("null") ? undefined : entries.map(readReported);
}

export function readReported(text: string): Reported {
  const [key = "", id = "", value = "", depth = ""] = text.split(" ");
  return { key, id: clipped(id), value: plainValue(clipped(value)), depth: clipped(depth) };
}

const clipped = (word: string): string => (word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD)}…` : word);

export const coordinatesOf = (entry: Reported): number[] => entry.key.split(",").map(Number);
