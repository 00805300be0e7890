import { InputError } from "../errors.ts";
import type { CompileError } from "./toolchain.ts";

/** `new` or `golden` is the first to meet this in an instructor's tests, so its message never reaches a student. */
export class BrokenTests extends InputError {
  constructor(readonly error: CompileError) {
    super(`The tests do not compile: ${error.file}:${error.line}: ${error.message}`);
  }
}
