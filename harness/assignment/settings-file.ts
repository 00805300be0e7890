import type { ErrorObject } from "ajv";
import { isNode, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { InputError, messageOf } from "../errors.ts";
import { readText } from "./case-file.ts";
import { validatorOf } from "./schemas.ts";

type Key = string | number;

export interface SettingsFile<T> {
  value: T;
  /** Whether the file itself has this setting, and not only by default. */
  has(key: string): boolean;
  /** Throws an InputError with the file, the line of the value at `keys`, and the cause. */
  reject(keys: readonly Key[], cause: string): never;
}

const MOST_MEGABYTES = 1;

/**
 * Reads a JSON or YAML file that an instructor edits, and checks it against schemas/<schema>.schema.json. A file with
 * only comments gives `empty`.
 */
export function readSettings<T>(path: string, schema: string, empty?: T): SettingsFile<T> {
  const lineCounter = new LineCounter();
  // JSON is YAML too, and this parser knows the line of every value.
  const options = { lineCounter, prettyErrors: false, logLevel: "error" } as const;
  const text = readText(path, MOST_MEGABYTES);
  const document = parseDocument(text, options);
  const rejectAt = (offset: number, cause: string): never => {
    throw new InputError(`${path}:${Math.max(1, lineCounter.linePos(offset).line)}: ${cause}`);
  };
  const reject = (keys: readonly Key[], cause: string): never => {
    const node = document.getIn(keys, true);
    return rejectAt((isNode(node) && node.range?.[0]) || 0, `${keys.length ? keys.join("/") : "the file"}: ${cause}.`);
  };
  const [syntaxError] = document.errors;
  if (syntaxError) rejectAt(syntaxError.pos[0], describeSyntax(syntaxError, path, text));
  // Text that starts with a star is read as an alias.
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) rejectAt(alias.range?.[0] ?? 0, `put quotes around "*${alias.source}".`);
    },
  });

  let value: unknown;
  try {
    value = document.toJS() ?? empty;
  } catch (error) {
    rejectAt(0, `${messageOf(error)}.`);
  }
  const validate = validatorOf<T>(schema);
  return validate(value)
    ? { value, reject, has: (key) => document.has(key) }
    : reject(...describe(validate.errors?.[0]));
}

function describeSyntax({ code, message, pos }: YAMLError, path: string, text: string): string {
  if (code === "DUPLICATE_KEY") return "this setting is given twice.";
  if (code === "RESOURCE_EXHAUSTION") return "this is nested too deeply.";
  const line = text.slice(text.lastIndexOf("\n", pos[0]) + 1);
  if (/^[^\n]*\u00a0/.test(line)) return "this line has a no-break space. Type a plain space in its place.";
  if (!path.endsWith(".json")) return /^ *\t/.test(line) ? "YAML is indented with spaces, not tabs." : `${message}.`;
  return "this is not JSON. Look here and just above for a comment, or for a missing comma, quote or bracket.";
}

const PATTERNS: Record<string, string> = {
  entry: "must be a file's name without its folder and extension, such as Main",
  archive: "must be a plain file name that ends in .zip or .jar",
  document: "must be a plain file name",
  libraries: "must be the path of a .jar file, a package.json, a package-lock.json or a requirements.txt",
  check: "must be comment, name, date, document:<name> or student-tests",
};

function describe(error: ErrorObject | undefined): [Key[], string] {
  const keys = error?.instancePath.split("/").slice(1) ?? [];
  if (error?.keyword === "additionalProperties") return [[...keys, error.params.additionalProperty], "no such setting"];
  if (error?.keyword === "enum") return [keys, `must be one of ${error.params.allowedValues.join(", ")}`];
  if (error?.keyword === "minLength") return [keys, "must not be empty"];
  if (error?.keyword === "const") return [keys, `must be ${error.params.allowedValue}`];
  if (error?.keyword === "required") return [keys, `"${error.params.missingProperty}" is missing`];
  if (error?.keyword === "type" && error.params.type === "string") return [keys, "must be text, in quotes"];
  if (error?.keyword === "pattern") {
    return [
      keys,
      PATTERNS[keys.findLast((key) => !/^\d+$/.test(key)) ?? ""] ?? "must be made of small letters, digits and dashes",
    ];
  }
  return [keys, error?.message ?? "is not valid"];
}
