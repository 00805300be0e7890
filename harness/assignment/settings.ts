import { Ajv, type ErrorObject } from "ajv";
import { isNode, LineCounter, parseDocument } from "yaml";
import { InputError } from "../errors.ts";
import { installed } from "../installation.ts";
import { readText } from "./case-file.ts";

type Key = string | number;

export interface Settings<T> {
  value: T;
  /** Stops with the file, the line of the value at `keys`, and the cause. */
  reject(keys: readonly Key[], cause: string): never;
}

/** Reads a JSON or YAML file that an instructor edits, and checks it against schemas/<schema>.schema.json. */
export function readSettings<T>(path: string, schema: string): Settings<T> {
  const lineCounter = new LineCounter();
  // JSON is YAML too, and this parser knows the line of every value.
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false });
  const rejectAt = (offset: number, cause: string): never => {
    throw new InputError(`${path}:${Math.max(1, lineCounter.linePos(offset).line)}: ${cause}`);
  };
  const reject = (keys: readonly Key[], cause: string): never => {
    const node = document.getIn(keys, true);
    return rejectAt((isNode(node) && node.range?.[0]) || 0, `${keys.length ? keys.join("/") : "the file"}: ${cause}.`);
  };
  const [syntaxError] = document.errors;
  if (syntaxError) rejectAt(syntaxError.pos[0], `${syntaxError.message}.`);

  const value: unknown = document.toJS();
  const ajv = new Ajv({ useDefaults: true, validateSchema: false, meta: false, code: { optimize: false } });
  const validate = ajv.compile<T>(JSON.parse(readText(installed("schemas", `${schema}.schema.json`))));
  return validate(value) ? { value, reject } : reject(...describe(validate.errors?.[0]));
}

function describe(error: ErrorObject | undefined): [Key[], string] {
  const keys = error?.instancePath.split("/").slice(1) ?? [];
  if (error?.keyword === "additionalProperties") return [[...keys, error.params.additionalProperty], "no such setting"];
  if (error?.keyword === "enum") return [keys, `must be one of ${error.params.allowedValues.join(", ")}`];
  return [keys, error?.message ?? "is not valid"];
}
