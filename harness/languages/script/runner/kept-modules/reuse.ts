import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { compiling, importKey, loader, loading, moduleFromCode } from "./internals.ts";
import type { Kept } from "./kept.ts";

/** Whatever was not kept, or has been changed by a hook, is left to Node. */
export function reuse(file: string): void {
  const { resolved, modules }: Kept = deserialize(readFileSync(file));
  const { defaultResolve } = loader;
  const { defaultLoad } = loading;
  const { compileSourceTextModule } = compiling;

  loader.defaultResolve = (specifier, parent, attributes) =>
    resolved.get(importKey(specifier, parent)) ?? defaultResolve.call(loader, specifier, parent, attributes);
  loading.defaultLoad = (url, context) => defaultLoad(url, { source: modules.get(url)?.source, ...context });
  compiling.compileSourceTextModule = (url, source, ...rest) => {
    const kept = modules.get(url);
    try {
      if (kept?.source === source) return moduleFromCode(url, source, kept.code);
    } catch {
      // It is compiled afresh.
    }
    return compileSourceTextModule(url, source, ...rest);
  };
}
