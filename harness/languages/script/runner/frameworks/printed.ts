/** Keeps the start of what is printed during a test, for its feedback. */
import { format } from "node:util";

const LONGEST = 4000;
const METHODS = ["log", "info", "debug", "warn", "error"] as const;

let printed = "";

export function captureOutput(chunk: string | Uint8Array): void {
  if (printed.length < LONGEST) printed += typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
}

/** Output past the limit is not even formatted, so that debug printing costs a student no time. */
export function captureConsole(target: Console): void {
  const capture = (...args: unknown[]): void => {
    if (printed.length < LONGEST) printed += `${format(...args)}\n`;
  };
  for (const name of METHODS) target[name] = capture;
}

export function takePrinted(): string {
  const text = printed.slice(0, LONGEST);
  printed = "";
  return text;
}
