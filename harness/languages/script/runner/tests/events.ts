/** The runner's end of languages/test-protocol.ts. */
import type { RawFault } from "../../../protocol.ts";
import { reply } from "../channel.ts";
import { stop, taken } from "../steps.ts";
import { restoreBuiltIns } from "./built-ins.ts";

let hasReached = false;

export function checkBuiltIns(): void {
  const detail = restoreBuiltIns();
  if (!detail || hasReached) return;
  hasReached = true;
  reply(0, "reached", { kind: "reach", detail, file: "", line: 0 });
}

export function tell(word: string, fields: readonly string[] = [], fault?: RawFault, isLast = false): void {
  if (word !== "started") checkBuiltIns();
  reply(taken(), [word, ...fields.map((field) => Buffer.from(field).toString("base64"))].join(" "), fault, isLast);
}

/** Fails the test, whatever it catches. Returns what to throw. */
export const lacks = (sentence: string, file = ""): unknown => stop({ kind: "lacks", detail: sentence, file, line: 0 });

export const unsupported = (name: string): unknown => lacks(`The test uses ${name}, which is not supported.`);

/** `api`, on which anything else is refused by its name. */
export const refusingOthers = <T extends object>(name: string, api: T): T =>
  new Proxy(api, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || /^(then|__\w+|default|toJSON)$/.test(key))
        return Reflect.get(target, key);
      throw unsupported(`${name}.${key}`);
    },
  });
