import { InputError } from "../errors.ts";

/** `new` or `golden` is the first to meet this, so it never reaches a student. */
export const testsDoNotCompile = (error: { file?: string; line?: number; message: string } | undefined): InputError =>
  new InputError(`The tests do not compile: ${error?.file}:${error?.line}: ${error?.message}`);
