export type Key = readonly number[];

export interface Item {
  key: Key;
  id: string;
  /** A number in its shortest spelling, or a word. */
  value: string;
}

export interface Box {
  low: Key;
  high: Key;
}

export type Action =
  | { kind: "new"; k: number }
  | { kind: "insert"; items: readonly Item[] }
  | { kind: "range"; box: Box }
  | { kind: "entries" }
  /**
   * Many small searches under one step budget. Strips are long, thin boxes: a search is fast on them only if it skips
   * subtrees on every axis.
   */
  | { kind: "sweep"; boxes: readonly Box[]; areStrips: boolean };

/** One line of a case. */
export type Call = Action & { tree: string; line: Line };

export type Asking = Extract<Call, { kind: "range" | "entries" | "sweep" }>;

export const asks = (call: Call): call is Asking => call.kind !== "new" && call.kind !== "insert";

export interface Line {
  /** Such as "ties.calls, line 7". */
  where: string;
  reject(cause: string): never;
}

export const isNumber = (text: string): boolean => /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text);

/** Java writes 25.0 where JavaScript writes 25. */
export const plainValue = (text: string): string => (isNumber(text) ? String(Number(text)) : text);
