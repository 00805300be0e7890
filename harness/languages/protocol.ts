/**
 * The harness and a runner talk in lines over the runner's standard input and output.
 *
 * To the runner (fields in <angle brackets> are base64):
 *   hello MARKER FLUSH-EACH SHOW-PRINTS SEED answered with "ready"; the language's own prelude follows it
 *   case PART BUDGET LATER SCANS            forgets the last case. LATER replaces BUDGET once a request has exceeded it,
 *                                           and SCANS says whether searches by the library take steps
 *   beside PART BUDGET LATER SCANS          opens another case of that part, and keeps those since "case"
 *   resume NUMBER                           switches to one of the open cases. The first is 0
 *   apart                                   answered with "true" if those cases cannot have shared any state
 *   ?REQUEST                                for the driver; answered
 *   changes SWITCH:CHANGE...                turns on these switched changes, and turns off all others
 *   covered                                 answered with the switches that the code has passed since "changes"
 *   file <name> <bytes>                     writes a file into the working folder
 *   typed                                   from now on, a program gets its input a line at a time, as at a terminal
 *   run FILES <standard input> <argument>...  runs the program; answered with the end of its <standard error> and,
 *                                           with FILES, those that it wrote: <name>:<bytes>, with spaces between. A runner
 *                                           may add "at-once" if typing the input would have made no difference
 *
 * From the runner, each answer starts with the marker, a random word. All else is what the student printed.
 *   MARKER STEPS, a space, and the text
 *   MARKER STEPS!LAST KIND <detail> <file> LINE <text>     LAST is "last" if the runner now ends
 *
 * A program in a process of its own is sent nothing. Its launcher writes such answers to standard error: "ready",
 * then each fault as it happens, and the steps and files at the end.
 *
 * Where input is typed, a runner or a launcher also writes an empty answer to standard output as each line is read.
 */

import { isUtf8 } from "node:buffer";
import { createHash, randomBytes } from "node:crypto";
import { type Budget, firstSteps } from "../assignment/budget.ts";
import type { Invocation } from "../assignment/plugin/types.ts";

export interface RawFault {
  kind: string;
  detail: string;
  file: string;
  line: number;
}

export interface Answer {
  steps: number;
  text: string;
  fault?: RawFault;
  isLast?: boolean;
}

/** Which change a switch turns on. */
export interface SwitchPick {
  switchNumber: number;
  version: number;
}

export const newMarker = (): string => `\x1f${randomBytes(6).toString("base64url")}`;

export const line = (word: string, ...fields: (string | Uint8Array)[]): string =>
  `${[word, ...fields.map((field) => Buffer.from(field).toString("base64"))].join(" ")}\n`;

export const caseLine = (word: "case" | "beside", part: string, budget: Budget): string =>
  `${word} ${part} ${firstSteps(budget)} ${budget.steps} ${budget.chargesScans === true}\n`;

export const changesLine = (picks: readonly SwitchPick[]): string =>
  `changes${picks.map(({ switchNumber, version }) => ` ${switchNumber}:${version}`).join("")}\n`;

export const requestLines = (requests: readonly string[]): string => `?${requests.join("\n?")}\n`;

/** Someone who types the input ends its last line too. */
export const withEnter = (stdin = ""): string => (stdin === "" || stdin.endsWith("\n") ? stdin : `${stdin}\n`);

export function invocationLines({ args, files = {}, stdin = "", wantsFiles = false }: Invocation): string {
  return fileLines(Object.entries(files)) + line(`run ${wantsFiles}`, stdin, ...args);
}

export const fileLines = (files: Iterable<readonly [string, string | Uint8Array]>): string =>
  Array.from(files, (file) => line("file", ...file)).join("");

export function filesIn(text: string): Record<string, string> {
  const files = text
    .match(/\S+/g)
    ?.filter((field) => field.includes(":"))
    .map((file): [string, string] => {
      const [name, content = ""] = file.split(":");
      const bytes = Buffer.from(content, "base64");
      if (isUtf8(bytes) && !bytes.includes(0)) return [decode(name), bytes.toString().replaceAll("\r\n", "\n")];
      return [decode(name), `${bytes.length} bytes, SHA-256 ${createHash("sha256").update(bytes).digest("base64")}`];
    });
  return Object.fromEntries(files ?? []);
}

export const standardErrorIn = (text: string): string => decode(text.split(" ", 1)[0]);

export const wasReadAtOnce = (text: string): boolean => text.split(" ").includes("at-once");

const decode = (field = ""): string => Buffer.from(field, "base64").toString();

/** Parses the text after the marker. The student's code could have forged it, so this accepts any text. */
function parseAnswer(text: string): Answer {
  const space = text.indexOf(" ");
  const steps = Number.parseInt(text, 10) || 0;
  if (text[space - 1] !== "!" && !text.startsWith("!last", space - 5)) return { steps, text: text.slice(space + 1) };
  const [head = "", kind, detail, file, line, reply] = text.split(" ");
  const fault = kind ? { kind, detail: decode(detail), file: decode(file), line: Number(line) || 0 } : undefined;
  return { steps, text: decode(reply), fault, isLast: head.endsWith("last") };
}

interface Listener {
  printed(text: string): void;
  answered(answer: Answer): void;
}

/** Returns a function that takes a runner's output in arbitrary chunks, and returns how much is still buffered. */
export function splitOutput(marker: string, listener: Listener): (piece: string) => number {
  let buffered = "";
  return (piece) => {
    const text = buffered + piece;
    let done = 0;
    for (;;) {
      const start = text.indexOf(marker, done);
      const printedEnd = start < 0 ? text.length - markerStartAtEnd(text, marker) : start;
      if (printedEnd > done) listener.printed(text.slice(done, printedEnd));
      const end = start < 0 ? -1 : text.indexOf("\n", start);
      if (end < 0) {
        buffered = text.slice(Math.max(done, printedEnd));
        return buffered.length;
      }
      listener.answered(parseAnswer(text.slice(start + marker.length, end)));
      done = end + 1;
    }
  };
}

function markerStartAtEnd(text: string, marker: string): number {
  let length = Math.min(marker.length - 1, text.length);
  while (length > 0 && !text.endsWith(marker.slice(0, length))) length--;
  return length;
}
