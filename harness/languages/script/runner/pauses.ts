/** Shortens the pauses that a program makes for effect, as grading/sessions/pauses.ts asks. */

const SHORTER = 100;
const LONGEST_MS = 10_000;

/** `at` is the place of the delay among its arguments. */
function shorten(owner: object, name: string, at: number): void {
  const apply = (timer: () => unknown, self: unknown, args: unknown[]): unknown =>
    Reflect.apply(timer, self, Number(args[at]) <= LONGEST_MS ? args.with(at, Number(args[at]) / SHORTER) : args);
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

export function shortenPauses(): void {
  if (!process.env.GRADEHOUND_SHORT_PAUSES) return;
  shorten(globalThis, "setTimeout", 1);
  shorten(globalThis, "setInterval", 1);
  shorten(require("node:timers/promises"), "setTimeout", 0);
}
