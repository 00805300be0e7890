import { type ParserOptions, type ParserPlugin, parse } from "@babel/parser";
import type { Node } from "@babel/types";
import type { SourceFile } from "../../assignment/assignment.ts";
import type { Outline } from "../../assignment/plugin/types.ts";
import { digestOf } from "../../text/digest.ts";
import { type CompileError, ENDS_EARLY } from "../toolchain.ts";
import { forbiddenUseIn, type Use } from "./forbidden-syntax.ts";
import { importedBy, specifierIn } from "./specifiers.ts";
import { strayImportsIn } from "./stray-imports.ts";

export interface Import {
  specifier: string;
  /** The import is inside a function or a condition, so it may never run. */
  isOptional: boolean;
}

interface Syntax {
  /** The text with step counters added, split at each import's specifier. Line numbers are unchanged. */
  pieces: string[];
  imports: Import[];
  hasModuleSyntax: boolean;
  awaitsAtTopLevel: boolean;
  usesImportMeta: boolean;
  usesDecorators: boolean;
  forbiddenUses: Use[];
  /** If they were asked for, the texts of its functions, by the keys that their step counters are given. */
  functions: Record<string, string>;
}

export type Reading = { outline: Outline } & ({ syntax: Syntax } | { errors: CompileError[] });

export interface ReadRequest extends SourceFile {
  isTypeScript: boolean;
  hasLegacyDecorators: boolean;
  countsSteps: boolean;
  /** Those that the work may import. If given, an import of any other is left out where nothing uses it. */
  packages?: readonly string[];
  keepsFunctions?: boolean;
}

const MOST_ERRORS = 500;
const KEY_LENGTH = 16;
const LOOPS = new Set(["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"]);
const BRANCHES = new Set(["IfStatement", "TryStatement", "SwitchCase", "ConditionalExpression", "LogicalExpression"]);

export function readScript(request: ReadRequest): Reading {
  try {
    return readSyntax(request);
  } catch (error) {
    return { outline: unreadOutline(request), errors: [errorIn(request, error)] };
  }
}

export function parserOptions({ isTypeScript, hasLegacyDecorators }: ReadRequest): ParserOptions {
  const plugins: ParserPlugin[] = [hasLegacyDecorators ? "decorators-legacy" : "decorators", "decoratorAutoAccessors"];
  return {
    // What is only an error to a type checker must not stop the work from running.
    errorRecovery: true,
    allowReturnOutsideFunction: true,
    attachComment: false,
    createImportExpressions: true,
    sourceType: "unambiguous",
    plugins: [...(isTypeScript ? ["typescript" as const] : []), ...plugins, "explicitResourceManagement"],
  };
}

