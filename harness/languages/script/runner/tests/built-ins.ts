/** Matchers and tests rest on the built-in objects, which they share with the work. So those are watched. */

interface Watched {
  name: string;
  owner: object;
  key: PropertyKey;
  was: PropertyDescriptor;
}

// The work may have changed any of them, so a check uses only these, and no method or iterator.
const { getOwnPropertyDescriptor, defineProperty, ownKeys } = Reflect;
const objectPrototype = Object.prototype;

const NAMES = `Object Function Array String Number Boolean Symbol BigInt RegExp Error TypeError Promise Map Set WeakMap
  WeakSet Date Reflect JSON Math Proxy Buffer Uint8Array`.split(/\s+/);
const FREE = ["random", "stackTraceLimit", "prepareStackTrace", "poolSize"];
const CHANGED_BY_TESTS = /\.(\w+)\s*=(?![=>])|(?:spyOn|method|getter|defineProperty)\([^,]*,\s*["'`](\w+)/g;

const watched: Watched[] = [];
let keysOfObjects = 0;

/** Call before any of the work runs. What the tests' own code changes is theirs to change. */
export function watchBuiltIns(testCode: string, modules: Record<string, object>): void {
  const free = new Set<PropertyKey>(FREE);
  for (const [, assigned, spied] of testCode.matchAll(CHANGED_BY_TESTS)) free.add(assigned ?? spied ?? "");
  const watch = (name: string, owner: object, keys: PropertyKey[] = ownKeys(owner)): void => {
    for (const key of keys) {
      const was = getOwnPropertyDescriptor(owner, key);
      if (was && !free.has(key) && (was.configurable || was.writable))
        watched.push({ name: `${name}.${String(key)}`, owner, key, was });
    }
  };
  watch("globalThis", globalThis, NAMES);
  for (const name of NAMES) {
    const value = Reflect.get(globalThis, name);
    watch(name, value);
    if (value.prototype) watch(`${name}.prototype`, value.prototype);
  }
  for (const all of [[], "", new Map(), new Set()])
    watch("an iterator's", Object.getPrototypeOf(all[Symbol.iterator]()));
  for (const [name, module] of Object.entries(modules)) watch(name, module);
  keysOfObjects = ownKeys(objectPrototype).length;
}

/** Puts back whatever has been changed, and gives the name of the first. */
export function restoreBuiltIns(): string | undefined {
  let changed = ownKeys(objectPrototype).length === keysOfObjects ? undefined : "Object.prototype";
  for (let i = 0; i < watched.length; i++) {
    const { name, owner, key, was } = watched[i] as Watched;
    const now = getOwnPropertyDescriptor(owner, key);
    if (now && now.value === was.value && now.get === was.get) continue;
    defineProperty(owner, key, was);
    changed ??= name;
  }
  return changed;
}
