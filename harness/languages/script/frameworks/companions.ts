/** Finds the helpers, data and snapshots that a project's tests use. */
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { SourceFile } from "../../../assignment/assignment.ts";
import type { Companion, ProjectFile } from "../../survey.ts";
import { isAt, pathsOf } from "../trees/path.ts";
import { FRAMEWORK, specifiersIn } from "./entries.ts";

const GLOBALS = ["expect", "jest", "vi"];
const HELPER_NAME = /(^|\/)_*(tests?|specs?|testing)[-_.]?(util|helper|support)s?_*[/.]/i;
const QUOTED_DATA = /(?<=["'`])[\w./ -]{1,200}\.(?![cm]?[jt]s\b)\w+(?=["'`])/g;
const ENDINGS = [".js", ".ts", ".mjs", ".mts", ".cjs", ".cts", ".json"];

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Importing Node's `assert` does not make a file a test helper, since a solution may check its own arguments. */
export const helpsTests = (file: SourceFile): boolean =>
  HELPER_NAME.test(file.path) || specifiersIn(file).some((one) => FRAMEWORK.test(one)) || usesGlobals(file);

/** Whether the file uses a framework's global without declaring it. A parser may have its own `expect`. */
function usesGlobals(file: SourceFile): boolean {
  const paths = pathsOf(file);
  return GLOBALS.some((name) => {
    const mentions = paths.filter(
      (path) => path.node.type === "Identifier" && path.node.name === name && !isAt(path, "property", "key"),
    );
    return mentions.length > 0 && mentions.every((path) => isAt(path, "callee", "object"));
  });
}

export function companionsOf(file: ProjectFile): Companion[] {
  const [folder, name] = [dirname(file.real), basename(file.real)];
  const imported = specifiersIn(file)
    .filter((specifier) => specifier.startsWith("."))
    .flatMap((specifier) => fileImportedAs(resolve(folder, specifier)) ?? []);
  const snapshots = [join(folder, "__snapshots__", `${name}.snap`), `${file.real}.snapshot`];
  const named = (file.text.match(QUOTED_DATA) ?? []).map((path) => join(folder, path));
  return [
    ...imported.map((place) => ({ place, isImported: true })),
    ...[...snapshots, ...named].filter(isFile).map((place) => ({ place, isImported: false })),
  ];
}

const fileImportedAs = (place: string): string | undefined =>
  [
    place,
    place.replace(/js$/, "ts"),
    ...[place, join(place, "index")].flatMap((stem) => ENDINGS.map((ending) => stem + ending)),
  ].find(isFile);
