import { createRequire } from "node:module";
import type { ValidateFunction } from "ajv";
import { installed } from "../installation.ts";

/** For schemas/<name>.schema.json. The build compiles each, since that takes far longer than checking a file does. */
export function validatorOf<T>(name: string): ValidateFunction<T> {
  const path = installed("dist", "schemas", `${name}.cjs`);
  return createRequire(path)(path);
}
