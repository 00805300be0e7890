/** Loads a framework's bundled packages. Compiling them takes a tenth of a run, so V8's compiled code is kept beside them. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const loaded = new Map<string, { script: Script; exports: unknown }>();
const cacheOf = (name: string): string => join(__dirname, `${name}.code`);

export function loadBundle<Exports>(name: "jest.cjs" | "vitest.cjs"): Exports {
  if (!loaded.has(name)) {
    const filename = join(__dirname, name);
    const cachedData = existsSync(cacheOf(name)) ? readFileSync(cacheOf(name)) : undefined;
    const script = new Script(`(function (module, require, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
      filename,
      cachedData,
    });
    const module = { exports: {} };
    script.runInThisContext()(module, require, __dirname);
    loaded.set(name, { script, exports: module.exports });
  }
  return loaded.get(name)?.exports as Exports;
}

export function keepCompiledCode(): void {
  for (const [name, { script }] of loaded) writeFileSync(cacheOf(name), script.createCachedData());
}
