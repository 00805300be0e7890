/** Stands in for unseeded random numbers in the student's code. Every case draws the same ones, on every run. */
let state = 0;

/** A counter, scrambled by multiplying and shifting. */
function next(): number {
  state = (state + 0x9e3779b9) | 0;
  const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

const random = (): number => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;

function fill<T extends ArrayBufferView>(view: T): T {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let i = 0; i < bytes.length; i++) bytes[i] = next();
  return view;
}

const randomUUID = (): string => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (next() % 16).toString(16));

/** Node's own forms take a callback last. */
function answer<T>(value: T, args: readonly unknown[]): T | undefined {
  const callback = args.at(-1);
  if (typeof callback !== "function") return value;
  process.nextTick(callback, null, value);
  return undefined;
}

export function restartRandom(seed: number): void {
  state = seed;
  Reflect.set(Math, "random", random);
}

/** Loading Node's crypto takes a while, so this is only for work that mentions it. */
export function seedCrypto(): void {
  const crypto: typeof import("node:crypto") = require("node:crypto");
  Object.assign(crypto, {
    randomUUID,
    randomBytes: (size: number, ...rest: unknown[]) => answer(fill(Buffer.alloc(size)), rest),
    randomInt(...args: unknown[]) {
      const [max = 0, min = 0] = args.filter((arg) => typeof arg === "number").reverse();
      return answer(min + Math.floor(random() * (max - min)), args);
    },
  });
  Object.assign(Object.getPrototypeOf(crypto.webcrypto), { randomUUID, getRandomValues: fill });
}
