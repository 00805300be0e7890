/** A marker's settings and undo history. Kept in the results folder, since browser storage is lost with a new port. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { digestOf } from "../../text/digest.ts";
import type { Deduction, Settings } from "../../views/pages/marking.ts";
import { STATE } from "../results/names.ts";
import { replaceFile, stampAt } from "./replace-file.ts";
import type { Step } from "./undo.ts";

export interface MarkerState {
  settings: Settings;
  /** Oldest first. */
  steps: Step[];
  /** Each deduction's number key, by its name. */
  keys: Record<string, number>;
}

export interface KeptState {
  now(): MarkerState;
  change(changes: Partial<MarkerState>): void;
}

export const markerId = (marker: string): string => digestOf(marker).slice(0, 16);

export function keptState(results: string, marker: string): KeptState {
  const path = join(results, STATE, `marker-${markerId(marker)}.json`);
  let state: MarkerState = { settings: { hidesNames: false, parts: 1, part: 1 }, steps: [], keys: {} };
  let stamp = "";
  return {
    now() {
      // The same marker may have a second server running.
      const latest = stampAt(path);
      if (latest !== stamp) [state, stamp] = [stateIn(path) ?? state, latest];
      return state;
    },
    change(changes) {
      state = { ...state, ...changes };
      try {
        replaceFile(path, Buffer.from(JSON.stringify(state)));
        stamp = stampAt(path);
      } catch (error) {
        // The decision itself is already saved, and this state stays in memory while the server runs.
        if (!(error instanceof InputError)) throw error;
      }
    },
  };
}

/** A file that is missing or damaged must not stop the marking. */
function stateIn(path: string): MarkerState | undefined {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

/** Gives each new deduction its item's lowest free key. Keys never move, and a deleted deduction's key stays taken. */
export function withKeysFor(
  deductions: readonly Pick<Deduction, "name" | "item">[],
  keys: Readonly<Record<string, number>>,
): Record<string, number> {
  const all = { ...keys };
  for (const { name, item } of deductions.filter((one) => !(one.name in keys))) {
    const taken = Object.entries(all).flatMap(([other, key]) => (other.startsWith(`${item}/`) ? key : []));
    let key = 1;
    while (taken.includes(key)) key++;
    all[name] = key;
  }
  return all;
}
