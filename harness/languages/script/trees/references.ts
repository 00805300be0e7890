/** What each name refers to: `fullName` and `isGlobal` of languages/syntax-tree.ts. */
import type { Node } from "@babel/types";
import { groupBy } from "../../../text/group-by.ts";
import type { SyntaxTree } from "../../syntax-tree.ts";
import { importedBy } from "../specifiers.ts";
import { ancestorsOf, isAt, isFunction, nameOf, type Path, pathsIn } from "./path.ts";

const BUILT_IN = [Array, String, Map, Set, Number, Promise, RegExp, Date, Function].map(({ prototype }) => prototype);
const MOST_ALIASES = 8;

const keyOf = (node: Node | undefined, ...keys: string[]): Node | undefined =>
  keys.map((key): Node | undefined => node && Reflect.get(node, key)).find(Boolean);

const textOf = (node: Node | null | undefined): string | undefined =>
  node?.type === "StringLiteral" ? node.value : undefined;

/** Without its folder, its extension and "node:". */
const moduleOf = (node: Node | undefined): string | undefined =>
  node &&
  textOf(importedBy(node))
    ?.replace(/^node:|^\..*\/|\.[cm]?[jt]s$/g, "")
    .replaceAll("/", ".");

/** Its own, or that of the variable or member that it is stored in. */
export function functionNameOf({ node, parent }: Path): string | undefined {
  const isStored = /^(VariableDeclarator|AssignmentExpression|(Class|Object)Property)$/.test(parent?.node.type ?? "");
  return nameOf(keyOf(node, "id", "key")) ?? (isStored ? nameOf(keyOf(parent?.node, "id", "key", "left")) : undefined);
}

const isClass = ({ type }: Node): boolean => type === "ClassDeclaration" || type === "ClassExpression";

const classNameAt = (path: Path | undefined): string | undefined =>
  path && (isClass(path.node) ? functionNameOf(path) : classNameAt(path.parent));

function isBinding(path: Path): boolean {
  const { parent } = path;
  if (!parent || parent.node.type === "ExportSpecifier") return false;
  if (isAt(path, "id", "params", "param", "local")) return true;
  const isInPattern = /Pattern$|^RestElement$/.test(parent.node.type) ? !isAt(path, "right") : isAt(path, "value");
  return isInPattern && isBinding(parent);
}

const scopeOf = (binding: Path): Node | undefined =>
  ancestorsOf(binding).find((node) => isFunction(node) && keyOf(node, "id") !== binding.node);

export class References {
  private readonly paths = new Map<Node, Path>();
  private readonly bindings: Map<string | undefined, Path[]>;
  private readonly assigned = new Set<string | undefined>();

  constructor(root: Node) {
    const all = pathsIn(root, true);
    for (const path of all) this.paths.set(path.node, path);
    for (const path of all.filter((one) => isAt(one, "left") && one.parent?.node.type === "AssignmentExpression")) {
      if (path.node.type === "Identifier") this.assigned.add(path.node.name);
    }
    this.bindings = groupBy(
      all.filter((path) => path.node.type === "Identifier" && isBinding(path)),
      ({ node }) => nameOf(node),
    );
  }

  imported(): NonNullable<SyntaxTree["imported"]> {
    return [...this.paths.values()].flatMap((path) => {
      const { node, parent } = path;
      const isPassedOn = node.type === "ExportSpecifier" && keyOf(parent?.node, "source") !== undefined;
      const isBound = node.type === "Identifier" && isBinding(path) && !scopeOf(path);
      const [name, fullName] = isPassedOn
        ? [nameOf(node.exported), `${moduleOf(parent?.node)}.${node.local.name}`]
        : [nameOf(node), isBound ? this.boundTo(path, 1) : undefined];
      return name && fullName?.includes(".") ? { start: node.start ?? 0, end: node.end ?? 0, name, fullName } : [];
    });
  }

  isGlobal(path: Path): boolean {
    const { node } = path;
    if ("object" in node) return this.bindingOf(node.object)?.parent?.node.type === "ClassDeclaration";
    const binding = this.bindingOf(node);
    if (!binding) return node.type === "Identifier" && this.assigned.has(node.name);
    return !scopeOf(binding) && ancestorsOf(binding).some(({ type }) => type === "VariableDeclarator");
  }

  fullName(node: Node | null | undefined, depth = 0): string | undefined {
    const path = node && this.paths.get(node);
    if (!path || depth > MOST_ALIASES) return undefined;
    const owner = classNameAt(path);
    if (isClass(node)) return owner;
    if (isFunction(node)) {
      const [name, isMember] = [
        functionNameOf(path),
        [node, path.parent?.node].some((one) => /^Class\w*(Method|Property)$/.test(one?.type ?? "")),
      ];
      return isMember && owner ? (name === "constructor" ? owner : `${owner}.${name}`) : name;
    }
    if ("object" in node && "property" in node) {
      const object = node.object.type === "ThisExpression" ? owner : this.fullName(node.object, depth);
      return memberOf(object, nameOf(node) ?? textOf(node.property));
    }
    if (/^TS(As|NonNull)Expression$/.test(node.type)) return this.fullName(keyOf(node, "expression"), depth);
    if (node.type !== "Identifier") return node.type === "CallExpression" ? moduleOf(node) : undefined;
    const binding = this.bindingOf(node);
    return binding ? this.boundTo(binding, depth + 1) : node.name;
  }

  private boundTo({ node, parent }: Path, depth: number): string | undefined {
    if (!parent) return undefined;
    const { node: around } = parent;
    if (around.type.startsWith("Import")) {
      const [module, imported] = [moduleOf(parent.parent?.node), nameOf(keyOf(around, "imported"))];
      return imported ? `${module}.${imported}` : module;
    }
    if (keyOf(around, "id") === node && around.type !== "VariableDeclarator") return nameOf(node);
    if (this.assigned.has(nameOf(node))) return undefined;
    if (around.type === "VariableDeclarator") return this.fullName(around.init, depth);
    const declarator = parent.parent?.parent?.node;
    if (around.type !== "ObjectProperty" || declarator?.type !== "VariableDeclarator") return undefined;
    return memberOf(this.fullName(declarator.init, depth), nameOf(around.key));
  }

  /** The innermost that is in scope. Blocks are not told apart. */
  private bindingOf(node: Node): Path | undefined {
    const path = node.type === "Identifier" ? this.paths.get(node) : undefined;
    const same = (path && this.bindings.get(nameOf(node))) ?? [];
    const scopes = path ? [...ancestorsOf(path).filter(isFunction), undefined] : [];
    return scopes.map((scope) => same.find((binding) => scopeOf(binding) === scope)).find(Boolean);
  }
}

function memberOf(object: string | undefined, member: string | undefined): string | undefined {
  if (member === undefined) return undefined;
  if (object === "globalThis" || object === "global") return member;
  if (object && !/^[?*]/.test(object)) return `${object}.${member}`;
  return `${BUILT_IN.some((prototype) => member in prototype) ? "?" : "*"}.${member}`;
}
