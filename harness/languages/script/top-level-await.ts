/** esbuild writes no CommonJS around a top-level await, so every await is hidden from it, and then put back. */
import { parse } from "@babel/parser";
import { transform } from "esbuild";
import { type Replacement, spliced } from "../text-syntax.ts";
import { pathsIn } from "./trees/path.ts";

const at = (place: number | null | undefined, to: string, from = ""): Replacement => ({
  start: place ?? 0,
  end: (place ?? 0) + from.length,
  to,
});

/** Takes esbuild's own output, in which every statement has its semicolon, and its source map. */
export async function asCommonJs(code: string, map: string): Promise<{ code: string; map: string }> {
  const paths = pathsIn(parse(code, { sourceType: "module" }).program, true);
  const edits = paths.flatMap(({ node }): Replacement[] => {
    if (node.type === "AwaitExpression")
      return [at(node.start, "__gradehoundAwait(", "await"), at(node.end, ").__gradehoundAwaited")];
    if (node.type !== "ForOfStatement" || !node.await) return [];
    return [at(node.start, "for", "for await"), at(node.right.start, "__gradehoundEach = ")];
  });
  const hidden = spliced(code, { start: 0, end: code.length }, edits);
  const comment = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}`;
  const converted = await transform(hidden + comment, {
    format: "cjs",
    banner: '"use strict";',
    sourcemap: true,
    sourcesContent: false,
  });
  const restored = converted.code
    .replace(/for \(((?:(?!for \()[\s\S])*?) of __gradehoundEach =/g, "for await ($1 of")
    .replaceAll("__gradehoundAwait(", "(await (")
    .replaceAll(").__gradehoundAwaited", "))");
  return { code: restored, map: converted.map };
}
