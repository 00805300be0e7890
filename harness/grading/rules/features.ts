/** Finds where code has one of the features that a rule can name. */
import { functionAround, operatorOf, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { bodyOf, type Code, isReference, type Link, segmentsOf } from "./code.ts";

export interface Sighting {
  node: SyntaxNode;
  isSure: boolean;
  /** It names the student's own code, which a rule may ask for but does not forbid: their `sort` is not the library's. */
  isOwn?: boolean;
  /** It counts as used only if the cases run all of these. */
  runs: SyntaxNode[];
}

/** Methods that change a list, a set, a map or a text buffer, in any of the languages. */
const CHANGES =
  /^(add|append|insert|put|set|push|pop|poll|offer|remove|delete|discard|clear|extend|update|sort|reverse|fill|splice|(un)?shift|merge|compute|increment)(All|First|Last|IfAbsent|left|item|default|AndGet)?$/;
/** These run code that no syntax tree shows. */
const HIDES_CODE = /(^|\.)(eval|exec|Function|__import__|import_module|Method\.invoke)$/;

/** In `reached`, which says of each piece of code whether the rule surely covers it. */
export function sightingsOf(feature: string, reached: ReadonlyMap<SyntaxNode, boolean>, code: Code): Sighting[] {
  return [...reached].flatMap(([scope, isCovered]) => {
    const found =
      feature === "recursion" ? cyclesThrough(scope, code) : bodyOf(scope).flatMap((node) => at(node, feature, code));
    const hiding = bodyOf(scope).filter(
      (node) =>
        isReference(node) &&
        HIDES_CODE.test(segmentsOf(node).join(".")) &&
        !/^[?*]/.test(node.fullName ?? "") &&
        !code.isOwn(node),
    );
    return [...found, ...hiding.map((node) => ({ node, isSure: false, runs: [node] }))].map((one) => ({
      ...one,
      isSure: one.isSure && isCovered,
    }));
  });
}

function at(node: SyntaxNode, feature: string, code: Code): Sighting[] {
  const seen = (isSure = true, runs = [node]): Sighting[] => [{ node, isSure, runs }];
  if (["loop", "for", "while"].includes(feature)) {
    const word = node.repeats || node.text.startsWith("for") ? "for" : "while";
    const body = node.kind === "loop" ? node.children.find(({ kind }) => kind === "block")?.children[0] : undefined;
    return (node.kind === "loop" || node.repeats) && [word, "loop"].includes(feature) ? seen(true, [body ?? node]) : [];
  }
  if (feature === "mutable global") return node.isGlobal && functionAround(node) && isChanged(node) ? seen() : [];
  if (!/\w/.test(feature)) {
    const sign = /^(arithmetic|comparison|equality|logical|assignment|step)$/.test(node.kind) && operatorOf(node).text;
    return sign === feature || (node.kind === "assignment" && sign === `${feature}=`) ? seen() : [];
  }
  if (!isReference(node)) return [];
  const isOwn = code.isOwn(node);
  const isSure = matchOf(node, feature.split("."));
  return isSure === undefined || (isOwn && !isSure) ? [] : [{ node, isSure, isOwn, runs: [node] }];
}

function isChanged(variable: SyntaxNode): boolean {
  const { role, parent } = variable;
  if (role === "target") return true;
  if (!parent || parent.children[0] !== variable || !/^(member|index)$/.test(parent.kind)) return false;
  return parent.role === "callee" ? CHANGES.test(parent.name ?? "") : isChanged(parent);
}

/** Whether a reference surely is to this name, or just may be. Undefined if it is not. */
function matchOf(node: SyntaxNode, wanted: readonly string[]): boolean | undefined {
  // One language's "Math" is another's "math".
  const same = (one = "", other = ""): boolean =>
    one === other || (wanted.length > 1 && one.toLowerCase() === other.toLowerCase());
  const segments = segmentsOf(node);
  if (segments.some((_, start) => wanted.every((word, i) => same(segments[start + i], word)))) return true;
  if (wanted.length === 1) return undefined;
  const isAlone = node.parent?.kind !== "member" && node.parent?.fullName === undefined;
  const isOwnerAlone =
    same(segments.at(-1), wanted.at(-2)) && isAlone && /^(argument)?$/.test(node.role ?? "") && node.type === undefined;
  return segments.at(-1) === wanted.at(-1) || isOwnerAlone ? false : undefined;
}

/** For each call in a function, a chain of calls that leads from it back to the function. */
function cyclesThrough(start: SyntaxNode, code: Code): Sighting[] {
  function wayBack(first: Link, mustBeSure: boolean): Link[] | undefined {
    const ways = new Map(mustBeSure && !first.isSure ? [] : [[first.target, [first]]]);
    for (const [reached, way] of ways) {
      if (reached === start) return way;
      for (const link of code.linksFrom(reached)) {
        if ((link.isSure || !mustBeSure) && !ways.has(link.target)) ways.set(link.target, [...way, link]);
      }
    }
    return undefined;
  }
  return (start.kind === "function" ? code.linksFrom(start) : []).flatMap((first) => {
    const way = wayBack(first, true) ?? wayBack(first, false);
    return way
      ? { node: first.node, isSure: way.every(({ isSure }) => isSure), runs: way.map(({ node }) => node) }
      : [];
  });
}
