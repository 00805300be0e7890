/** Tracks the globals that the student's code creates, say by an undeclared variable, so cases never share them. */
type Globals = Record<string, unknown>;

const all: Globals = globalThis;
let given = new Set<string | symbol>();

export function noteGivenGlobals(): void {
  given = new Set(Reflect.ownKeys(all));
}

export function deleteOwnGlobals(): void {
  for (const key of Reflect.ownKeys(all)) if (!given.has(key)) Reflect.deleteProperty(all, key);
}

export function ownGlobals(): Globals {
  const own: Globals = {};
  for (const key of Object.keys(all)) if (!given.has(key)) own[key] = all[key];
  return own;
}

/** Deleting a global discards the optimised code that uses it, so globals in both sets are only overwritten. */
export function swapGlobals(present: Globals, wanted: Globals): void {
  for (const key in present) if (!(key in wanted)) Reflect.deleteProperty(all, key);
  for (const key in wanted) Reflect.set(all, key, wanted[key]);
}
