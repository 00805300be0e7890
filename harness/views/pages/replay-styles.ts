import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

/** The class of the element that a replay is drawn in. */
const FRAME = ".replay";

const PSEUDO_ELEMENT = /(::.*|:(?:before|after|first-line|first-letter))?$/s;

/** `:where` adds no specificity, and the selector may still name the page's elements around the replay. */
const scoped = (selector: string): string =>
  /^(:root|html|body)$/.test(selector) ? FRAME : selector.replace(PSEUDO_ELEMENT, `:where(${FRAME} *)$&`);

/** Limits an assignment's CSS to its replay. The page's own CSS, in `pagesFolder`, is left alone. */
export const scopeReplayStyles = (pagesFolder: string): Plugin => ({
  name: "scope-replay-styles",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      if (path.startsWith(pagesFolder)) return undefined;
      const { parse } = await import("postcss");
      const sheet = parse(await readFile(path, "utf8"), { from: path });
      sheet.walkRules((rule) => {
        const isKeyframe = rule.parent?.type === "atrule" && /keyframes$/.test(rule.parent.name);
        if (!isKeyframe) rule.selectors = rule.selectors.map(scoped);
      });
      return { contents: sheet.toString(), loader: path.endsWith(".module.css") ? "local-css" : "css" };
    });
  },
});
