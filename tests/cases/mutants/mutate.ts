import { parse } from "@babel/parser";
import { type Node, traverse } from "@babel/types";
import type { SourceFile } from "../../../harness/assignment/assignment.ts";

export interface Mutant {
  /** The file, the function and the change. It has no line number, so it outlives edits elsewhere in the file. */
  name: string;
  file: SourceFile;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** A comparison has its boundary moved and is negated; any other operator becomes its opposite. */
const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["*"],
  "+=": ["-="],
  "-=": ["+="],
};

const DROPPED = /^(Expression|If|Return|Break|Continue|Throw|For|ForOf|While)Statement$/;
const NOT_RUN = /^(ImportDeclaration|TSLiteralType)$/;
const MOST_CHARACTERS = 70;

/** Every version of the file that differs from it by one mechanical change. */
export function mutantsOf({ path, text }: SourceFile): Mutant[] {
  const mutants: Mutant[] = [];
  const named = new Map<string, number>();
  traverse(parse(text, { sourceType: "module", plugins: ["typescript"] }), (node, steps) => {
    const ancestors = steps.map((step) => step.node);
    if (ancestors.some((ancestor) => NOT_RUN.test(ancestor.type))) return;
    for (const edit of editsOf(node, text)) {
      const name = `${path}, ${ownerOf(ancestors)}: ${describe(edit, node, ancestors, text)}`;
      const count = (named.get(name) ?? 0) + 1;
      named.set(name, count);
      const file = { path, text: text.slice(0, edit.start) + edit.text + text.slice(edit.end) };
      mutants.push({ name: count > 1 ? `${name} (${count})` : name, file });
    }
  });
  return mutants;
}

const spanOf = (node: Node): Omit<Edit, "text"> => ({ start: node.start ?? 0, end: node.end ?? 0 });

function editsOf(node: Node, source: string): Edit[] {
  const { start, end } = spanOf(node);
  const whole = (...texts: string[]): Edit[] => texts.map((text) => ({ start, end, text }));
  if (DROPPED.test(node.type)) return whole(";");
  switch (node.type) {
    case "BinaryExpression":
    case "LogicalExpression":
    case "AssignmentExpression": {
      const at = source.indexOf(node.operator, spanOf(node.left).end);
      return (OPERATORS[node.operator] ?? []).map((text) => ({ start: at, end: at + node.operator.length, text }));
    }
    case "UnaryExpression":
      return "!-".includes(node.operator) ? whole(source.slice(start + 1, end)) : [];
    case "UpdateExpression":
      return whole(source.slice(start, end).replace(node.operator, node.operator === "++" ? "--" : "++"));
    case "NumericLiteral":
      return whole(...[node.value + 1, node.value - 1].map((value) => (value < 0 ? `(${value})` : `${value}`)));
    case "BooleanLiteral":
      return whole(`${!node.value}`);
    case "StringLiteral":
      return whole(JSON.stringify(`${node.value}x`));
    case "TemplateElement":
      return node.value.raw ? whole(`${node.value.raw}x`) : [];
    default:
      return [];
  }
}

function ownerOf(ancestors: readonly Node[]): string {
  for (const node of ancestors) {
    if ((node.type === "ClassMethod" || node.type === "ClassProperty") && node.key.type === "Identifier")
      return node.key.name;
    if (node.type === "FunctionDeclaration" && node.id) return node.id.name;
  }
  const declared = ancestors.find((node) => node.type === "VariableDeclarator");
  return declared?.id.type === "Identifier" ? declared.id.name : "top level";
}

function describe(edit: Edit, node: Node, ancestors: readonly Node[], source: string): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const original = oneLine(source.slice(edit.start, edit.end));
  if (DROPPED.test(node.type)) return `drop ${original.slice(0, MOST_CHARACTERS).trim()}`;
  // A constant means little without what it stands in.
  const context = [...ancestors, node].findLast(({ type }) => !/Literal$|Element$|^Unary/.test(type));
  const { start, end } = spanOf(context ?? node);
  const before = oneLine(source.slice(start, edit.start)).slice(-MOST_CHARACTERS / 2);
  const after = oneLine(source.slice(edit.end, end)).slice(0, MOST_CHARACTERS / 2);
  return `${before}«${original} → ${oneLine(edit.text)}»${after}`.trim();
}
