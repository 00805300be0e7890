/** A function's text is its source, which a student's tests must not read from the solution. */

const hiding = new WeakSet<object>();

/** The work's functions are known by the step counter in them. Call before the built-ins are watched. */
export function hideWorkIn({ Function: { prototype } }: typeof globalThis): void {
  if (hiding.has(prototype)) return;
  hiding.add(prototype);
  const textOf = Function.prototype.call.bind(prototype.toString);
  const isCounted = RegExp.prototype.exec.bind(/__gradehound/);
  prototype.toString = function (): string {
    const text: string = textOf(this);
    return isCounted(text) ? "function () { [hidden code] }" : text;
  };
}
