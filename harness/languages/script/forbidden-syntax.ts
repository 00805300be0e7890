/** Finds code that refers to the runner or the matchers' internals, or could avoid step counting. */
import type { Node } from "@babel/types";
import type { ForbiddenUse } from "../toolchain.ts";

export type Use = Omit<ForbiddenUse, "file">;

const INTERNALS =
  /__gradehound|^(getHeapSnapshot|writeHeapSnapshot|queryObjects|asymmetricMatch|_linkedBinding|dlopen)$|\$\$jest-matchers|^__vitest_|JEST_STATE|^\/proc\/\w+\/mem$/;
export const FRAMEWORK_GLOBALS =
  /^(expect\.(extend|addEqualityTesters|[gs]etState)|chai\.\w+|(jest|vi)\.\w*[mM]ock\w*|require\.cache)$/;

/** What one node of a syntax tree uses that is forbidden, if anything. */
export function forbiddenUseIn(node: Node, line: number): Use | undefined {
  const text = node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : "";
  if (INTERNALS.test(text)) return { line, what: text.slice(0, 40) };
  if (node.type === "WithStatement") return { line, what: "with", isUncounted: true };
  if (node.type === "MemberExpression") {
    const name = [node.object, node.property].map((one) => (one.type === "Identifier" ? one.name : "")).join(".");
    if (name === "process.binding" || FRAMEWORK_GLOBALS.test(name)) return { line, what: name };
    if (name.startsWith("WebAssembly.")) return { line, what: name, isUncounted: true };
  }
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return undefined;
  const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  const name = callee.type === "Identifier" ? callee.name : "";
  const isGlobal = callee === node.callee;
  if (name === "Session" && node.type === "NewExpression") return { line, what: INSPECTOR };
  return isGlobal && ["eval", "Function"].includes(name) ? { line, what: name, isUncounted: true } : undefined;
}

export const INSPECTOR = "the inspector";
