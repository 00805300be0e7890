import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, posix, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { stackName } from "./faults.ts";
import { call, turn } from "./steps.ts";

export interface Module {
  /** The file's path in the submission. */
  source: string;
  /** CommonJS. The build has made each import name its file exactly. */
  code: string;
  map: string;
  awaits: boolean;
}

/** By the path that imports know each by. */
export type Modules = Record<string, Module>;

export interface Payload {
  /** By part. `path` is one of `modules` or, where there are none, a file in the working folder for Node to load. */
  entries: Record<string, { path: string; source: string; isEsm?: boolean }>;
  modules?: Modules;
  driver?: string;
  usesCrypto?: boolean;
}

interface Instance {
  exports: unknown;
  filename: string;
  parent?: Instance;
  /** For a file that awaits at its top level, a promise of its end. */
  ended?: unknown;
  loaded?: boolean;
}

type Load = (path: string, isAfresh?: boolean, parent?: Instance) => Instance | undefined;

type Wrapper = (...args: unknown[]) => unknown;

type Place = Pick<ImportMeta, "url" | "filename" | "dirname">;

interface LoaderOptions {
  filenameOf(module: Module): string;
  /** The path of the file that runs as the program, if one does. */
  main?: string;
  /** In circular imports, an export that is not yet set reads as undefined, as in jest and vitest. Node throws. */
  allowsEarlyReads?: boolean;
  /** For unit tests: `names` are extra globals, and `link` resolves imports that are not in `modules`. */
  names?: Record<string, unknown>;
  link?(specifier: string, from: string, isAfresh: boolean): { path: string } | { exports: unknown } | undefined;
}

const PARAMETERS =
  "exports, require, module, __filename, __dirname, __gradehoundMeta, __gradehoundCall, __gradehoundTurn";
const builtIn = createRequire(process.execPath);
/** The assignment's npm packages, where it has any, are linked into the working folder. */
const fromPackages = createRequire(resolve("index.js"));
const places = new Map<string, Place>();
const wrappers = new WeakMap<Module, Wrapper>();
/** Each run of a file of tests is sent the work again. Compiling it again would also lose V8's optimised code. */
const wrappersByText = new Map<string, Wrapper>();

/** Paths are relative to the entry's folder, as if the student ran the program from there. */
export const filenameOf = (source: string, entry: string): string =>
  resolve(posix.relative(posix.dirname(entry), source));

/** Runs the entry file with fresh state in every module. */
export const loadEntry = (modules: Modules, entry: string, isMain: boolean): unknown =>
  freshLoader(modules, { filenameOf: ({ source }) => filenameOf(source, entry), main: isMain ? entry : undefined })(
    entry,
  )?.exports;

export function findInPackages(specifier: string): string | undefined {
  try {
    return existsSync("node_modules") ? fromPackages.resolve(specifier) : undefined;
  } catch {
    return undefined;
  }
}

/** Loads each file once. Only Node's own modules, the assignment's packages and JSON files come from outside the payload. */
export function freshLoader(modules: Modules, options: LoaderOptions): Load {
  const { main, names = {}, link, allowsEarlyReads } = options;
  const instances = new Map<string, Instance>();

  // For `delete require.cache[require.resolve(specifier)]`.
  const forgotten = new Set<unknown>();
  const cache = new Proxy({}, { deleteProperty: (_, key) => Boolean(forgotten.add(key)) });

  const requireFrom = (from: string, folder: string) => {
    const require = (specifier: string): unknown => {
      const isAfresh = forgotten.size > 0 && forgotten.delete(resolve(folder, specifier));
      const linked = link?.(specifier, from, isAfresh);
      if (linked && "exports" in linked) return linked.exports;
      if (isBuiltin(specifier)) return builtIn(specifier);
      const path = linked?.path ?? posix.join(posix.dirname(from), specifier);
      if (Object.hasOwn(modules, path)) {
        const { exports, loaded } = load(path, isAfresh, instances.get(from)) ?? {};
        return allowsEarlyReads && !loaded && Object(exports).__esModule ? readEarly(Object(exports)) : exports;
      }
      const json = resolve(folder, specifier.replace(/(\.json)?$/, ".json"));
      if (specifier.startsWith(".") && existsSync(json)) return loadJson(json);
      const inPackages = /^[./]/.test(specifier) ? undefined : findInPackages(specifier);
      if (inPackages) return fromPackages(inPackages);
      throw new Error(`Cannot find "${specifier}". Only your own files and Node's modules can be imported.`);
    };
    return Object.assign(require, {
      main: main === undefined ? undefined : instances.get(main),
      resolve: (specifier: string) => resolve(folder, specifier),
      cache,
    });
  };

  const loadJson = (filename: string): unknown => {
    const instance = instances.get(filename) ?? {
      filename,
      exports: JSON.parse(readFileSync(filename, "utf8").trim()),
    };
    return instances.set(filename, instance).get(filename)?.exports;
  };

  const load: Load = (path, isAfresh, parent) => {
    const module = modules[path];
    if (!module || (instances.has(path) && !isAfresh)) return instances.get(path);
    const filename = options.filenameOf(module);
    const instance: Instance = {
      exports: {},
      filename,
      parent: parent ?? (path === main ? undefined : { exports: {}, filename: "" }),
    };
    instances.set(path, instance);
    const meta = { ...placeFor(filename), main: !instance.parent };
    const given = [
      instance.exports,
      requireFrom(path, meta.dirname),
      instance,
      filename,
      meta.dirname,
      meta,
      call,
      turn,
    ];
    instance.ended = wrapperOf(module, Object.keys(names), link !== undefined)(...given, ...Object.values(names));
    instance.loaded = true;
    return instance;
  };
  return load;
}

const readEarly = (exports: object): object =>
  new Proxy(exports, {
    get(target, key) {
      try {
        return Reflect.get(target, key);
      } catch {
        return undefined;
      }
    },
  });

function placeFor(filename: string): Place {
  const place = places.get(filename) ?? { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
  places.set(filename, place);
  return place;
}

function wrapperOf(module: Module, names: readonly string[], isTest: boolean): Wrapper {
  const known = wrappers.get(module);
  if (known) return known;
  // The inner function lets a file declare its own `require` or `__dirname`.
  const code = `(function (${[PARAMETERS, ...names]}) { return (${module.awaits ? "async " : ""}function () {\n${module.code}\n}).call(exports); })`;
  const key = [isTest, module.source, module.map, code].join("\n");
  const wrapper: Wrapper =
    wrappersByText.get(key) ??
    runInThisContext(code, { filename: stackName(module.source, module.map, isTest), lineOffset: -1 });
  wrappers.set(module, wrapper);
  wrappersByText.set(key, wrapper);
  return wrapper;
}
