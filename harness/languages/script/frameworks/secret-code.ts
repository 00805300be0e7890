/** Changes to the solution's code for a student's tests, which must not read it. */

/** V8 quotes up to this much of a function's text in some errors, such as that of `structuredClone`. */
const QUOTED_LENGTH = 128;

/** Every function then starts with more padding than an error would quote. */
export const padded = (code: string): string =>
  code.replaceAll("__gradehoundCall()", `__gradehoundCall("${" ".repeat(QUOTED_LENGTH)}")`);

/** The runner knows the solution's files by a counter. This gives one to a file with no function too. */
export const marked = (code: string): string => `${code}\n;typeof __gradehoundCall;`;
