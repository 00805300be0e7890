import type { Node } from "@babel/types";
import { childrenOf } from "../syntax.ts";
import { ancestorsOf, isAt, isFunction, nameOf, type Path } from "./path.ts";

type Sort = "number" | "text" | "truth" | "list" | "object" | "function";

const SORTS: Partial<Record<Node["type"], Sort>> = {
  NumericLiteral: "number",
  TSNumberKeyword: "number",
  StringLiteral: "text",
  TemplateLiteral: "text",
  TSStringKeyword: "text",
  BooleanLiteral: "truth",
  TSBooleanKeyword: "truth",
  ArrayExpression: "list",
  TSArrayType: "list",
  ObjectExpression: "object",
  ArrowFunctionExpression: "function",
  FunctionExpression: "function",
};

const ON_NUMBERS = /^([-*/%<>]=?|\*\*|\+\+|--)$/;
const LIST_MEMBERS = /^(length|push|pop|shift|map|filter|forEach|every|some|join|slice|includes|indexOf)$/;

/** Scripts have no types to go by. So a name's sort is guessed from all its uses, and a member's rivals from its company. */
export class Names {
  private readonly sorts = new Map<string, Set<Sort>>();
  /** The members that are declared together, or used on the same variable. */
  private readonly families = new Map<unknown, Set<string>>();
  private readonly declared = new Set<string>();
  /** By the block or function that they belong to. */
  private readonly variables = new Map<Node, { name: string; start: number }[]>();

  learn(path: Path): void {
    const { node, parent } = path;
    const name = nameOf(node);
    if (!name || !parent || (isAt(path, "property") && nameOf(parent.node))) return;
    const sort = sortShownBy(path);
    if (sort) this.sorts.set(name, (this.sorts.get(name) ?? new Set<Sort>()).add(sort));
    const isDeclaredMember = isAt(path, "key") || /^TS(EnumMember|ParameterProperty)/.test(parent.node.type);
    if ("object" in node) this.join(nameOf(node.object) ?? classAround(path), name);
    else if (isDeclaredMember)
      this.join(parent.node.type === "TSParameterProperty" ? classAround(path) : parent.parent?.node, name);
    if (isDeclaredMember || ("object" in node && isAt(path, "left"))) this.declared.add(name);
    const scope = node.type === "Identifier" ? scopeDeclaring(path) : undefined;
    if (scope) this.variables.set(scope, [...(this.variables.get(scope) ?? []), { name, start: parent.node.end ?? 0 }]);
  }

  isOwnMember(name: string): boolean {
    return this.declared.has(name);
  }

  mayBe(node: Node, sort: Sort): boolean {
    const sorts = this.sortsOf(node);
    return sorts.size === 0 || sorts.has(sort);
  }

  areAlike(one: Node, other: Node): boolean {
    return overlap(this.sortsOf(one), this.sortsOf(other));
  }

  /** The variables that could stand here, the nearest first. */
  variablesLike(path: Path): string[] {
    const around = ancestorsOf(path);
    const inner = around.findIndex(isFunction);
    const names = around.flatMap((scope, depth) =>
      (this.variables.get(scope) ?? [])
        .filter(({ start }) => (inner >= 0 && depth >= inner) || start <= (path.node.start ?? 0))
        .map(({ name }) => name)
        .reverse(),
    );
    const isHidden = (name: string): boolean => name === nameOf(path.node) && this.declared.has(name);
    return this.like(path.node, names).map((name) => (isHidden(name) ? `this.${name}` : name));
  }

  membersLike(member: Node): string[] {
    const own = nameOf(member) ?? "";
    const names = [...this.families.values()].flatMap((family) => (family.has(own) ? [...family] : []));
    return this.like(member, names).filter(
      (name) => this.declared.has(name) && name.startsWith("#") === own.startsWith("#"),
    );
  }

  private like(node: Node, names: readonly string[]): string[] {
    return [...new Set(names)].filter((name) => overlap(this.sortsOf(node), this.sorts.get(name) ?? new Set()));
  }

  private sortsOf(node: Node): ReadonlySet<Sort> {
    const sort = SORTS[node.type];
    return sort ? new Set([sort]) : (this.sorts.get(nameOf(node) ?? "") ?? new Set());
  }

  private join(owner: unknown, name: string): void {
    this.families.set(owner, (this.families.get(owner) ?? new Set<string>()).add(name));
  }
}

/** A name of no known sort may be anything but a function. */
const overlap = (one: ReadonlySet<Sort>, other: ReadonlySet<Sort>): boolean =>
  one.size === 0 || other.size === 0
    ? !one.has("function") && !other.has("function")
    : [...one].some((sort) => other.has(sort));

const classAround = (path: Path): Node | undefined => ancestorsOf(path).find(({ type }) => type === "ClassBody");

function sortShownBy(path: Path): Sort | undefined {
  const { node, parent: { node: around } = path } = path;
  if (isAt(path, "callee") || (isAt(path, "id", "key") && (isFunction(around) || around.type.startsWith("ClassD"))))
    return "function";
  if (isAt(path, "object") && "computed" in around)
    return around.computed || LIST_MEMBERS.test(nameOf(around) ?? "") ? "list" : "object";
  if (isAt(path, "property") || ("operator" in around && ON_NUMBERS.test(around.operator ?? ""))) return "number";
  const beside = isAt(path, "id", "key", "left") && around.type !== "ForOfStatement" ? childrenOf(around) : [];
  const hints = [...beside, ...childrenOf(node)].flatMap((one) =>
    one.type === "TSTypeAnnotation" ? one.typeAnnotation : one,
  );
  return hints.map(({ type }) => SORTS[type]).find(Boolean);
}

function scopeDeclaring(path: Path): Node | undefined {
  const { parent } = path;
  if (!parent || isAt(path, "right")) return undefined;
  if (isAt(path, "params")) return parent.node;
  if (isAt(path, "id"))
    return ancestorsOf(parent).find(({ type }) => /^(Block|Switch|For.*)Statement$|^Program$/.test(type));
  const isInPattern = /Pattern$|^RestElement$|^TSParameterProperty$/.test(parent.node.type) || isAt(path, "value");
  return isInPattern ? scopeDeclaring(parent) : undefined;
}
