/** Finds what a script imports. */
import { posix } from "node:path";
import type { Node } from "@babel/types";

/** `require`, and what tests mock or load a module with. */
const LOADS =
  /^(require|process\.getBuiltinModule|rewire|proxyquire|(jest|vi)\.((do|un|doUn|dont|set|require|import)?[mM]ock|(require|import)Actual|unstable_mockModule))$/;

function dotted(node: Node): string {
  if (node.type === "MemberExpression" && node.object.type === "Identifier")
    return `${node.object.name}.${dotted(node.property)}`;
  return node.type === "Identifier" ? node.name : "";
}

export function importedBy(node: Node): Node | null | undefined {
  if (node.type === "TSExternalModuleReference") return node.expression;
  if (node.type === "TSImportType") return node.argument;
  if (node.type === "CallExpression" && LOADS.test(dotted(node.callee))) return node.arguments[0];
  return "source" in node ? node.source : undefined;
}

/** Undefined for a name that is known only at run time. A path from `__dirname` is made relative. */
export function specifierIn(node: Node): string | undefined {
  const joined = (parts: readonly Node[], between: string): string | undefined => {
    const texts = parts.map(specifierIn);
    return texts.includes(undefined) ? undefined : texts.join(between);
  };
  if (node.type === "StringLiteral") return node.value;
  if (node.type === "TemplateElement") return node.value.raw;
  if (node.type === "Identifier") return node.name === "__dirname" ? "." : undefined;
  if (node.type === "BinaryExpression" && node.operator === "+") return joined([node.left, node.right], "");
  if (node.type === "TemplateLiteral")
    return joined(
      node.quasis.flatMap((text, i) => [text, ...node.expressions.slice(i, i + 1)]),
      "",
    );
  if (node.type !== "CallExpression") return undefined;
  if (!/^(join|resolve)$/.test(dotted("property" in node.callee ? node.callee.property : node.callee)))
    return undefined;
  const path = dotted(node.arguments[0] ?? node) === "__dirname" ? joined(node.arguments, "/") : undefined;
  return path && `./${posix.normalize(path)}`;
}
