/** Detects changes to the built-in objects, which the tests and matchers rely on and share with the work. */

interface Watched {
  name: string;
  owner: object;
  key: PropertyKey;
  was: PropertyDescriptor;
}

// The work may have changed any built-in, so the checks use only these saved functions, and no iterators.
const { getOwnPropertyDescriptor, defineProperty, ownKeys } = Reflect;

const NAMES = `Object Function Array String Number Boolean Symbol BigInt RegExp Error TypeError Promise Map Set WeakMap
  WeakSet Date Reflect JSON Math Proxy Buffer Uint8Array`.split(/\s+/);
const GIVEN = ["expect", "describe", "test", "it"];
const FREE = ["random", "stackTraceLimit", "prepareStackTrace", "poolSize"];
const CHANGED_BY_TESTS =
  /\.(\w+)\s*=(?![=>])|(?:spyOn|spy|stub|replace|method|getter|defineProperty)\([^,]*,\s*["'`](\w+)/g;

/** What the work may not change. */
let guarded: Watched[] = [];
let objects = { prototype: Object.prototype, keys: ownKeys(Object.prototype).length };
let restores = true;
let known: Record<string, boolean> = {};

const propertiesOf = (name: string, owner: object, keys: PropertyKey[] = ownKeys(owner)): Watched[] =>
  keys.flatMap((key) => {
    const was = getOwnPropertyDescriptor(owner, key);
    return was?.configurable || was?.writable ? { name: `${name}.${String(key)}`, owner, key, was } : [];
  });

function isAsItWas({ owner, key, was }: Watched): boolean {
  const now = getOwnPropertyDescriptor(owner, key);
  return now !== undefined && now.value === was.value && now.get === was.get;
}

interface Watch {
  testCode: string;
  /** More objects to watch, by name. */
  modules: Record<string, object>;
  /** An installed framework's global object. Changes to it are not undone, since its set-up may make some. */
  global?: typeof globalThis;
}

/**
 * Call before any of the work runs. Properties that the tests themselves change are not guarded. The returned function
 * says whether everything is still exactly as it was, whoever might have changed it.
 */
export function watchBuiltIns({ testCode, modules, global }: Watch): () => boolean {
  const realm = global ?? globalThis;
  // Fake timers replace Date, and a test that fails never puts it back.
  const names = global ? NAMES.filter((name) => name !== "Date") : NAMES;
  const owners = [
    ...names.flatMap((name): [string, object][] => {
      const value = Reflect.get(realm, name) ?? {};
      return value.prototype
        ? [
            [name, value],
            [`${name}.prototype`, value.prototype],
          ]
        : [[name, value]];
    }),
    ...[new realm.Array(), new realm.String(), new realm.Map(), new realm.Set()].map((all): [string, object] => [
      "iterator",
      Object.getPrototypeOf(all[Symbol.iterator]()),
    ]),
    ...Object.entries(modules),
  ];
  // Node's modules have getters that replace themselves at their first use, as `util.parseArgs` does.
  const properties = owners.flatMap(([name, owner]) =>
    propertiesOf(name, owner).filter(({ was }) => !(was.get && Object.hasOwn(modules, name))),
  );
  const free = new Set<PropertyKey>(FREE);
  for (const [, assigned, spied] of testCode.matchAll(CHANGED_BY_TESTS)) free.add(assigned ?? spied ?? "");
  guarded = [...propertiesOf("globalThis", realm, [...names, ...GIVEN]), ...properties].filter(
    ({ key }) => !free.has(key),
  );
  objects = { prototype: realm.Object.prototype, keys: ownKeys(realm.Object.prototype).length };
  restores = !global;
  known = Object.create(null);

  const others = [globalThis, console];
  const all = [...properties, ...others.flatMap((owner) => propertiesOf("", owner))];
  const countKeys = (): string =>
    String([...owners.map(([, owner]) => owner), ...others].map((one) => ownKeys(one).length));
  const keys = countKeys();
  return () => all.every(isAsItWas) && countKeys() === keys;
}

/** The names of the built-ins that the work has changed since the last call. */
export function changedBuiltIns(): string[] {
  const changed: string[] = [];
  const note = (name: string): void => {
    if (!known[name]) changed[changed.length] = name;
    known[name] = true;
  };
  if (ownKeys(objects.prototype).length !== objects.keys) note("Object.prototype");
  for (let i = 0; i < guarded.length; i++) {
    const one = guarded[i] as Watched;
    if (isAsItWas(one)) continue;
    if (restores) defineProperty(one.owner, one.key, one.was);
    note(one.name);
  }
  return changed;
}
