/** The work's functions, and which of them call which. */

import { memoize, uniq } from "es-toolkit";
import { isCalledUnnamed, mayCall, SURELY_CALLS, usesAt } from "../../languages/special-methods.ts";
import { functionAround, nodesIn, type SyntaxNode } from "../../languages/syntax-tree.ts";
import { squash } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import {
  bodyOf,
  classAround,
  isAbstract,
  isClass,
  isFunction,
  isOfUnknown,
  isReference,
  segmentsOf,
  stemOf,
} from "./declarations.ts";
import { isLocalAt, type Store, storesOf } from "./variables.ts";

/** A reference to the student's own code. It is not sure where it depends on an object whose class is unknown. */
export interface Link {
  node: SyntaxNode;
  target: SyntaxNode;
  isSure: boolean;
  /** The node does not call the target. It names a class or a file, which the language may then run by itself. */
  isIndirect?: boolean;
}

export class Code {
  /** Its functions and classes. */
  readonly declared: SyntaxNode[];
  private readonly functions: Map<string | undefined, SyntaxNode[]>;
  private readonly classes: SyntaxNode[];
  private readonly files: SyntaxNode[];
  /** Of all but local variables. */
  private readonly stores: Map<string | undefined, Store[]>;

  /** `isGenerous` is for what a rule asks for: a call that is in doubt then counts for more. */
  constructor(
    readonly nodes: readonly SyntaxNode[],
    readonly isGenerous: boolean,
  ) {
    this.functions = groupBy(nodes.filter(isFunction), (one) => segmentsOf(one).at(-1));
    this.declared = nodes.filter((node) => isFunction(node) || isClass(node));
    this.classes = nodes.filter(isClass);
    this.files = nodes.filter(({ parent }) => !parent);
    this.stores = groupBy(
      nodes.flatMap(storesOf).filter(({ isLocal }) => !isLocal),
      ({ name }) => name,
    );
  }

  /**
   * What a rule's `in` names. Failing that: the same in another style, as `is_even` is to `isEven`; a method of that name
   * in another class, which may be inherited; the value of a variable or an export; or one of the `imported` names.
   */
  named(name: string | undefined, imported: readonly SyntaxNode[]): SyntaxNode[] {
    if (name === undefined) return this.files;
    const { declared } = this;
    const wanted = name.split(".");
    const ending = (node: SyntaxNode, length = wanted.length): string => segmentsOf(node).slice(-length).join(".");
    const respelt = declared.filter((node) => squash(ending(node)) === squash(name));
    const values = [...this.stores].flatMap(([one = "", stores]) => (squash(one) === squash(name) ? stores : []));
    const choices = [
      declared.filter((node) => ending(node) === name),
      // `digitSum` is `digit_sum`, and not the class `DigitSum` around it.
      respelt.filter(/^\p{Lu}/u.test(wanted.at(-1) ?? "") ? isClass : isFunction),
      respelt,
      declared.filter((node) => ending(node, 1) === wanted.at(-1)),
      values.flatMap(({ value }) => (functionAround(value) ? [] : value)),
      imported.filter((node) => squash(node.name ?? "") === squash(name)),
    ];
    return choices.find(({ length }) => length > 0) ?? [];
  }

  /** The function, or for a class or a file, each function in it. */
  functionsIn(scope: SyntaxNode): SyntaxNode[] {
    return isFunction(scope) ? [scope] : nodesIn(scope).filter(isFunction);
  }

  hasFunction(name: string | undefined): boolean {
    return this.functions.has(name);
  }

  hasField(name: string | undefined): boolean {
    return this.stores.has(name);
  }

  /** How many of its first segments name one of the student's own classes or files. */
  ownSegmentsOf(node: SyntaxNode): number {
    const segments = segmentsOf(node);
    const start = Number(this.files.some((file) => stemOf(file) === segments[0]));
    const lengths = this.classes
      .map(segmentsOf)
      .flatMap((own) =>
        [0, start].flatMap((at) => (own.every((word, i) => segments[at + i] === word) ? at + own.length : [])),
      );
    return Math.max(start, ...lengths);
  }

