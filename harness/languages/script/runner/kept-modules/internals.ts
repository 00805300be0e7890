/** The parts of Node 20's loader of ES modules that `--expose-internals` shows. Loading this hides them again. */
import Module from "node:module";

interface Wrap {
  createCachedData(): Uint8Array;
}

interface Loader {
  /** Not called for an import that a registered hook resolves. */
  defaultResolve(specifier: string, parent: string | undefined, attributes: object): { url: string };
  importMetaInitialize(meta: object, context: { url: string }): object;
}

interface Loading {
  defaultLoad(url: string, context: { source?: string }): Promise<unknown>;
}

interface Compiling {
  compileSourceTextModule(url: string, source: string, loader?: Loader): Wrap;
  getDefaultConditions(): string[];
  registerModule(wrap: Wrap, callbacks: { initializeImportMeta(meta: object): object }): void;
}

// These import each other, and work only if this one comes first.
require("internal/modules/esm/resolve");
export const loader: Loader = require("internal/modules/esm/loader").getOrInitializeCascadedLoader();
export const loading: Loading = require("internal/modules/esm/load");
export const compiling: Compiling = require("internal/modules/esm/utils");

// The one module that gives the bindings also prints a warning, and makes two globals.
const { emitWarning } = process;
process.emitWarning = () => {};
const { internalBinding } = require("internal/test/binding");
process.emitWarning = emitWarning;
for (const name of ["internalBinding", "primordials"]) Reflect.deleteProperty(globalThis, name);

// Kept code has lost its tie to a loader. For its import() V8 then asks the global object, which gets Node's usual one.
const { host_defined_option_symbol: loaderKey } = internalBinding("util").privateSymbols;
Object(globalThis)[loaderKey] = internalBinding("symbols").vm_dynamic_import_default_internal;
const { ModuleWrap } = internalBinding("module_wrap");

/** Throws if the code was compiled under other flags, or by another V8. */
export function moduleFromCode(url: string, source: string, code: Uint8Array): Wrap {
  const wrap = new ModuleWrap(url, undefined, source, 0, 0, code);
  compiling.registerModule(wrap, { initializeImportMeta: (meta) => loader.importMetaInitialize(meta, { url }) });
  return wrap;
}

const conditions = String(compiling.getDefaultConditions());
export const importKey = (specifier: string, parent = ""): string => `${conditions} ${parent} ${specifier}`;

const BuiltinModule = require("internal/modules/helpers").loadBuiltinModule("fs").constructor;
const builtinModules = Object.freeze(Module.builtinModules.filter((name) => !name.startsWith("internal/")));
BuiltinModule.setRealmAllowRequireByUsers([...builtinModules, ...BuiltinModule.getSchemeOnlyModuleNames()]);
Object.assign(Module, { builtinModules });
