import { createRequire, isBuiltin } from "node:module";
import { dirname, posix, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { resolveImport } from "../imports.ts";
import { stackName } from "./faults.ts";
import { call, turn } from "./steps.ts";

export interface Module {
  path: string;
  /** CommonJS. */
  code: string;
  map: string;
  awaits: boolean;
}

export interface Payload {
  entries: Record<string, string>;
  modules: Module[];
  driver?: string;
}

interface Instance {
  exports: unknown;
  filename: string;
  parent?: Instance;
}

const PARAMETERS =
  "exports, require, module, __filename, __dirname, __gradehoundMeta, __gradehoundCall, __gradehoundTurn";
const builtIn = createRequire(process.execPath);
const wrappers = new Map<Module, (...args: unknown[]) => unknown>();

/** The entry lies in the working folder, as when its author runs it. */
export const filenameOf = (path: string, entry: string): string => resolve(posix.relative(posix.dirname(entry), path));

/** Runs the entry file with fresh state in every module. Only Node's own modules come from outside the payload. */
export function loadEntry(modules: readonly Module[], entry: string, isMain: boolean): unknown {
  const paths = modules.map((module) => module.path);
  const instances = new Map<string, Instance>();

  const requireFrom = (from: string) => {
    const require = (specifier: string): unknown => {
      if (/^(node:)?module$/.test(specifier)) return { ...builtIn(specifier), createRequire: () => require };
      if (isBuiltin(specifier)) return builtIn(specifier);
      const path = resolveImport(relativeForm(specifier, filenameOf(from, entry)), from, paths);
      if (path === undefined)
        throw new Error(`Cannot find "${specifier}". Only your own files and Node's modules can be imported.`);
      return load(path, instances.get(from));
    };
    return Object.assign(require, { main: isMain ? instances.get(entry) : undefined });
  };

  const load = (path: string, parent?: Instance): unknown => {
    const module = modules[paths.indexOf(path)];
    if (!module || instances.has(path)) return instances.get(path)?.exports;
    const filename = filenameOf(path, entry);
    const instance: Instance = {
      exports: {},
      filename,
      parent: parent ?? (isMain ? undefined : { exports: {}, filename: "" }),
    };
    instances.set(path, instance);
    const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename), main: !instance.parent };
    wrapperOf(module)(instance.exports, requireFrom(path), instance, filename, meta.dirname, meta, call, turn);
    return instance.exports;
  };
  return load(entry);
}

function relativeForm(specifier: string, from: string): string {
  const path = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
  return path.startsWith(process.cwd()) ? `./${relative(dirname(from), path).replaceAll(sep, "/")}` : path;
}

function wrapperOf(module: Module): (...args: unknown[]) => unknown {
  // The inner function lets a file declare its own `require` or `__dirname`.
  const code = `(function (${PARAMETERS}) { return (${module.awaits ? "async " : ""}function () {\n${module.code}\n}).call(exports); })`;
  const wrapper =
    wrappers.get(module) ?? runInThisContext(code, { filename: stackName(module.path, module.map), lineOffset: -1 });
  wrappers.set(module, wrapper);
  return wrapper;
}
