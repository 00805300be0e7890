import type { StudentModule } from "../../../assignment/plugin/types.ts";

type Maker = new (...args: unknown[]) => Record<string, unknown>;

/** How a driver gets at what the student's entry file exports. */
export function studentModule(exports: unknown, file: string): StudentModule {
  const all = Object(exports);
  const exported = (what: string, name: string): Maker => {
    const found = [all[name], all.default?.[name], all.default, all].find((value) => typeof value === "function");
    if (found) return found;
    throw new Error(
      `${file} must export the ${what} ${name}. It exports: ${Object.keys(all).join(", ") || "nothing"}.`,
    );
  };
  return {
    exportedClass: <T>(name: string, methods: readonly string[]) =>
      checked(exported("class", name), name, methods) as T,
    exportedFunction: <T>(name: string) => exported("function", name) as T,
    checkMethods,
  };
}

/** Checks the first instance and not the class, since methods may be instance fields. */
function checked(found: Maker, name: string, methods: readonly string[]): Maker {
  let isChecked = false;
  const isPlainFunction = methods.length === 0 && !/^class\b/.test(String(found));
  function make(...args: unknown[]): unknown {
    if (isPlainFunction && !new.target) return Reflect.apply(found, undefined, args);
    const made = new found(...args);
    if (!isChecked) checkMethods(made, name, methods);
    isChecked = true;
    return made;
  }
  // For `instanceof`, and for its static members.
  return Object.setPrototypeOf(Object.assign(make, { prototype: found.prototype }), found);
}

function checkMethods(object: object, className: string, methods: readonly string[]): void {
  const missing = methods.find((method) => typeof Reflect.get(object, method) !== "function");
  if (missing)
    throw new Error(`${className} needs the method ${missing}(). Found: ${methodsOf(object).join(", ") || "none"}.`);
}

export function methodsOf(object: object | null): string[] {
  if (object === null || object === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([name, { value }]) => name !== "constructor" && typeof value === "function")
    .map(([name]) => `${name}()`);
  return [...own, ...methodsOf(Object.getPrototypeOf(object))];
}
