/** Simulates typed input: one line at a time, and only when the program is idle. */
import fs from "node:fs";
import { Readable } from "node:stream";

const NEWLINE = 10;
const PACE_MS = 50;

export interface Typist {
  /** Call before each run of the program. */
  begin(input: Buffer): void;
  /** Call when the program is idle. Returns whether it was waiting for a line, or for the end of its input. */
  typeLine(): boolean;
}

const newStream = (): Readable => Object.assign(new Readable({ read() {} }), { fd: 0 });

export function typeInput(onLine: () => void): Typist {
  let rest: Buffer = Buffer.alloc(0);
  let stdin = newStream();
  let isAtLineStart = true;
  let hasEnded = false;
  const takeLine = (most = Number.POSITIVE_INFINITY): Buffer => {
    const line = rest.subarray(0, Math.min(most, rest.indexOf(NEWLINE) + 1 || rest.length));
    rest = rest.subarray(line.length);
    if (isAtLineStart && line.length > 0) onLine();
    isAtLineStart = line.at(-1) === NEWLINE;
    return line;
  };

  Object.defineProperty(process, "stdin", { get: () => stdin });
  const typeLine = (): boolean => {
    if (hasEnded || !(stdin.readableFlowing || stdin.listenerCount("readable") > 0)) return false;
    hasEnded = rest.length === 0;
    const line = hasEnded ? null : takeLine();
    // In a turn of the event loop, so that Node comes back here afterwards.
    setImmediate(() => stdin.push(line));
    return true;
  };
  // A program with a timer that repeats is never idle, so it is given lines at a steady pace.
  const repeat = setInterval;
  let isPaced = false;
  const paced = (...args: unknown[]): unknown => {
    if (!isPaced) repeat(typeLine, PACE_MS).unref();
    isPaced = true;
    return Reflect.apply(repeat, globalThis, args);
  };
  Reflect.set(globalThis, "setInterval", paced);

  const { readSync, readFileSync } = fs;
  const { ino } = fs.fstatSync(0);
  const typedRead = (fd: number, buffer: NodeJS.ArrayBufferView, ...more: unknown[]): number => {
    if (fd !== 0 && fs.fstatSync(fd).ino !== ino) return Reflect.apply(readSync, fs, [fd, buffer, ...more]);
    const given = (
      typeof more[0] === "object" ? (more[0] ?? {}) : { offset: more[0], length: more[1] }
    ) as fs.ReadSyncOptions;
    const { offset = 0, length = buffer.byteLength - offset } = given;
    return takeLine(length).copy(new Uint8Array(buffer.buffer, buffer.byteOffset + offset));
  };
  const typedFile = (file: unknown, options?: BufferEncoding | fs.ObjectEncodingOptions): unknown => {
    if (file !== 0) return Reflect.apply(readFileSync, fs, [file, options]);
    const [all, encoding] = [rest, typeof options === "string" ? options : options?.encoding];
    while (rest.length > 0) takeLine();
    return encoding ? all.toString(encoding) : all;
  };
  Object.assign(fs, { readSync: typedRead, readFileSync: typedFile });

  const begin = (input: Buffer): void => {
    [rest, stdin, isAtLineStart, hasEnded] = [input, newStream(), true, false];
  };
  return { begin, typeLine };
}
