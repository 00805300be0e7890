import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { installed } from "../../installation.ts";
import type { Bundle } from "./bundle.ts";

/** Writes a whole page. The script reads each of `blocks` by its key. */
export type PageWriter = (title: string, blocks: Record<string, unknown>) => string;

const allowed = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const asText = (text: string): string => text.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);

// Only "<" can end a script element or open a comment in it.
const asBlock = ([id, value]: [string, unknown]): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

/** Only a page that `isServed` may send a request, and only to its own server. */
export function pageWriter({ script, style }: Bundle, isServed = false): PageWriter {
  const notices = readFileSync(installed("dist", "pages", "NOTICES.txt"), "utf8").replaceAll("--", "- ");
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)}`,
    `style-src ${allowed(style)}`,
    ...(isServed ? ["connect-src 'self'", "img-src data:"] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
  return (title, blocks) => `<!doctype html>
<!--
${notices}
-->
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${isServed ? '<link rel="icon" href="data:,">\n' : ""}<title>${asText(title)}</title>
<style>${style}</style>
</head>
<body>
<noscript><p>This page needs JavaScript. If this is a preview, save the file and open it in a browser.</p></noscript>
${Object.entries(blocks).map(asBlock).join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