  readonly linksFrom = memoize((scope: SyntaxNode): Link[] =>
    bodyOf(scope).flatMap((node) => [
      ...this.callsAt(node),
      ...this.specialCallsAt(node),
      ...this.ownersAt(node),
      ...this.variablesAt(node),
    ]),
  );

  callsAt(node: SyntaxNode): Link[] {
    const { fullName = "", role, type, parent } = node;
    const isReceiver = parent?.kind === "member" && !/^(call|apply|bind)$/.test(parent.name ?? "");
    if (!isReference(node) || role === "target" || (type === undefined ? isReceiver : !fullName.includes("(")))
      return [];
    const segments = segmentsOf(node);
    const namesakes = this.functions.get(segments.at(-1)) ?? [];
    const links = (targets: readonly SyntaxNode[], isSure: boolean): Link[] =>
      targets.map((target) => ({ node, target, isSure }));
    const exact = namesakes.filter((one) => [one.fullName, `${stemOf(one)}.${one.fullName}`].includes(fullName));
    if (exact.some((one) => !isAbstract(one))) {
      if (role !== "callee" && this.classesAt(node).length > 0) return [];
      if (segments.length === 1) return links(inScopeAt(node, exact), true);
      const overriding = namesakes.filter((one) =>
        exact.some((base) => this.inherits(classAround(one), classAround(base))),
      );
      return [...links(exact, true), ...links(/^super\b/.test(node.text) ? [] : overriding, false)];
    }
    // Which method runs depends on the object: it may be inherited, or override an abstract one.
    const isOpen =
      isOfUnknown(node) ||
      (type === undefined ? this.ownSegmentsOf(node) > 0 && segments.length > 1 : exact.length > 0);
    const methods = namesakes.filter((one) => segmentsOf(one).length > 1 || one.parent?.kind !== "block");
    if (!isOpen || this.holdsLiteral(node.children[0])) return [];
    // If each passes the call on, as a tree's `height` and its node's do, it does not matter which is meant.
    const passesOn = (method: SyntaxNode): boolean =>
      nodesIn(method).some((one) => one.role === "callee" && one.name === node.name);
    return links(
      methods,
      segments[0] !== "?" && (methods.length === 1 || (this.isGenerous && methods.every(passesOn))),
    );
  }

  /** As `this.items` does if it is only ever set to `[]`. Its methods are then the library's. */
  private holdsLiteral(variable: SyntaxNode | undefined): boolean {
    return (variable?.kind === "member" && this.stores.get(variable.name)?.every(({ value }) => value.makes)) ?? false;
  }

  /** As `len(self.left)` may call `__len__`. It surely does so only on the method's own object. */
  private specialCallsAt(node: SyntaxNode): Link[] {
    const [callee = node] = node.children;
    const { uses, values } = usesAt(node, this.callsAt(callee).length + this.classesAt(callee).length === 0);
    const isSelf = values.some(({ text }) => /^(self|this)$/.test(text));
    const mayBeOwn = ({ kind, type }: SyntaxNode): boolean =>
      /^(name|member|index|call)$/.test(kind) && !/^(java\.lang\.(?!Object)\w+|[a-z]+)$/.test(type ?? "");
    if (uses.length === 0 || !(isSelf || (this.isGenerous && values.some(mayBeOwn)))) return [];
    const targets = [...this.functions].flatMap(([name = "", all]) =>
      uses.some((use) => mayCall(use, name)) ? all : [],
    );
    const isSure = (target: SyntaxNode): boolean =>
      isSelf &&
      classAround(target) === classAround(node) &&
      targets.length === 1 &&
      uses.every((use) => SURELY_CALLS.test(use));
    return targets.map((target) => ({ node, target, isSure: isSure(target) }));
  }

  /** An anonymous class may extend any. */
  private inherits(heir: SyntaxNode | undefined, base: SyntaxNode | undefined): boolean {
    const ancestors = new Set(heir && base && heir !== base ? [heir] : []);
    for (const one of ancestors) {
      const head = one.children.filter(({ kind }) => /^(name|member|index|expression)$/.test(kind)).flatMap(nodesIn);
      const names = [...(one.above ?? []), ...head.map(({ fullName }) => fullName)];
      for (const parent of names.flatMap((name) => this.classesNamed(name))) ancestors.add(parent);
    }
    return [...ancestors].some((one) => one === base || one.fullName === "");
  }