function readSyntax(request: ReadRequest): Reading {
  const { path, text, countsSteps } = request;
  const options = parserOptions(request);
  const file = parse(text, options);
  // Compiling takes time quadratic in the number of errors. Parse again, as scripts allow more than modules.
  if ((file.errors?.length ?? 0) > MOST_ERRORS) {
    const errors = parse(text, { ...options, sourceType: file.program.sourceType }).errors ?? [];
    const clashes = errors.filter(({ reasonCode }) => reasonCode === "VarRedeclaration");
    if (clashes.length > MOST_ERRORS) throw clashes[0];
  }
  const edits: { start: number; end: number; put: string | Import }[] = [];
  const insert = (at: number, put: string): void => {
    if (countsSteps) edits.push({ start: at, end: at, put });
  };
  const replace = ({ start, end }: Node, put: string | Import): void => {
    edits.push({ start: start ?? 0, end: end ?? 0, put });
  };
  const tokens: Outline["tokens"] = { kinds: [], lines: [] };
  let usesImportMeta = false;
  const forbiddenUses = new Map<string, Use>();

  const functions: Syntax["functions"] = {};
  const keyFor = (node: Node): string => {
    if (!request.keepsFunctions) return "";
    const written = text.slice(node.start ?? 0, node.end ?? 0);
    const key = digestOf(written).slice(0, KEY_LENGTH);
    functions[key] = written;
    return `"${key}"`;
  };
  const strays = request.packages ? strayImportsIn(file.program, text, request.packages) : [];

  const visit = (node: Node, isOptional: boolean): void => {
    const line = node.loc?.start.line ?? 1;
    if (strays.includes(node)) {
      replace(node, ";");
      return;
    }
    const source = importedBy(node);
    const specifier = source && specifierIn(source);
    if (source && specifier) replace(source, { specifier, isOptional });
    if (node.type === "ImportDeclaration") return;
    usesImportMeta ||= node.type === "MetaProperty" && node.meta.name === "import";
    const use = forbiddenUseIn(node, line);
    if (use && !forbiddenUses.has(use.what)) forbiddenUses.set(use.what, use);
    tokens.kinds.push(node.type);
    tokens.lines.push(line);
    const counted = stepIn(node, line, keyFor);
    for (const child of childrenOf(node)) {
      if (child === counted?.body) insert(counted.at, counted.before);
      visit(child, isOptional || counted !== undefined || BRANCHES.has(node.type));
      if (child === counted?.body) insert(child.end ?? 0, counted.after);
    }
  };
  visit(file.program, false);

  const [pieces, imports]: [string[], Import[]] = [[], []];
  let [piece, done] = ["", 0];
  for (const { start, end, put } of edits.sort((a, b) => a.start - b.start)) {
    // An import within another's specifier goes with it.
    if (start < done) continue;
    piece += text.slice(done, start);
    done = end;
    if (typeof put === "string") piece += put;
    else {
      pieces.push(piece);
      imports.push(put);
      piece = "";
    }
    piece += text.slice(start, end).replace(/[^\n]/g, "");
  }
  return {
    outline: { file: path, comments: (file.comments ?? []).map((comment) => comment.value), types: [], tokens },
    syntax: {
      pieces: [...pieces, piece + text.slice(done)],
      imports,
      hasModuleSyntax: file.program.sourceType === "module",
      awaitsAtTopLevel: file.program.extra?.topLevelAwait === true,
      usesImportMeta,
      usesDecorators: tokens.kinds.includes("Decorator"),
      forbiddenUses: [...forbiddenUses.values()],
      functions,
    },
  };
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === "string";

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const one of value) if (isNode(one)) children.push(one);
  }
  return children;
}

function stepIn(
  node: Node,
  line: number,
  keyFor: (node: Node) => string,
): { body: Node; at: number; before: string; after: string } | undefined {
  if (!("body" in node) || !isNode(node.body)) return undefined;
  const { body } = node;
  const start = body.start ?? 0;
  if (LOOPS.has(node.type)) return { body, at: start, before: `{__gradehoundTurn(${line});`, after: "}" };
  if (!("params" in node)) return undefined;
  const call = `__gradehoundCall(${keyFor(node)})`;
  if (body.type !== "BlockStatement") return { body, at: start, before: `(${call},`, after: ")" };
  return { body, at: body.directives.at(-1)?.end ?? start + 1, before: `;${call};`, after: "" };
}

function errorIn({ path: file, text }: SourceFile, error: unknown): CompileError {
  if (error instanceof RangeError) return { file, line: 1, message: "The code is nested too deeply to be read." };
  if (!(error instanceof SyntaxError && "loc" in error)) throw error;
  const { line, index } = error.loc as { line: number; index: number };
  const written = text.trimEnd();
  if (index >= written.length) return { file, line: written.split("\n").length, message: ENDS_EARLY };
  return { file, line, message: error.message.replace(/ \(\d+:\d+\)$/, "") };
}

/** Finds the comments in a file that does not parse, so that its header comment still earns marks. */
function unreadOutline({ path, text }: SourceFile): Outline {
  const found = text.matchAll(/^[ \t]*(?:\/\/(.*)|\/\*([\s\S]*?)(?:\*\/|(?![\s\S])))/gm);
  const comments = [...found].map((match) => match[1] ?? match[2] ?? "");
  return { file: path, comments, types: [], tokens: { kinds: [], lines: [] } };
}
