/**
 * Just enough of a source to tell which files belong together. It is read from words and braces, since it must
 * work on files that no parser accepts, and before any compiler has started.
 */
export interface Scan {
  /** Java's package; empty if there is none. */
  packageName: string;
  /** Types declared at the top level. */
  declares: string[];
  /** Java: the same, with the nested ones. */
  types: string[];
  /** Java: every word of the code but the types that the file declares itself. */
  mentions: Set<string>;
  /** Java: what follows `import`. Scripts: relative paths, without an extension. */
  imports: Set<string>;
}

const JAVA_NOT_CODE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const JAVA_TOKEN = /[\p{L}_$][\p{L}\p{N}_$]*|[{}.;,=()]/gu;
const TYPE_KEYWORDS = new Set(["class", "interface", "enum", "record"]);

export function scanJava(text: string): Scan {
  const code = text.replace(JAVA_NOT_CODE, " ");
  const tokens = code.match(JAVA_TOKEN) ?? [];
  const mentions = new Set(tokens);
  const declares: string[] = [];
  const types: string[] = [];
  let depth = 0;
  for (const [i, token] of tokens.entries()) {
    if (token === "{") depth++;
    if (token === "}") depth--;
    const next = tokens[i + 1];
    if (!TYPE_KEYWORDS.has(token) || tokens[i - 1] === "." || !next || "{}.;,=)(".includes(next)) continue;
    if (depth <= 0) declares.push(next);
    types.push(next);
    mentions.delete(next);
  }
  const packageName = /\bpackage\s+([^\s;]+)/.exec(code)?.[1] ?? "";
  const imports = [...code.matchAll(/\bimport\s+(?:static\s+)?([^\s;]+)/g)].flatMap(([, name]) => name ?? []);
  return { packageName, declares, types, mentions, imports: new Set(imports) };
}

const SCRIPT_IMPORT = /\b(?:from|import|require)[\s(]*["'`](\.\.?\/[^"'`\n]+)/g;
const SCRIPT_CLASS = /^(?:export\s+(?:default\s+)?)?class\s+([\w$]+)/gm;

export function scanScript(text: string): Scan {
  return {
    packageName: "",
    declares: [...text.matchAll(SCRIPT_CLASS)].flatMap(([, name]) => name ?? []),
    types: [],
    mentions: new Set(),
    imports: new Set([...text.matchAll(SCRIPT_IMPORT)].flatMap(([, path]) => path?.replace(/\.[cm]?[jt]s$/, "") ?? [])),
  };
}
