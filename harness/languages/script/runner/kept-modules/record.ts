import { renameSync, writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import { compiling, importKey, loader } from "./internals.ts";
import { KEEP_NOW, type Kept } from "./kept.ts";

/** Keeps only what depends on nothing but the files below `packages`, which never change. */
export function record(file: string, packages: string): void {
  const kept: Kept = { resolved: new Map(), modules: new Map() };
  const sources = new Map<string, string>();
  const { defaultResolve } = loader;
  const { compileSourceTextModule } = compiling;

  loader.defaultResolve = (specifier, parent, attributes) => {
    const found = defaultResolve.call(loader, specifier, parent, attributes);
    if (parent?.startsWith(packages) && [packages, "node:"].some((start) => found.url.startsWith(start)))
      kept.resolved.set(importKey(specifier, parent), found);
    return found;
  };
  compiling.compileSourceTextModule = (url, source, ...rest) => {
    if (url.startsWith(packages)) sources.set(url, source);
    return compileSourceTextModule(url, source, ...rest);
  };

  const keep = (): void => {
    // A module that has run gives no code. Compiling it again finds V8's own copy, with every function that was called.
    for (const [url, source] of sources)
      kept.modules.set(url, { source, code: compileSourceTextModule(url, source, loader).createCachedData() });
    writeFileSync(`${file}.part`, serialize(kept));
    renameSync(`${file}.part`, file);
  };
  process.on("exit", keep).on(KEEP_NOW, keep);
}
