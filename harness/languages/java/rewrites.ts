/** Slips in Java that no switch can undo, most of them in declarations. */
import { uniqBy } from "es-toolkit";
import { cRewrites } from "../c-family/rewrites.ts";
import { type Rewrite, renamed, togetherAndAlone } from "../change-syntax.ts";
import { functionAround, indentOf, isReturn, nodesIn, type SyntaxNode } from "../syntax-tree.ts";

const OVERRIDDEN = ["toString", "hashCode", "equals", "compareTo"];
const READS_WORD = /^java\.util\.Scanner\.next(Int|Long|Double|)\(/;

export const javaRewrites = (node: SyntaxNode): Rewrite[][] => [
  ...cRewrites(node),
  ...togetherAndAlone(withoutStatic(node)),
  ...togetherAndAlone(withoutLocals(node)),
  ...withLineEnds(node),
  ...[...asOverride(node), ...asConstructor(node)].map((one) => [one]),
];

const fieldsOf = (owner: SyntaxNode | undefined): SyntaxNode[] =>
  owner?.kind === "other" ? owner.children.filter(({ declares }) => declares) : [];

/** Takes the first match of a word out of what comes before a member's value, parameters or body. */
function withoutWord({ text, start }: SyntaxNode, word: string): Rewrite[] {
  const [, before, found] = new RegExp(`^([^=({]*?)\\b(${word}\\s+)`).exec(text) ?? [];
  return found ? [{ start: start + (before?.length ?? 0), end: start + `${before}${found}`.length, to: "" }] : [];
}

const isStatic = (member: SyntaxNode): boolean => withoutWord(member, "static").length > 0;

/** Fields that all objects share, although only their own methods use them. */
function withoutStatic(owner: SyntaxNode): Rewrite[] {
  const isOfObjects = ({ declares: [field = ""] = [] }: SyntaxNode): boolean => {
    const users = owner.children.filter((member) => nodesIn(member).some(({ name }) => name === field));
    return /\p{Ll}/u.test(field) && users.length > 0 && !users.some(isStatic);
  };
  const shared = fieldsOf(owner).filter(isStatic).filter(isOfObjects);
  return uniqBy(shared, ({ start }) => start).flatMap((field) => withoutWord(field, "static"));
}

/** Variables that are declared where a field of their name was meant to be set. */
function withoutLocals(method: SyntaxNode): Rewrite[] {
  const fields = method.signature ? fieldsOf(method.parent).flatMap(({ declares = [] }) => declares) : [];
  return (fields.length > 0 ? nodesIn(method) : []).flatMap((local) => {
    const { declares: [name = ""] = [], parent, start, text } = local;
    const hidesField = fields.includes(name) && parent?.kind === "block" && functionAround(local) === method;
    const type = hidesField && /^([^=,]|<[^=]*>)*?\s(?=[\w$]+\s*=)/.exec(text)?.[0];
    return type ? { start, end: start + type.length, to: "" } : [];
  });
}

/** A method that was meant to override one of Object's, but has another name or another parameter. */
function asOverride(method: SyntaxNode): Rewrite[] {
  const { signature, children, parent, start } = method;
  const meant = OVERRIDDEN.find((name) => name.toLowerCase() === signature?.name.toLowerCase());
  if (!meant || parent?.children.some((other) => other !== method && other.signature?.name === meant)) return [];
  if (meant !== signature?.name) return renamed(method, meant);
  const type = children.find(({ declares }) => declares)?.type?.replace(/<.*/, "");
  if (meant !== "equals" || !type || type === "java.lang.Object") return [];
  const to = `public boolean equals(Object other) { return other instanceof ${type} && equals((${type}) other); }`;
  return [{ start, end: start, to: `${to}\n${indentOf(method)}` }];
}

const asConstructor = (method: SyntaxNode): Rewrite[] =>
  `.${method.parent?.fullName}`.endsWith(`.${method.signature?.name}`) && method.signature
    ? withoutWord(method, "void")
    : [];

/** `nextInt` leaves the end of its line for the next `nextLine`. This takes it, wherever no other word is read next. */
function withLineEnds(root: SyntaxNode): Rewrite[][] {
  const scannerIn = (statement: SyntaxNode | undefined): string | undefined =>
    statement && !nodesIn(statement).some(({ kind }) => /^(if|loop|block)$/.test(kind))
      ? nodesIn(statement).find(({ fullName = "" }) => READS_WORD.test(fullName))?.children[0]?.text
      : undefined;
  const blocks =
    !root.parent && root.text.includes("nextLine") ? nodesIn(root).filter(({ kind }) => kind === "block") : [];
  const ends = blocks.flatMap(({ children }) =>
    children.flatMap((statement, i) => {
      const [scanner, next] = [scannerIn(statement), children[i + 1]];
      const to = `${scanner}.nextLine();`;
      const isLacking = scanner && !isReturn(statement) && !scannerIn(next) && next?.text !== to;
      return isLacking ? { start: statement.end, end: statement.end, to: ` ${to}` } : [];
    }),
  );
  return ends.length > 0 ? [ends] : [];
}
