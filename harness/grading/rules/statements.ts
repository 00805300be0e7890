/** The statements that a rule names by their first word. */
import { isStatement, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";

const OTHER_SPELLINGS: Record<string, string> = { match: "switch", except: "catch" };

/** The keyword that starts a statement, or a `switch` that gives a value. */
export function wordOf(node: SyntaxNode): string | undefined {
  if (!(isStatement(node) || node.kind === "expression") || node.children[0]?.start === node.start) return undefined;
  // A course that bars `break` still needs it at the end of a `case`.
  if (/^break\s*;?$/.test(node.text) && isInSwitch(node)) return undefined;
  const [word = ""] = /^\w+/.exec(node.text) ?? [];
  return OTHER_SPELLINGS[word] ?? word;
}

const isInSwitch = ({ parent }: SyntaxNode): boolean =>
  parent !== undefined && parent.kind !== "loop" && (/^switch\b/.test(parent.text) || isInSwitch(parent));

/** A `try` with nothing to try, or a `switch` whose cases do nothing. */
export function isHollow(node: SyntaxNode): boolean {
  const word = isStatement(node) && wordOf(node);
  if (word !== "try" && word !== "switch") return false;
  const inner = word === "try" ? node.children.slice(0, 1) : node.children.slice(1);
  const acts = ({ kind, role, text }: SyntaxNode): boolean =>
    /^(call|assignment|step|action)$/.test(kind) || role === "value" || /^(return|throw|raise|continue)\b/.test(text);
  return !inner.flatMap(nodesIn).some(acts);
}
