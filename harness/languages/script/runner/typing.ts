/** Simulates typed input: one line at a time, and only when the program is idle. */
import fs from "node:fs";
import { Readable } from "node:stream";

const NEWLINE = 10;
const PACE_MS = 50;

export function typeInput(onLine: () => void): void {
  let rest: Buffer = fs.readFileSync(0);
  let isAtLineStart = true;
  const takeLine = (most = Number.POSITIVE_INFINITY): Buffer => {
    const line = rest.subarray(0, Math.min(most, rest.indexOf(NEWLINE) + 1 || rest.length));
    rest = rest.subarray(line.length);
    if (isAtLineStart && line.length > 0) onLine();
    isAtLineStart = line.at(-1) === NEWLINE;
    return line;
  };

  const stdin = Object.assign(new Readable({ read() {} }), { fd: 0 });
  Object.defineProperty(process, "stdin", { get: () => stdin });
  let hasEnded = false;
  const typeLine = (): void => {
    if (hasEnded || !(stdin.readableFlowing || stdin.listenerCount("readable") > 0)) return;
    hasEnded = rest.length === 0;
    const line = hasEnded ? null : takeLine();
    // In a turn of the event loop, so that Node comes back here afterwards.
    setImmediate(() => stdin.push(line));
  };
  process.on("beforeExit", typeLine);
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
}
