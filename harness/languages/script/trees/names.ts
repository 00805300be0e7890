import type { Node } from "@babel/types";
import { type Sort, sortsOverlap } from "../../syntax-tree.ts";
import { childrenOf } from "../syntax.ts";
import { ancestorsOf, isAt, isFunction, nameOf, type Path } from "./path.ts";

const SORTS: Partial<Record<Node["type"], Sort>> = {
  NumericLiteral: "number",
  TSNumberKeyword: "number",
  StringLiteral: "text",
  TemplateLiteral: "text",
  TSStringKeyword: "text",
  BooleanLiteral: "boolean",
  TSBooleanKeyword: "boolean",
  ArrayExpression: "list",
  TSArrayType: "list",
  ObjectExpression: "object",
  ArrowFunctionExpression: "function",
  FunctionExpression: "function",
};

const ON_NUMBERS = /^([-*/%<>]=?|\*\*|\+\+|--)$/;
const LIST_MEMBERS = /^(length|push|pop|shift|map|filter|forEach|every|some|join|slice|includes|indexOf)$/;

/** Scripts have no types to go by. So a name's sort is guessed from all its uses, and which members could stand for one another from where they are used together. */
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

  /** A sum with a text in it is text. */
  sortsOf(node: Node): Sort[] | undefined {
    if (node.type === "BinaryExpression" && node.operator === "+") {
      return [node.right, node.left].some((one) => this.sortsOf(one)?.join() === "text") ? ["text"] : undefined;
    }
    if (node.type === "NewExpression") return ["object", "list"];
    const sort = SORTS[node.type];
    const sorts = sort ? [sort] : this.sortsNamed(nameOf(node) ?? "");
    return sorts?.includes("number") ? [...sorts, "whole"] : sorts;
  }

  /** Nothing for a name that the work does not declare. */
  otherNames(path: Path): string[] {
    const name = nameOf(path.node) ?? "";
    if ("object" in path.node) return this.declared.has(name) ? this.membersLike(path.node) : [];
    const variables = this.variablesLike(path);
    return variables.includes(name) || variables.includes(`this.${name}`) ? variables : [];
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

  private membersLike(member: Node): string[] {
    const own = nameOf(member) ?? "";
    const names = [...this.families.values()].flatMap((family) => (family.has(own) ? [...family] : []));
    return this.like(member, names).filter(
      (name) => this.declared.has(name) && name.startsWith("#") === own.startsWith("#"),
    );
  }

  private like(node: Node, names: readonly string[]): string[] {
    const own = this.sortsOf(node);
    return [...new Set(names)].filter((name) => sortsOverlap(own, this.sortsNamed(name)));
  }

  private sortsNamed(name: string): Sort[] | undefined {
    const sorts = this.sorts.get(name);
    return sorts && [...sorts];
  }

  private join(owner: unknown, name: string): void {
    this.families.set(owner, (this.families.get(owner) ?? new Set<string>()).add(name));
  }
}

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
