/** The work's functions, and which of them call which. */
import { posix } from "node:path";
import { functionAround, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { squash } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";

/** A reference to the student's own code. It is not sure where it depends on an object whose class is unknown. */
export interface Link {
  node: SyntaxNode;
  target: SyntaxNode;
  isSure: boolean;
}

/** Without the types of a method's parameters. */
export const segmentsOf = ({ fullName = "" }: SyntaxNode): string[] => fullName.replace(/\(.*/, "").split(".");

const isFunction = ({ kind, fullName }: SyntaxNode): boolean => kind === "function" && fullName !== undefined;

const isClass = ({ kind, fullName }: SyntaxNode): boolean => kind === "other" && fullName !== undefined;

export const isReference = (node: SyntaxNode): boolean =>
  node.fullName !== undefined && node.kind !== "function" && node.kind !== "other";

/** What runs when the node does: not the named functions inside it, unless they are the methods of an object that it makes. */
export const bodyOf = (node: SyntaxNode): SyntaxNode[] => [
  node,
  ...node.children.flatMap((child) =>
    isFunction(child) && node.kind !== "other" && node.kind !== "expression" ? [] : bodyOf(child),
  ),
];

export class Code {
  private readonly classes: string[];
  private readonly byLastName: Map<string | undefined, SyntaxNode[]>;
  /** The names of the work's files and classes. */
  private readonly owners: Set<string | undefined>;

  constructor(readonly nodes: readonly SyntaxNode[]) {
    this.classes = nodes.flatMap((node) => (isClass(node) && node.fullName) || []);
    this.byLastName = groupBy(nodes.filter(isFunction), (one) => segmentsOf(one).at(-1));
    this.owners = new Set(nodes.map((node) => (isClass(node) ? segmentsOf(node).at(-1) : posix.parse(node.file).name)));
  }

  /** The functions or classes of that name, or else of that name in another style, as `isEven` is to `is_even`. */
  named(name: string): SyntaxNode[] {
    const declared = this.nodes.filter((node) => isFunction(node) || isClass(node));
    const ending = (node: SyntaxNode): string => segmentsOf(node).slice(-name.split(".").length).join(".");
    const exact = declared.filter((node) => ending(node) === name);
    return exact.length > 0 ? exact : declared.filter((node) => squash(ending(node)) === squash(name));
  }

  /** The function, or for a class or a file, each function in it. */
  functionsIn(scope: SyntaxNode): SyntaxNode[] {
    return isFunction(scope) ? [scope] : nodesIn(scope).filter(isFunction);
  }

  /** Whether the name is one that the student has declared, or lies in a class of theirs. */
  isOwn(node: SyntaxNode): boolean {
    const isWithin = (name: string): boolean => `${node.fullName}.`.startsWith(`${name}.`);
    return this.linksAt(node).some(({ isSure }) => isSure) || this.classes.some(isWithin);
  }

  linksFrom(scope: SyntaxNode): Link[] {
    return bodyOf(scope).flatMap((node) => [...this.linksAt(node), ...this.declarationsOf(node)]);
  }

  private linksAt(node: SyntaxNode): Link[] {
    if (!isReference(node) || node.role === "target") return [];
    const { fullName = "" } = node;
    const segments = segmentsOf(node);
    const namesakes = this.byLastName.get(segments.at(-1)) ?? [];
    const links = (targets: readonly SyntaxNode[], isSure: boolean): Link[] =>
      targets.map((target) => ({ node, target, isSure }));
    const exact = namesakes.filter(
      (one) =>
        one.fullName === fullName || (this.owners.has(segments[0]) && `${segments[0]}.${one.fullName}` === fullName),
    );
    if (exact.some(({ children }) => children.some(({ role, kind }) => role === "body" || kind !== "other"))) {
      return links(segments.length === 1 ? inScopeAt(node, exact) : exact, true);
    }
    // Which method runs depends on the object: it may be inherited, or override an abstract one.
    const isOpen =
      /^[?*]$/.test(segments[0] ?? "") ||
      (this.owners.has(segments.at(-2)) && (exact.length > 0 || !fullName.includes("(")));
    return isOpen ? links(namesakes, segments[0] !== "?" && namesakes.length === 1) : [];
  }

  /** What a global variable starts as may hold a function, or a name from the library. */
  private declarationsOf(node: SyntaxNode): Link[] {
    const { isGlobal, name = "" } = node;
    const declared = isGlobal ? this.nodes.filter((one) => one.declares?.includes(name) && !functionAround(one)) : [];
    return declared.flatMap((one) => {
      const value = [one, one.parent].flatMap(
        (holder) => holder?.children.find(({ role }) => role === "value") ?? [],
      )[0];
      return value ? { node, target: value, isSure: true } : [];
    });
  }
}

/** Of functions with one plain name: the nearest that is declared around the node, or else the file's, or another's. */
function inScopeAt(node: SyntaxNode, namesakes: readonly SyntaxNode[]): SyntaxNode[] {
  const around = functionAround(node);
  const here = namesakes.filter((one) => functionAround(one) === around);
  if (around) return here.length > 0 ? here : inScopeAt(around, namesakes);
  const own = here.filter(({ file }) => file === node.file);
  return own.length > 0 ? own : here;
}

/** The scopes, and all of the student's code that they lead to, each with whether they surely do. */
export function reachedFrom(scopes: readonly SyntaxNode[], code: Code): Map<SyntaxNode, boolean> {
  const walk = (isFollowed: (link: Link) => boolean): Set<SyntaxNode> => {
    const reached = new Set(scopes.flatMap((scope) => [scope, ...code.functionsIn(scope)]));
    for (const one of reached) for (const link of code.linksFrom(one)) if (isFollowed(link)) reached.add(link.target);
    return reached;
  };
  const sure = walk(({ isSure }) => isSure);
  return new Map([...walk(() => true)].map((one) => [one, sure.has(one)]));
}
