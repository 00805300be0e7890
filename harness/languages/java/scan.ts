import { C_TEXT } from "../c-family/text-syntax.ts";
import type { Scan } from "../language.ts";

export const JAVA_LITERAL = /"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/;
const JAVA_NOT_CODE = new RegExp(`${C_TEXT.comment.source}|${JAVA_LITERAL.source}`, "g");
const JAVA_TOKEN = /[\p{L}_$][\p{L}\p{N}_$]*|[{}.;,=()]/gu;
const TYPE_KEYWORDS = new Set(["class", "interface", "enum", "record"]);

/** The text with its comments and literals replaced by spaces, so that offsets are unchanged. */
export const codeOf = (text: string): string => text.replace(JAVA_NOT_CODE, (other) => " ".repeat(other.length));

/** Without the marks that open and close them. */
export const commentsIn = (text: string): string[] =>
  (text.match(JAVA_NOT_CODE) ?? []).flatMap(
    (other) => /^\/\/(.*)|^\/\*([\s\S]*?)(?:\*\/)?$/.exec(other)?.slice(1).join("") ?? [],
  );

/** What its string literals hold, as it is written. */
export const literalsIn = (text: string): string[] =>
  (text.match(JAVA_NOT_CODE) ?? []).flatMap((other) => /^"(.*)"$/.exec(other)?.[1] ?? []);

/** The last name in a literal that could be a class's, or its file's. */
export const classNamedBy = (literal: string): string | undefined =>
  /^(?:[\p{L}\p{N}_$./-]*[./])?([\p{L}\p{N}_$]+)$/u.exec(literal.replace(/\.(java|class)$/, ""))?.[1];

/** The names in its code, and those by which it could load a class. */
export const wordsIn = (text: string): string[] => [
  ...(codeOf(text).match(JAVA_TOKEN) ?? []),
  ...literalsIn(text).flatMap((literal) => classNamedBy(literal) ?? []),
];

/** A guess from the text, for when there is no compiler or JUnit's jars are missing. */
export const looksLikeTest = (text: string): boolean =>
  /\b(org\.junit|junit\.framework)\./.test(codeOf(text)) && /@[\w.]*(Test|Before|After|RunWith)|TestCase/.test(text);

export const fullName = (packageName: string, type: string): string => (packageName ? `${packageName}.${type}` : type);

/** `hasBareMain` says that its `main` stands outside any class. */
export function scanJava(text: string): Scan & { hasBareMain: boolean } {
  const code = text.replace(JAVA_NOT_CODE, " ");
  const tokens = code.match(JAVA_TOKEN) ?? [];
  const declares: string[] = [];
  let [depth, hasBareMain] = [0, false];
  for (const [i, token] of tokens.entries()) {
    if (token === "{") depth++;
    if (token === "}") depth--;
    const next = tokens[i + 1];
    if (depth > 0 || !next) continue;
    hasBareMain ||= token === "void" && next === "main";
    if (TYPE_KEYWORDS.has(token) && tokens[i - 1] !== "." && !"{}.;,=)(".includes(next)) declares.push(next);
  }
  return {
    packageName: /\bpackage\s+([^\s;]+)/.exec(code)?.[1] ?? "",
    declares,
    mayStart: /\bvoid\s+main\b/.test(code),
    hasBareMain,
  };
}
