import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

/** Gets the call's first argument, and the function that was called. It throws to stop the call. */
type Check = (target: unknown, opener: () => unknown) => void;

/** What reads or changes a file by its path, or gives it another. */
const OPENERS = `open openAsBlob readFile createReadStream loadEnvFile copyFile cp rename link symlink
  writeFile appendFile truncate`.split(/\s+/);

let check: Check | undefined;

/** Replaces any earlier check. */
export function beforeOpening(next: Check): void {
  const isFirst = !check;
  check = next;
  if (!isFirst) return;
  for (const owner of [fs, fs.promises, process]) {
    const keys = OPENERS.flatMap((name) => [name, `${name}Sync`]);
    for (const key of keys.filter((one) => typeof Reflect.get(owner, one) === "function")) {
      const real = Reflect.get(owner, key);
      const guarded = (...args: unknown[]): unknown => {
        check?.(args[0], guarded);
        return real(...args);
      };
      Reflect.set(owner, key, Object.defineProperties(guarded, Object.getOwnPropertyDescriptors(real)));
    }
  }
  syncBuiltinESMExports();
}
