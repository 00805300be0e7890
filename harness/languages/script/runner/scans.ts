/** Built-in searches have no step counters, so they are charged for the number of elements that they visit. */
import { charge } from "./steps.ts";

const CHARACTERS_IN_A_STEP = 8;

type Search = (this: ArrayLike<unknown>, sought: unknown, from?: number) => number | boolean;
type Searches = Record<"indexOf" | "lastIndexOf" | "includes", Search>;

const kindsIn = (global: typeof globalThis): { prototype: object; own: Searches; charged: Searches }[] =>
  [
    { prototype: global.Array.prototype, unit: 1 },
    { prototype: Object.getPrototypeOf(global.Int8Array.prototype), unit: 1 },
    { prototype: global.String.prototype, unit: CHARACTERS_IN_A_STEP },
  ].map(({ prototype, unit }) => {
    const { indexOf, lastIndexOf, includes } = prototype as Searches;
    const own: Searches = { indexOf, lastIndexOf, includes };
    return { prototype, own, charged: charging(own, unit) };
  });

function charging({ indexOf, lastIndexOf, includes }: Searches, unit: number): Searches {
  const chargeFor = (distance: number): void => charge(Math.max(0, Math.floor(distance / unit)) || 0);
  const chargeUpTo = (at: number, length: number, from = 0): void =>
    chargeFor((at < 0 ? length : at + 1) - (from < 0 ? length + from : from));
  return {
    indexOf(...args) {
      const at = Number(indexOf.apply(this, args));
      chargeUpTo(at, this.length, args[1]);
      return at;
    },
    lastIndexOf(...args) {
      const at = Number(lastIndexOf.apply(this, args));
      chargeFor(Math.min(args[1] ?? this.length, this.length) - at);
      return at;
    },
    includes(...args) {
      const isThere = includes.apply(this, args);
      chargeUpTo(isThere ? Number(indexOf.apply(this, args)) : -1, this.length, args[1]);
      return isThere;
    },
  };
}

const states = new WeakMap<object, { kinds: ReturnType<typeof kindsIn>; areCharged: boolean }>();

export function chargeScans(shouldCharge: boolean, global = globalThis): void {
  if (shouldCharge === (states.get(global)?.areCharged ?? false)) return;
  const kinds = states.get(global)?.kinds ?? kindsIn(global);
  states.set(global, { kinds, areCharged: shouldCharge });
  for (const { prototype, own, charged } of kinds) {
    for (const [name, value] of Object.entries(shouldCharge ? charged : own)) Reflect.set(prototype, name, value);
  }
}
