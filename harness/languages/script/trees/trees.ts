import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import type { NodeKind, Role, SyntaxTree } from "../../syntax-tree.ts";
import { parserOptions, type ReadRequest } from "../syntax.ts";
import { Names } from "./names.ts";
import { isAt, isFunction, nameOf, type Path, pathsIn } from "./path.ts";
import { functionNameOf, References } from "./references.ts";

/** Of the files whose steps are counted. The others only lend their names. */
export function treesOf(requests: readonly ReadRequest[]): SyntaxTree[] {
  const files = requests.map((request) => ({ ...request, root: parse(request.text, parserOptions(request)).program }));
  const names = new Names();
  for (const path of files.flatMap(({ root }) => pathsIn(root, true))) names.learn(path);
  return files
    .filter(({ countsSteps }) => countsSteps)
    .map(({ path, root }) => {
      const references = new References(root);
      return { file: path, nodes: nodesIn(root, names, references), imported: references.imported() };
    });
}

function nodesIn(root: Node, names: Names, references: References): SyntaxTree["nodes"] {
  const nodes: SyntaxTree["nodes"] = [];
  const numbers = new Map<Path | undefined, number>();
  for (const path of pathsIn(root)) {
    const { node } = path;
    const [kind, start, end] = [kindOf(path), node.start ?? 0, node.end ?? 0];
    const sorts = names.sortsOf(node);
    const isNumber = /^(name|member|index|call|arithmetic|number)$/.test(kind) && (sorts?.includes("number") ?? true);
    const parameters =
      "params" in node ? node.params.flatMap((one) => (one.type === "Identifier" ? one.name : [])) : undefined;
    const name = parameters && functionNameOf(path);
    numbers.set(path, nodes.length);
    nodes.push({
      kind,
      start,
      end,
      parent: numbers.get(path.parent) ?? -1,
      role: roleOf(path),
      isReplaceable: node.type.endsWith("Statement") || (isExpression(node) && isValue(path)),
      sorts,
      ...((kind === "name" || kind === "member") && { name: nameOf(node), otherNames: names.otherNames(path) }),
      variables: isNumber ? names.variablesLike(path) : undefined,
      ...(/^(name|member|index|function)$/.test(kind) || /^Class(Declaration|Expression)$/.test(node.type)
        ? { fullName: references.fullName(node), isGlobal: references.isGlobal(path) || undefined }
        : {}),
      makes: kind === "list" ? "Array" : undefined,
      nullable: parameters,
      signature: parameters && name ? { name, parameters } : undefined,
      declares: node.type === "Identifier" && isDeclared(path) ? [node.name] : undefined,
    });
    if (kind === "text") nodes.push({ kind: "words", start: start + 1, end: end - 1, parent: nodes.length - 1 });
  }
  return nodes;
}

const KINDS: [type: RegExp, kind: NodeKind][] = [
  [/^BlockStatement/, "block"],
  [/^IfStatement/, "if"],
  [/^For|While/, "loop"],
  [/^SwitchStatement/, "switch"],
  [/^SwitchCase/, "case"],
  [/^ExpressionStatement/, "action"],
  [/Statement$|^CatchClause/, "statement"],
  [/^NumericLiteral/, "number"],
  [/^StringLiteral/, "text"],
  [/^TemplateElement/, "words"],
  [/^BooleanLiteral/, "boolean"],
  [/^NullLiteral/, "null"],
  [/^ArrayExpression/, "list"],
  [/^Identifier/, "name"],
  [/MemberExpression/, "member"],
  [/CallExpression|^NewExpression/, "call"],
  [/^LogicalExpression/, "logical"],
  [/^UpdateExpression/, "step"],
  [/^AssignmentExpression/, "assignment"],
];

const isExpression = ({ type }: Node): boolean => /Expression$|Literal$|^Identifier$/.test(type);

function kindOf(path: Path): NodeKind {
  const { node } = path;
  if (isLabel(path) || isStandardInput(path) || node.type === "ClassExpression") return "other";
  if (isFunction(node)) return "function";
  if (node.type.endsWith("MemberExpression") && !nameOf(node)) return "index";
  // No other operator can take a pattern. Only the engine would refuse one, and with it the whole file.
  if (node.type === "AssignmentExpression" && node.left.type.endsWith("Pattern")) return "expression";
  if (node.type === "UnaryExpression" && /[-!]/.test(node.operator)) return "unary";
  if (node.type === "BinaryExpression") {
    return /^[=!]=/.test(node.operator)
      ? "equality"
      : /^([<>]=?|in.*)$/.test(node.operator)
        ? "comparison"
        : "arithmetic";
  }
  if (/^(Break|Continue|Return)/.test(node.type) && !Reflect.get(node, "label") && !Reflect.get(node, "argument"))
    return "jump";
  return KINDS.find(([type]) => type.test(node.type))?.[1] ?? (isExpression(node) ? "expression" : "other");
}

function roleOf(path: Path): Role | undefined {
  const around = path.parent?.node.type;
  if (isAt(path, "test")) return around === "SwitchCase" ? undefined : "test";
  if (isAt(path, "alternate")) return "else";
  if (isAt(path, "body")) return path.parent && isFunction(path.parent.node) ? "body" : undefined;
  if (isAt(path, "callee")) return "callee";
  if (isAt(path, "arguments")) return "argument";
  if (isAt(path, "property")) return "index";
  if (isAt(path, "update")) return "loop-step";
  if (around === "UpdateExpression" || (around === "AssignmentExpression" && isAt(path, "left"))) return "target";
  const isStored =
    isAt(path, "init", "value", "elements", "expressions", "local") || /^(Return|Assignment)/.test(around ?? "");
  return isStored ? "value" : undefined;
}

/** A name that is being declared, or that is no variable. */
function isLabel(path: Path): boolean {
  const around = path.parent?.node;
  if (!around || (around.type === "AssignmentPattern" && isAt(path, "right"))) return false;
  if (around.type === "ExportSpecifier") return isAt(path, "exported");
  if (isAt(path, "key", "property")) return !("computed" in around && around.computed);
  if (around.type === "ObjectProperty") return around.shorthand || path.parent?.parent?.node.type === "ObjectPattern";
  if (/^For(Of|In)/.test(around.type)) return isAt(path, "left");
  return (
    isAt(path, "id", "params", "param", "label") ||
    /Pattern$|^Rest|Specifier$|^Meta|^Private|^TSParam/.test(around.type)
  );
}

/** With another number, the program would wait for ever on its own output. */
const isStandardInput = ({ node, parent }: Path): boolean =>
  node.type === "NumericLiteral" &&
  parent?.node.type === "CallExpression" &&
  parent.node.arguments[0] === node &&
  /^read(File)?Sync$/.test(nameOf(parent.node.callee) ?? "");

const isDeclared = (path: Path): boolean =>
  isLabel(path) &&
  (isAt(path, "params", "param", "left", "elements") || path.parent?.node.type === "VariableDeclarator");

function isValue(path: Path): boolean {
  const around = path.parent?.node;
  if (!around || isLabel(path) || isAt(path, "callee", "tag", "quasi")) return false;
  if (around.type === "AssignmentExpression") return !isAt(path, "left");
  if (around.type === "UnaryExpression") return around.operator !== "delete";
  // Brackets would end an optional chain.
  if (path.node.type.startsWith("Optional") && around.type.startsWith("Optional")) return !isAt(path, "object");
  return !/^(ExpressionStatement|UpdateExpression|TSNonNullExpression|Export\w+)$/.test(around.type);
}
