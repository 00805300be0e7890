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

/** What the work may not change. */
let guarded: Watched[] = [];
let keysOfObjects = 0;

const propertiesOf = (name: string, owner: object, keys: PropertyKey[] = ownKeys(owner)): Watched[] =>
  keys.flatMap((key) => {
    const was = getOwnPropertyDescriptor(owner, key);
    return was?.configurable || was?.writable ? { name: `${name}.${String(key)}`, owner, key, was } : [];
  });

function isAsItWas({ owner, key, was }: Watched): boolean {
  const now = getOwnPropertyDescriptor(owner, key);
  return now !== undefined && now.value === was.value && now.get === was.get;
}

/**
 * Call before any of the work runs. What the tests' own code changes is theirs to change. The function that it returns
 * says whether nothing at all has been changed or added since, by anyone.
 */
export function watchBuiltIns(testCode: string, modules: Record<string, object>): () => boolean {
  const owners = [
    ...NAMES.flatMap((name): [string, object][] => {
      const value = Reflect.get(globalThis, name);
      return value.prototype
        ? [
            [name, value],
            [`${name}.prototype`, value.prototype],
          ]
        : [[name, value]];
    }),
    ...[[], "", new Map(), new Set()].map((all): [string, object] => [
      "iterator",
      Object.getPrototypeOf(all[Symbol.iterator]()),
    ]),
    ...Object.entries(modules),
  ];
  const properties = owners.flatMap(([name, owner]) => propertiesOf(name, owner));
  const free = new Set<PropertyKey>(FREE);
  for (const [, assigned, spied] of testCode.matchAll(CHANGED_BY_TESTS)) free.add(assigned ?? spied ?? "");
  guarded = [...propertiesOf("globalThis", globalThis, NAMES), ...properties].filter(({ key }) => !free.has(key));
  keysOfObjects = ownKeys(objectPrototype).length;

  const others = [globalThis, console];
  const all = [...properties, ...others.flatMap((owner) => propertiesOf("", owner))];
  const countKeys = (): string =>
    String([...owners.map(([, owner]) => owner), ...others].map((one) => ownKeys(one).length));
  const keys = countKeys();
  return () => all.every(isAsItWas) && countKeys() === keys;
}

/** Puts back whatever the work has changed, and gives the name of the first. */
export function restoreBuiltIns(): string | undefined {
  let changed = ownKeys(objectPrototype).length === keysOfObjects ? undefined : "Object.prototype";
  for (let i = 0; i < guarded.length; i++) {
    const one = guarded[i] as Watched;
    if (isAsItWas(one)) continue;
    defineProperty(one.owner, one.key, one.was);
    changed ??= one.name;
  }
  return changed;
}
