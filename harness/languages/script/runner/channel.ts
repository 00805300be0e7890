/** The runner's end of the protocol that languages/protocol.ts describes. */
import { mkdirSync, readSync, writeFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import type { RawFault } from "../../protocol.ts";
import { answerLine } from "./answer.ts";

// Saved now, since they are replaced with stand-ins for the student's code.
const [read, write, exit] = [readSync, writeSync, process.exit.bind(process)];
const BUFFER_SIZE = 1 << 16;

const buffer = Buffer.alloc(BUFFER_SIZE);
const decoder = new StringDecoder();
let input = "";
let position = 0;
let output = "";

export const settings = { marker: "", flushesEach: false };

export function nextLine(): string {
  for (let end = input.indexOf("\n", position); ; end = input.indexOf("\n")) {
    if (end >= 0) {
      const line = input.slice(position, end);
      position = end + 1;
      return line;
    }
    flush();
    const count = read(0, buffer);
    if (count === 0) exit(0);
    input = input.slice(position) + decoder.write(buffer.subarray(0, count));
    position = 0;
  }
}

export function print(data: string | Uint8Array): void {
  if (typeof data === "string") {
    output += data;
    if (output.length > BUFFER_SIZE) flush();
  } else {
    flush();
    writeAll(data);
  }
}

export function flush(): void {
  if (output) writeAll(Buffer.from(output));
  output = "";
}

function writeAll(bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += write(1, bytes, done);
}

export const decode = (field = ""): Buffer => Buffer.from(field, "base64");

export function receiveFile([name, bytes]: readonly string[]): void {
  const path = decode(name).toString();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, decode(bytes));
}

export function reply(steps: number, text: string, fault?: RawFault, isLast = false): void {
  print(answerLine(settings.marker, steps, text, fault, isLast));
  if (settings.flushesEach || isLast) flush();
  if (isLast) exit(0);
}