  private classesAt(node: SyntaxNode): SyntaxNode[] {
    return isReference(node) ? this.classesNamed(node.fullName) : [];
  }

  private classesNamed(name: string | undefined): SyntaxNode[] {
    return this.classes.filter((one) => [one.fullName, `${stemOf(one)}.${one.fullName}`].includes(name));
  }

  /** A base class is a part of the class that extends it. A file that is used as a whole gives what it exports. */
  private ownersAt(node: SyntaxNode): Link[] {
    const link = (target: SyntaxNode, isSure: boolean): Link => ({ node, target, isSure, isIndirect: true });
    const isBase = node.parent !== undefined && isClass(node.parent);
    // To use one member, as in `self.head`, is not to hand the object over.
    const ofClasses = (node.parent?.kind === "member" ? [] : this.classesAt(node)).flatMap((one) =>
      this.functionsIn(one).flatMap((method) =>
        isBase || isCalledUnnamed(segmentsOf(method).at(-1) ?? "") ? link(method, isBase) : [],
      ),
    );
    const files =
      node.role === "callee"
        ? this.files.filter((file) => stemOf(file) === node.fullName && file.file !== node.file)
        : [];
    const bases = isBase ? this.classesAt(node).map((one) => link(one, true)) : [];
    return [
      ...ofClasses,
      ...bases,
      ...files.flatMap((file) => [file, ...this.functionsIn(file)]).map((one) => link(one, false)),
    ];
  }

  /** What a global variable starts as may hold a function, or a name from the library. So may a field. */
  private variablesAt(node: SyntaxNode): Link[] {
    const { kind, role, type, fullName } = node;
    if (!node.name || role === "target" || (kind === "name" && !fullName && isLocalAt(node, node.name))) return [];
    // An import may rename it.
    const stores = uniq([node.name, segmentsOf(node).at(-1)]).flatMap((one) => this.stores.get(one) ?? []);
    return stores.flatMap(({ name, value, isDeclaration }): Link | Link[] => {
      const isFirst = isDeclaration && !functionAround(value);
      const isGlobal = node.isGlobal ? name === node.name : fullName === `${stemOf(value)}.${name}`;
      if (isFirst && (isGlobal || value.kind === "function")) return { node, target: value, isSure: isGlobal };
      const isSure = isFirst && type !== undefined && !fullName && stores.length === 1;
      return this.libraryNameIn(value).map((target) => ({ node, target, isSure, isIndirect: true }));
    });
  }

  /** Only this is followed from a field. Otherwise a tree's `left` would lead to every function that builds one. */
  private libraryNameIn(value: SyntaxNode): SyntaxNode[] {
    const isOwn = (node: SyntaxNode): boolean => this.callsAt(node).length + this.classesAt(node).length > 0;
    const names =
      value.kind === "call" ? value.children.filter(({ role }) => role === "callee") : [value].filter(isReference);
    return names.filter((one) => !nodesIn(one).some(isOwn));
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

/** The scopes, and all of the student's code that they lead to by links that `isTaken`, each with whether it is surely covered. */
export function reachedFrom(
  { scopes, surely }: Record<"scopes" | "surely", readonly SyntaxNode[]>,
  code: Code,
  isTaken: (link: Link) => boolean = () => true,
): Map<SyntaxNode, boolean> {
  const walk = (from: readonly SyntaxNode[], isFollowed: (link: Link) => boolean): Set<SyntaxNode> => {
    const reached = new Set(from.flatMap((scope) => [scope, ...code.functionsIn(scope)]));
    for (const one of reached) for (const link of code.linksFrom(one)) if (isFollowed(link)) reached.add(link.target);
    return reached;
  };
  const sure = walk(surely, (link) => link.isSure && isTaken(link));
  return new Map([...sure, ...walk(scopes, isTaken)].map((one) => [one, sure.has(one)]));
}
