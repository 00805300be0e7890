/** Stand-ins for what the student's code shares with the runner: the standard streams, exit and the globals. */
import fs from "node:fs";
import type { Readable, Writable } from "node:stream";
import { flush, print } from "./channel.ts";
import { placeOf } from "./faults.ts";
import { deleteOwnGlobals, noteGivenGlobals } from "./globals.ts";
import { exitInPlaceOfKill } from "./self-kill.ts";
import { ending, stop } from "./steps.ts";

const INPUT_FILE = ".stdin";
const { closeSync } = fs;
const KEPT_ERRORS = 4000;
const NEWLINE = 10;
const { log, info, debug, error, warn, table, dir } = console;
const PRINTING = { log, info, debug, error, warn, table, dir };
/** Unwanted prints are not even formatted, so that debugging lines cost a student no time. */
const SILENT = Object.fromEntries(Object.keys(PRINTING).map((name) => [name, () => {}]));

/** Loaded when it is needed, since that takes a tenth of the runner's start. */
const streams = (): typeof import("node:stream") => require("node:stream");

let showsPrints = false;
let errors = "";
let onOutput: ((chunk: string | Uint8Array) => void) | undefined;
let input: { bytes: Buffer; descriptor?: number; stream?: Readable } = { bytes: Buffer.alloc(0) };
let hasPrinted = false;
/** How the input has been read: "at-once" is by one `readFileSync`, before anything was printed. */
let reading: "none" | "at-once" | "otherwise" = "none";

function outputStream(fd: number): Writable {
  const stream = new (streams().Writable)({
    decodeStrings: false,
    write(chunk: string | Uint8Array, _encoding, done) {
      onOutput?.(chunk);
      hasPrinted ||= fd === 1;
      if (fd === 1 && showsPrints && !ending()) print(chunk);
      if (fd === 2 && showsPrints && !ending()) errors = (errors + String(chunk)).slice(-KEPT_ERRORS);
      done();
    },
  });
  // It serves every case, so ending it ends nothing.
  const end = (chunk?: unknown): Writable => {
    if (typeof chunk === "string" || chunk instanceof Uint8Array) stream.write(chunk);
    return stream;
  };
  return Object.assign(stream, { fd, end }).setMaxListeners(0);
}

/** The real standard input carries the harness's requests. */
function redirect(file: unknown, name: string): unknown {
  if (file === 1) flush();
  hasPrinted ||= file === 1;
  if (file !== 0 && file !== "/dev/stdin") return file;
  reading = name === "readFileSync" && !hasPrinted && reading === "none" ? "at-once" : "otherwise";
  if (input.descriptor === undefined) {
    fs.writeFileSync(INPUT_FILE, input.bytes);
    input.descriptor = fs.openSync(INPUT_FILE, "r");
  }
  return file === 0 ? input.descriptor : INPUT_FILE;
}

export function installStandIns(captureOutput?: typeof onOutput): void {
  onOutput = captureOutput;
  noteGivenGlobals();
  const outputs: Writable[] = [];
  const output = (fd: number) => (): Writable => {
    outputs[fd] ??= outputStream(fd);
    return outputs[fd];
  };
  const stdin = (): Readable => {
    input.stream ??= Object.assign(streams().Readable.from([input.bytes], { objectMode: false }), { fd: 0 });
    return input.stream;
  };
  Object.defineProperties(process, {
    stdout: { get: output(1) },
    stderr: { get: output(2) },
    stdin: { get: stdin },
  });
  process.exit = (status = process.exitCode ?? 0): never => {
    throw stop({ kind: "exit", detail: String(status), ...placeOf(new Error()) });
  };
  exitInPlaceOfKill();
  const names = [
    "readFileSync",
    "readSync",
    "readFile",
    "read",
    "createReadStream",
    "writeSync",
    "writeFileSync",
  ] as const;
  for (const name of names) {
    const real = fs[name] as (...args: unknown[]) => unknown;
    const standIn = (file: unknown, ...rest: unknown[]): unknown => real(redirect(file, name), ...rest);
    Object.assign(fs, { [name]: Object.defineProperties(standIn, Object.getOwnPropertyDescriptors(real)) });
  }
}

export const printedErrors = (): string => errors;

/** Typing would also end an unfinished last line, which the program could notice. */
export const wasReadAtOnce = (): boolean => reading === "at-once" && !input.stream && input.bytes.at(-1) === NEWLINE;

/** Call before deleting the input file, which Windows does not allow while it is open. */
export function closeInput(): void {
  if (input.descriptor !== undefined) closeSync(input.descriptor);
  input.descriptor = undefined;
}

export function resetSurroundings(prints: boolean, bytes: Buffer = Buffer.alloc(0), formats = prints): void {
  showsPrints = prints;
  errors = "";
  hasPrinted = false;
  reading = "none";
  closeInput();
  input = { bytes };
  deleteOwnGlobals();
  Object.assign(console, formats ? PRINTING : SILENT);
}
