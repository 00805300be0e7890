import { parse } from "@babel/parser";
import type { BinaryExpression, LogicalExpression, Node } from "@babel/types";
import type { Site, SiteDetail, Span } from "../../sites.ts";
import { parserOptions, type ReadRequest } from "../syntax.ts";
import { hostAround, isLabel } from "./hosts.ts";
import { rivalsOfStatement } from "./jumps.ts";
import { Names } from "./names.ts";
import { ancestorsOf, isAt, isFunction, nameOf, type Path, pathsIn } from "./path.ts";

export function sitesIn(requests: readonly ReadRequest[]): Site[] {
  const files = requests.map((request) => ({ ...request, root: parse(request.text, parserOptions(request)).program }));
  const names = new Names();
  for (const path of files.flatMap(({ root }) => pathsIn(root, true))) names.learn(path);
  return files
    .filter(({ countsSteps }) => countsSteps)
    .flatMap(({ path, text, root }) => {
      const finder = new Finder(path, text, names);
      for (const one of pathsIn(root)) finder.look(one);
      return finder.sites;
    });
}

const spanOf = (node: Node): Span => ({ start: node.start ?? 0, end: node.end ?? 0 });

/** Finds in a script what Sites.java finds in Java. */
class Finder {
  readonly sites: Site[] = [];

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly names: Names,
  ) {}

  look(path: Path): void {
    const { node } = path;
    if (isLabel(path)) return;
    if (nameOf(node)) this.name(path);
    if (/Literal$|^TemplateElement$/.test(node.type)) this.literal(path);
    if (node.type === "BinaryExpression" || node.type === "LogicalExpression") this.binary(path, node);
    if (node.type === "AssignmentExpression") this.assignment(path, node.left, node.right);
    if (node.type === "UnaryExpression" && /[-!]/.test(node.operator)) this.rewrite(path, [this.textOf(node.argument)]);
    if (node.type === "UpdateExpression") this.step(path, node.argument, node.operator, node.prefix);
    if ("arguments" in node) this.call(path, nameOf(node.callee) ?? "", node.arguments);
    if (node.type === "ArrayExpression" && node.elements.length === 2)
      this.pairs(
        path,
        node.elements.flatMap((one) => one ?? []),
      );
    if (
      node.type === "MemberExpression" &&
      node.computed &&
      node.object.type === "MemberExpression" &&
      node.object.computed
    ) {
      this.pairs(path, [node.object.property, node.property]);
    }
    if (node.type.endsWith("Statement")) this.rewrite(path, rivalsOfStatement(path, this.text));
    const around = path.parent?.node.type;
    if ((isAt(path, "test") && around !== "SwitchCase") || around === "LogicalExpression")
      this.add(path, { kind: "condition" });
    if (!this.isAmount(path)) return;
    this.add(path, { kind: "amount", rivals: this.names.variablesLike(path) });
    if (isAt(path, "init", "value") && node.type === "MemberExpression")
      this.add(path, { kind: "conversion", call: "Number" });
  }

  private name(path: Path): void {
    const { node } = path;
    const name = nameOf(node) ?? "";
    const at = { start: (node.end ?? 0) - name.length, end: node.end ?? 0 };
    if (isAt(path, "callee")) this.add(path, { kind: "library" }, at);
    if (
      node.type === "MemberExpression" &&
      !nameOf(node.object) &&
      node.object.type !== "ThisExpression" &&
      !isAt(path, "left", "argument")
    ) {
      this.add(path, { kind: "rewrite", rivals: ["?."] }, { start: at.start - 1, end: at.start });
    }
    if (!("object" in node)) {
      const rivals = this.names.variablesLike(path);
      if (rivals.includes(name) || rivals.includes(`this.${name}`)) this.add(path, { kind: "name", rivals }, at);
    } else if (this.names.isOwnMember(name)) {
      this.add(path, { kind: "name", rivals: this.names.membersLike(node) }, at);
    } else if (name === "length") {
      const row = node.object.type === "MemberExpression" && node.object.computed ? node.object : undefined;
      this.rewrite(path, [row ? `${this.textOf(row.object)}.length` : `${this.textOf(node.object)}[0].length`]);
    }
  }

  private literal(path: Path): void {
    const { node } = path;
    const { start, end } = spanOf(node);
    if (node.type === "BooleanLiteral") this.rewrite(path, [String(!node.value)]);
    if (node.type === "TemplateElement") this.add(path, { kind: "wording" });
    if (node.type === "StringLiteral") {
      this.add(path, { kind: "text" });
      this.add(path, { kind: "wording" }, { start: start + 1, end: end - 1 });
    }
    if (node.type === "NumericLiteral") {
      this.add(path, { kind: "number" });
      this.add(path, { kind: "rare", rivals: this.names.variablesLike(path) });
    }
  }

  private binary(path: Path, { left, right, operator }: BinaryExpression | LogicalExpression): void {
    const [a, b] = [this.textOf(left), this.textOf(right)];
    let chain = path;
    while (chain.node.type === "LogicalExpression" && chain.parent?.node.type === "LogicalExpression")
      chain = chain.parent;
    const isOnNumbers = [left, right].every((one) => this.names.mayBe(one, "number") && one.type !== "NullLiteral");
    const isEquality = /^[=!]=/.test(operator);
    if (isOnNumbers || operator !== "+")
      this.operator(chain, isEquality && !isOnNumbers ? "equality" : "operator", left, right);
    if (isEquality && [left, right].every((one) => this.names.mayBe(one, "list") && one.type !== "NullLiteral")) {
      this.rewrite(path, [`String(${a}) ${operator} String(${b})`]);
    }
    if (/^[=!<>]/.test(operator)) return;
    this.add(path, { kind: right.type === "NumericLiteral" ? "rewrite" : "rare", rivals: [a] });
    this.add(path, { kind: "rare", rivals: [b] });
    if (/^[-/%]$/.test(operator)) this.pairs(path, [left, right]);
    if (operator === "+" && isOnNumbers) this.rewrite(path, [`Number(${a}) + Number(${b})`]);
    if (/^[-+]$/.test(operator) && right.type === "BinaryExpression" && !right.extra?.parenthesized) {
      const cut = right.left.end ?? 0;
      this.rewrite(path, [
        `(${this.text.slice(path.node.start ?? 0, cut)})${this.text.slice(cut, path.node.end ?? 0)}`,
      ]);
    }
  }

  private assignment(path: Path, target: Node, value: Node): void {
    const joined = (...signs: string[]): string[] =>
      signs.map((sign) => `${this.textOf(target)} ${sign} ${this.textOf(value)}`);
    if (isAt(path, "test")) this.rewrite(path, joined("==="));
    const isTruth =
      value.type === "LogicalExpression" || (value.type === "BinaryExpression" && /^[=!<>]/.test(value.operator));
    if (isTruth) this.rewrite(path, joined("&&=", "||="));
    if ([target, value].every((one) => this.names.mayBe(one, "number"))) this.operator(path, "operator", target, value);
  }

  private step(path: Path, operand: Node, operator: string, isPrefix: boolean): void {
    const start = isPrefix ? (path.node.start ?? 0) : (path.node.end ?? 0) - 2;
    this.add(path, { kind: "operator" }, { start, end: start + 2 });
    const name = this.textOf(operand);
    if (!isAt(path, "expression", "update")) this.rewrite(path, [`${name} ${operator[0]} 1`, operator + name]);
  }

  /** A node's span leaves its brackets out, so they lie between the operands too. */
  private operator(host: Path, kind: "operator" | "equality", left: Node, right: Node): void {
    const found = /[^\s()]+/.exec(this.text.slice(left.end ?? 0, right.start ?? 0));
    const start = (left.end ?? 0) + (found?.index ?? 0);
    this.add(host, { kind }, { start, end: start + (found?.[0].length ?? 0) });
  }

  private call(path: Path, name: string, args: readonly Node[]): void {
    this.pairs(path, args);
    for (const [i, node] of args.entries())
      this.add({ node, parent: path }, { kind: "argument", slot: `${name} ${i}` });
    const isInAsync = Reflect.get(ancestorsOf(path).find(isFunction) ?? {}, "async") === true;
    if (isInAsync && path.parent?.node.type !== "AwaitExpression")
      this.rewrite(path, [`(await ${this.textOf(path.node)})`]);
    if (name === "match") this.rewrite(path, [`${this.textOf(path.node)} || []`]);
  }

  private pairs(path: Path, things: readonly Node[]): void {
    for (const [i, one] of things.entries()) {
      for (const other of things.slice(i + 1).filter((later) => this.names.areAlike(one, later))) {
        const [first, second] = [spanOf(one), spanOf(other)];
        this.add(path, { kind: "pair", first, second }, { start: first.start, end: second.end });
      }
    }
  }

  /** A whole value that is passed, stored, returned, compared or printed, or a factor. A part of a sum would be the same. */
  private isAmount(path: Path): boolean {
    const { node, parent } = path;
    const isSum = node.type === "BinaryExpression" && /^[-+*/%]$/.test(node.operator);
    if (!(isSum || /^(Identifier|(Member|Call)Expression)$/.test(node.type)) || !this.names.mayBe(node, "number"))
      return false;
    if (parent?.node.type !== "BinaryExpression") {
      return (
        isAt(path, "arguments", "init", "value", "elements", "property", "expressions") ||
        (/^(Return|Assignment)/.test(parent?.node.type ?? "") && !isAt(path, "left"))
      );
    }
    const { operator, left, right } = parent.node;
    if (/^[=!<>]/.test(operator)) return node === right;
    return !/^[-+]$/.test(operator) || /["'`]/.test(this.textOf(node === left ? right : left));
  }

  private textOf(node: Node): string {
    return this.text.slice(node.start ?? 0, node.end ?? 0);
  }

  private rewrite(path: Path, rivals: string[]): void {
    if (rivals.length > 0) this.add(path, { kind: "rewrite", rivals });
  }

  private add(path: Path, detail: SiteDetail, at = spanOf(path.node)): void {
    const host = hostAround(path);
    const scope = ancestorsOf(path).find(isFunction)?.start ?? 0;
    if (host) this.sites.push({ file: this.file, host, scope, ...at, ...detail });
  }
}
