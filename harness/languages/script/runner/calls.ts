/** Calls with plain values: hears those that the tests make, and makes others. */
import { readValue, type Value, writeValue } from "../../../assignment/generated/value.ts";
import type { Driver } from "../../../assignment/plugin/types.ts";

const MOST_VALUES = 2000;
const DEEPEST = 20;
const SCALARS: Record<string, string> = { string: "str", boolean: "bool", bigint: "long", undefined: "none" };

function written(name: string, values: readonly unknown[]): string {
  let room = MOST_VALUES;
  const describe = (value: unknown, depth: number): Value => {
    const scalar = typeof value === "number" ? (Number.isInteger(value) ? "int" : "float") : SCALARS[typeof value];
    if (room-- < 0 || depth > DEEPEST) return { kind: "other", text: "" };
    if (scalar || value === null) return { kind: scalar ?? "none", text: String(value) };
    const holding = (kind: string, items: readonly unknown[]): Value => ({
      kind,
      items: Array.from(items.slice(0, MOST_VALUES), (item) => describe(item, depth + 1)),
    });
    const pairs = (kind: string, entries: readonly unknown[][]): Value => ({
      kind,
      items: entries.slice(0, MOST_VALUES).map((entry) => holding("pair", entry)),
    });
    if (Array.isArray(value)) return holding("list", value);
    if (value instanceof Set) return holding("set", [...value]);
    if (value instanceof Map) return pairs("map", [...value]);
    const { name: type = "Object" } = Object(value).constructor ?? {};
    return type === "Object" ? pairs("object", Object.entries(Object(value))) : { kind: "other", text: type };
  };
  return writeValue({ kind: name, items: values.map((value) => describe(value, 0)) });
}

function made(value: Value): unknown {
  if (!value.items) {
    const { kind, text } = value;
    if (kind === "str") return text;
    if (kind === "long") return BigInt(text);
    return kind === "int" || kind === "float" ? Number(text) : text === "undefined" ? undefined : JSON.parse(text);
  }
  const items = value.items.map(made);
  if (value.kind === "set") return new Set(items);
  if (value.kind === "map") return new Map(items as [unknown, unknown][]);
  return value.kind === "object" ? Object.fromEntries(items as [string, unknown][]) : items;
}

/** A module's exports, with functions that report each call. */
export function withCallsHeard(exports: unknown, report: (call: string) => void): unknown {
  const heard = (name: string, value: unknown): unknown =>
    typeof value === "function"
      ? new Proxy(value, {
          apply(target, self, values) {
            report(written(name, values));
            return Reflect.apply(target, self, values);
          },
        })
      : value;
  if (typeof exports === "function") return heard(exports.name || "default", exports);
  const all = Object(exports);
  return Object.fromEntries(Object.getOwnPropertyNames(all).map((name) => [name, heard(name, all[name])]));
}

/** Replies with the result, and then the arguments as the call left them. */
export const callDriver: Driver = (student) => (request, reply) => {
  const { kind: name, items = [] } = readValue(request);
  const values = items.map(made);
  reply(written("answer", [student.exportedFunction<(...all: unknown[]) => unknown>(name)(...values), values]));
};
