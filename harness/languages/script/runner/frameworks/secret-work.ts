/** A function's text is its source, which a student's tests must not read from the solution. */

const hiding = new WeakSet<object>();
const findCounter = RegExp.prototype.exec.bind(/__gradehound/);

/** The work's code is known by the step counters in it. */
export const isCounted = (text: string): boolean => findCounter(text) !== null;

/** Call before the built-ins are watched. */
export function hideWorkIn({ Function: { prototype } }: typeof globalThis): void {
  if (hiding.has(prototype)) return;
  hiding.add(prototype);
  const textOf = Function.prototype.call.bind(prototype.toString);
  prototype.toString = function (): string {
    const text: string = textOf(this);
    return isCounted(text) ? "function () { [hidden code] }" : text;
  };
}
