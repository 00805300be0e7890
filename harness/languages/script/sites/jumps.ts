import type { Node } from "@babel/types";
import { ancestorsOf, isFunction, nameOf, type Path } from "./path.ts";

/** What a statement may have been meant to be: gone, followed by a jump, kept from null, or with its result kept. */
export function rivalsOfStatement(path: Path, source: string): string[] {
  const { node } = path;
  const textOf = (first: Node, last = first): string => source.slice(first.start ?? 0, last.end ?? 0);
  const text = textOf(node).replace(/;?$/, ";");
  if (/^(break|continue|return)\s*;$/.test(text)) return ["", ...jumpsAt(path)];
  const stopped = baseCases(path).map((test) => `${test} ${textOf(node)}`);
  if (node.type === "IfStatement" && node.alternate?.type === "IfStatement") {
    return [...stopped, `${textOf(node, node.consequent)}\n${textOf(node.alternate)}`];
  }
  if (node.type !== "ExpressionStatement") return stopped;
  const { expression } = node;
  const followed = endsABranch(path) ? jumpsAt(path).map((jump) => `${text} ${jump}`) : [];
  if (expression.type === "AssignmentExpression" || expression.type === "UpdateExpression") return ["", ...followed];
  const takers = expression.type === "CallExpression" ? expression.arguments.filter(nameOf).slice(0, 1) : [];
  const returned = ancestorsOf(path).some(isFunction) ? [`return ${text}`] : [];
  const guarded = takers.filter((taker) => "object" in taker).map((taker) => `if (${textOf(taker)}) ${text}`);
  return ["", ...stopped, ...followed, ...returned, ...guarded, ...takers.map((taker) => `${textOf(taker)} = ${text}`)];
}

/** For the first statement of a function. */
function baseCases({ node, parent }: Path): string[] {
  const owner = parent?.parent?.node;
  if (parent?.node.type !== "BlockStatement" || parent.node.body[0] !== node || !owner || !("params" in owner))
    return [];
  return owner.params.flatMap((param) => (param.type === "Identifier" ? `if (!${param.name}) return;` : []));
}

function endsABranch({ node, parent }: Path): boolean {
  if (parent?.node.type === "SwitchCase") return parent.node.consequent.at(-1) === node;
  if (parent?.node.type === "BlockStatement") return parent.node.body.at(-1) === node && endsABranch(parent);
  return parent?.node.type === "IfStatement";
}

function jumpsAt(path: Path): string[] {
  const around = ancestorsOf(path);
  const inner = around.findIndex(isFunction);
  const types = around.slice(0, inner < 0 ? undefined : inner).map(({ type }) => type);
  const isInLoop = types.some((type) => /^For|While/.test(type));
  return [
    ...(isInLoop || types.includes("SwitchCase") ? ["break;"] : []),
    ...(isInLoop ? ["continue;"] : []),
    ...(inner >= 0 ? ["return;"] : []),
  ];
}
