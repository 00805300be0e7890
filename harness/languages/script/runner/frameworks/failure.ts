/** Why a test failed: the grader stopped the code, or something was thrown. */
import { stripVTControlCharacters } from "node:util";
import { stringify } from "@vitest/utils/display";
import type { RawFault } from "../../../protocol.ts";
import { methodsOf } from "../exports.ts";
import { faultOf, framesOf } from "../faults.ts";

export type Trouble = { stop: RawFault } | { thrown: unknown };

/** What the frameworks add to an error. */
interface Failure extends Error {
  expected?: unknown;
  actual?: unknown;
  showDiff?: boolean;
  generatedMessage?: boolean;
  matcherResult?: Partial<Failure>;
}

const MOST_FRAMES = 8;
const LONGEST = 20_000;
const NOT_CALLABLE = /^(?:\(0 ?, )?(.*?)([\w$]+)\)? is not a (?:function|constructor)/;

/** `fields` follow the test's name in the event. `imported` has the exports of the files that the tests import. */
export function describeTrouble(
  trouble: Trouble,
  imported: ReadonlyMap<string, unknown>,
  printed: string,
): { fields: string[]; fault?: RawFault } {
  const thrown = "thrown" in trouble ? trouble.thrown : undefined;
  const error = asError(thrown);
  const frames = (error ? [...framesOf(error)] : [])
    .slice(0, MOST_FRAMES)
    .map(({ line, method, file }) => `${line} ${method} ${file}`);
  const [inTests] = error ? framesOf(error, true) : [];
  const fields = (message = "", compared = ["", ""]): string[] => [
    ...[stripVTControlCharacters(message), ...compared].map((text) => text.slice(0, LONGEST)),
    frames.join("\n"),
    inTests ? `${inTests.line} ${inTests.file}` : "",
    printed,
  ];
  if ("stop" in trouble) return { fields: fields(), fault: trouble.stop };
  if (error && isAssertion(error)) return { fields: fields(error.message, comparedIn(error.matcherResult ?? error)) };
  const fault = faultOf(error ?? thrown);
  if (!error || fault.line > 0 || fault.kind === "overflow") return { fields: fields(), fault };
  const needs = error.name === "TypeError" && imported.size > 0 && neededIn(error.message, imported);
  if (needs) return { fields: fields(), fault: { ...fault, kind: "missing", detail: needs } };
  return { fields: fields(fault.detail) };
}

/** jest and jsdom have classes of their own, and vitest hands over a copy. */
function asError(thrown: unknown): Failure | undefined {
  if (thrown instanceof Error) return thrown;
  const { name, message, stack, ...rest } = Object(thrown);
  return typeof stack === "string" ? Object.assign(new Error(message), rest, { name, stack }) : undefined;
}

const isAssertion = (error: Failure): boolean =>
  String(error.name).endsWith("AssertionError") || "expected" in error || "matcherResult" in error;

function comparedIn({ expected, actual, showDiff, generatedMessage }: Partial<Failure>): string[] {
  // node:assert's own message shows the difference.
  if (showDiff === false || generatedMessage || (expected === undefined && actual === undefined)) return ["", ""];
  if (typeof expected === "string" && typeof actual === "string") return [expected, actual];
  const isShort = [expected, actual].every((value) => stringify(value, 10, { min: true }).length < 60);
  return [expected, actual].map((value) => stringify(value, 10, { min: isShort, printBasicPrototype: false }));
}

function neededIn(message: string, imported: ReadonlyMap<string, unknown>): string | undefined {
  const [, owner, name] = NOT_CALLABLE.exec(message) ?? [];
  if (owner === undefined) return undefined;
  const files = [...imported].map(([file, exports]) => ({
    file,
    exports,
    entries: Object.entries(Object(exports)).filter(([, value]) => value !== undefined),
  }));
  if (/^(import_\w+\.)?$/.test(owner)) {
    const found = files.map(
      ({ file, entries }) => `${file} exports ${entries.map(([key]) => key).join(", ") || "no name"}`,
    );
    const isNamed = files.some(({ entries }) =>
      entries.some(([key, value]) => key === name && typeof value === "function"),
    );
    if (owner === "" && isNamed)
      return `The test needs ${name} as the whole export: module.exports = ${name}. Found: ${name} inside an object.`;
    const wanted = name === "default" ? "a default export" : `the export ${name}`;
    return `The test needs ${wanted}, as a function or a class. Found: ${found.join("; ")}. If you have written it, check how it is exported.`;
  }
  const found = files
    .flatMap(({ exports, entries }) => [exports, ...entries.map(([, value]) => value)])
    .flatMap((value) => {
      const methods = typeof value === "function" ? methodsOf(value.prototype ?? null) : [];
      return methods.length > 0 ? `${Object(value).name} has ${methods.join(", ")}` : [];
    });
  const receiver = owner.replace(/^import_\w+\./, "").replace(/\.$/, "");
  return `The test needs the method ${name}() on ${receiver}. Found: ${found.join("; ") || "no such method"}.`;
}
