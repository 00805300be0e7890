import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Outline } from "../../plugin.ts";

export interface Syntax {
  outline: Outline;
  /** The text with a step in every function and loop. No line moves. */
  counted: string;
  imports: string[];
  /** It imports by a name that is worked out as it runs. */
  importsUnknown: boolean;
  awaitsAtTopLevel: boolean;
}

export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);

const LOOPS = new Set(["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"]);

/** Throws the parser's SyntaxError. */
export function readSyntax({ path, text }: SourceFile): Syntax {
  const file = parse(text, {
    sourceType: "unambiguous",
    // What is only an error to a type checker must not stop the work from running.
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    attachComment: false,
    createImportExpressions: true,
    plugins: isTypeScript(path) ? ["typescript", "decorators", "decoratorAutoAccessors"] : [],
  });
  const insertions: [offset: number, text: string][] = [];
  const tokens: Outline["tokens"] = { kinds: [], lines: [] };
  const imports: (string | undefined)[] = [];

  const visit = (node: Node): void => {
    const line = node.loc?.start.line ?? 1;
    const source = importedBy(node);
    if (source) imports.push(source.type === "StringLiteral" ? source.value : undefined);
    if (node.type === "ImportDeclaration") return;
    tokens.kinds.push(node.type);
    tokens.lines.push(line);
    const counted = stepIn(node, line);
    for (const child of Object.values(node).flat().filter(isNode)) {
      if (child === counted?.body) insertions.push([counted.at, counted.before]);
      visit(child);
      if (child === counted?.body) insertions.push([child.end ?? 0, counted.after]);
    }
  };
  visit(file.program);

  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([offset, inserted], i) => text.slice(insertions[i - 1]?.[0] ?? 0, offset) + inserted);
  return {
    outline: { file: path, comments: (file.comments ?? []).map((comment) => comment.value), types: [], tokens },
    counted: pieces.join("") + text.slice(insertions.at(-1)?.[0] ?? 0),
    imports: imports.filter((name) => name !== undefined),
    importsUnknown: imports.includes(undefined),
    awaitsAtTopLevel: file.program.extra?.topLevelAwait === true,
  };
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

function stepIn(node: Node, line: number): { body: Node; at: number; before: string; after: string } | undefined {
  if (!("body" in node) || !isNode(node.body)) return undefined;
  const { body } = node;
  const start = body.start ?? 0;
  if (LOOPS.has(node.type)) return { body, at: start, before: `{__gradehoundTurn(${line});`, after: "}" };
  if (!("params" in node)) return undefined;
  if (body.type !== "BlockStatement") return { body, at: start, before: "(__gradehoundCall(),", after: ")" };
  return { body, at: body.directives.at(-1)?.end ?? start + 1, before: ";__gradehoundCall();", after: "" };
}

function importedBy(node: Node): Node | null | undefined {
  if (node.type === "TSExternalModuleReference") return node.expression;
  if (node.type === "CallExpression" && node.callee.type === "Identifier" && node.callee.name === "require") {
    return node.arguments[0];
  }
  return "source" in node ? node.source : undefined;
}
