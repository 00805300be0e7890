/** An editor adds an import when a word is completed by mistake. It works wherever that package happens to be. */
import { isBuiltin } from "node:module";
import type { Node, Program } from "@babel/types";
import { packageOf } from "./frameworks/needs.ts";
import { importedBy, specifierIn } from "./specifiers.ts";

const WORD = /[\p{L}\p{N}_$]+/gu;

/** The statements that import a package other than these, under names that nothing else in the file has. */
export function strayImportsIn({ body }: Program, text: string, packages: readonly string[]): Node[] {
  return body.filter((statement) => {
    const { specifier = "", bound } = importIn(statement);
    const name = packageOf(specifier);
    if (!name || isBuiltin(specifier) || packages.includes(name)) return false;
    const names = bound.flatMap(({ start, end }) => text.slice(start ?? 0, end ?? 0).match(WORD) ?? []);
    const others = new Set(`${text.slice(0, statement.start ?? 0)} ${text.slice(statement.end ?? 0)}`.match(WORD));
    // One that is imported under its own name, as `colors` is, may be there for its effects.
    return names.length > 0 && !names.some((one) => one === name || others.has(one));
  });
}

function importIn(statement: Node): { specifier?: string; bound: Node[] } {
  if (statement.type === "ImportDeclaration")
    return { specifier: statement.source.value, bound: statement.specifiers.map(({ local }) => local) };
  const [first, second] = statement.type === "VariableDeclaration" ? statement.declarations : [];
  const source = first?.init && !second ? importedBy(first.init) : undefined;
  return first && source ? { specifier: specifierIn(source), bound: [first.id] } : { bound: [] };
}
