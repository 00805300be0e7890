import type { Host } from "../../sites.ts";
import { isAt, type Path } from "./path.ts";

const PICK = "__gradehoundPick";
const EXPRESSION = /Expression$|Literal$|^Identifier$|^PrivateName$|^TemplateElement$/;

/** A name that is being declared, or that is no variable. */
export function isLabel(path: Path): boolean {
  const around = path.parent?.node;
  if (!around || (around.type === "AssignmentPattern" && isAt(path, "right"))) return false;
  if (isAt(path, "key", "property")) return !("computed" in around && around.computed);
  if (around.type === "ObjectProperty") return around.shorthand || path.parent?.parent?.node.type === "ObjectPattern";
  if (/^For(Of|In)/.test(around.type)) return isAt(path, "left");
  return (
    isAt(path, "id", "params", "param", "label") ||
    /Pattern$|^Rest|Specifier$|^Meta|^Private|^TSParam/.test(around.type)
  );
}

function isValue(path: Path): boolean {
  const around = path.parent?.node;
  if (!around || isLabel(path) || path.node.type === "TemplateElement" || isAt(path, "callee", "tag", "quasi"))
    return false;
  if (around.type === "AssignmentExpression") return !isAt(path, "left");
  if (around.type === "UnaryExpression") return around.operator !== "delete";
  // Brackets would end an optional chain.
  if (path.node.type.startsWith("Optional") && around.type.startsWith("Optional")) return !isAt(path, "object");
  return !/^(ExpressionStatement|UpdateExpression|TSNonNullExpression|ExportDefaultDeclaration)$/.test(around.type);
}

/** The least code around a node that a conditional can stand in for. */
export function hostAround(start: Path): Host | undefined {
  let path = start;
  while (path.parent && EXPRESSION.test(path.node.type) && !isValue(path)) path = path.parent;
  const { node } = path;
  const isStatement = node.type.endsWith("Statement");
  const fits = isStatement ? path === start || node.type === "ExpressionStatement" : EXPRESSION.test(node.type);
  return fits ? { start: node.start ?? 0, end: node.end ?? 0, isStatement, pick: PICK } : undefined;
}
