/**
 * A plain value, in a form that every runner reads and writes. It is a list of words: `KIND:<text in base64>` for a
 * scalar, and `KIND#N` before the N items of a collection. A call is a collection whose kind is the function's name.
 */
export type Value = Scalar | Collection;

export interface Scalar {
  /** "int", "long", "float", "str", "char", "bool", "none", or "other" for what is not plain. */
  kind: string;
  text: string;
  items?: undefined;
}

export interface Collection {
  /** "list", "tuple", "set", an array's type, or "map" or "object", which hold a "pair" for each key. */
  kind: string;
  items: readonly Value[];
}

type Numeric = Scalar & { kind: "int" | "long" | "float" };

export const isNumber = (value: Value): value is Numeric => !value.items && /^(int|long|float)$/.test(value.kind);

export const isUnordered = ({ kind }: Value): boolean => /^(set|map|object)$/.test(kind);

export const isPlain = (value: Value): boolean => (value.items ? value.items.every(isPlain) : value.kind !== "other");

export const scalarsIn = (value: Value): Scalar[] => (value.items ? value.items.flatMap(scalarsIn) : [value]);

export const writeValue = (value: Value): string =>
  value.items
    ? [`${value.kind}#${value.items.length}`, ...value.items.map(writeValue)].join(" ")
    : `${value.kind}:${Buffer.from(value.text).toString("base64")}`;

const DEEPEST = 40;

/** The student's code could have forged the text, so this accepts any. */
export function readValue(written: string): Value {
  const words = written.split(" ").reverse();
  const next = (depth: number): Value => {
    const [, kind = "other", sign, rest = ""] = /^(.*)([:#])(.*)$/.exec(words.pop() ?? "") ?? [];
    if (sign !== "#" || depth > DEEPEST) return { kind, text: Buffer.from(rest, "base64").toString() };
    const items: Value[] = [];
    while (items.length < Number(rest) && words.length > 0) items.push(next(depth + 1));
    return { kind, items };
  };
  return next(0);
}

/** Tests allow for rounding, and seldom for less than this. */
const TOLERANCE = 1e-6;

export function areEqualValues(one: Value, other: Value): boolean {
  if (isNumber(one) && isNumber(other)) {
    const [a, b] = [Number(one.text), Number(other.text)];
    const hasFraction = one.kind === "float" || other.kind === "float";
    return one.text === other.text || (hasFraction && Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a)));
  }
  if (one.kind !== other.kind) return false;
  if (!one.items || !other.items) return !one.items && !other.items && one.text === other.text;
  if (one.items.length !== other.items.length) return false;
  return isUnordered(one)
    ? one.items.every((item) => other.items.some((its) => areEqualValues(item, its)))
    : one.items.every((item, i) => areEqualValues(item, other.items[i] ?? one));
}

/** For people. It is near enough to each language's own notation. */
export function showValue(value: Value): string {
  if (!value.items) {
    if (value.kind === "other") return `a value of type ${value.text}`;
    return value.kind === "str" ? JSON.stringify(value.text) : value.kind === "char" ? `'${value.text}'` : value.text;
  }
  const items = value.items.map(showValue);
  if (value.kind === "pair") return items.join(": ");
  if (value.kind === "tuple") return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
  return isUnordered(value) ? `{${items.join(", ")}}` : `[${items.join(", ")}]`;
}

export const showCall = ({ kind, items = [] }: Value): string => `${kind}(${items.map(showValue).join(", ")})`;
