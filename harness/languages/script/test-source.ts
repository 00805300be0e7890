/** A test is identified by its title and its suites' titles. The computed parts of a title match any text. */

import type { CallExpression, Node } from "@babel/types";
import type { SourceFile } from "../../assignment/assignment.ts";
import { oncePer } from "../../text/once-per.ts";
import type { Candidate, Piece, TestFinder } from "../test-source.ts";
import { ancestorsOf, isAt, nameOf, type Path, pathsIn, pathsOf } from "./trees/path.ts";

const TEST = /^[xf]?(it|test|specify)$/;
const SUITE = /^[xf]?(describe|context|suite)$/;
const TEAR_DOWN = /^(after(Each|All)?|teardown|suiteTeardown)$/;
const PLACEHOLDER = /%[sdifjoOpc#$%]|\$(#|[\w.]+)/g;
/** A runner may cut a title after this many characters. */
const SURE_LENGTH = 200;
const ANY = "\0";

interface Declared {
  path: Path;
  /** With `ANY` for what is computed. */
  title: string;
}

export const findTest: TestFinder = ({ title }, file) =>
  testsIn(file)
    .filter((test) => fits(test.title, collapseSpaces(title)))
    .map(({ path, title: pattern }): Candidate => {
      const isGuess = !/[\p{L}\p{N}]/u.test(pattern.split(" > ").at(-1) ?? "");
      return { test: pieceOf(path.node, file), setUp: around(path, file), isGuess: isGuess && pattern.includes(ANY) };
    });

const collapseSpaces = (title: string): string => title.replace(/\s+/g, " ");

function fits(pattern: string, title: string): boolean {
  const [first = "", ...middle] = pattern.split(ANY);
  const last = middle.pop();
  if (last === undefined) return title === first;
  let at = title.startsWith(first) ? first.length : -1;
  for (const text of middle) {
    const found = at < 0 ? -1 : title.indexOf(text, at);
    at = found < 0 ? -1 : found + text.length;
  }
  return at >= 0 && title.slice(at).endsWith(last);
}

const testsIn = oncePer((file: SourceFile): Declared[] =>
  pathsOf(file)
    .filter(({ node }) => declares(node, TEST))
    .map((path) => {
      const outward = [path.node, ...ancestorsOf(path)];
      const titles = outward.flatMap((node) => (declares(node, TEST) || declares(node, SUITE) ? titleOf(node) : []));
      // A function with a name may be called from within any suite.
      const isMovable = outward.some(({ type }) => type === "FunctionDeclaration" || type === "VariableDeclarator");
      return { path, title: (isMovable ? ANY : "") + titles.reverse().join(" > ") };
    }),
);

/** `test.only.each(rows)` gives test, only and each. */
function namesIn(callee: Node): string[] {
  if (callee.type === "Identifier") return [callee.name];
  if (callee.type === "MemberExpression") return [...namesIn(callee.object), nameOf(callee) ?? ""];
  if (callee.type === "TaggedTemplateExpression") return namesIn(callee.tag);
  return callee.type === "CallExpression" ? namesIn(callee.callee) : [""];
}

/** node:test has `t.test` and `test.describe` too. */
function declares(node: Node, kind: RegExp): node is CallExpression {
  if (node.type !== "CallExpression" || node.arguments.length < 2) return false;
  const [first = "", second = ""] = namesIn(node.callee);
  const isNamedBySecond = TEST.test(second) || SUITE.test(second);
  return kind.test(isNamedBySecond ? second : first);
}

function titleOf({ callee, arguments: [title] }: CallExpression): string {
  const text = collapseSpaces(textOf(title));
  const pattern = namesIn(callee).some((name) => /^(each|for)$/.test(name)) ? text.replace(PLACEHOLDER, ANY) : text;
  return pattern.length > SURE_LENGTH ? pattern.slice(0, SURE_LENGTH) + ANY : pattern || ANY;
}

function textOf(node: Node | undefined): string {
  if (node?.type === "StringLiteral") return node.value;
  if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked).join(ANY);
  return node?.type === "BinaryExpression" && node.operator === "+" ? textOf(node.left) + textOf(node.right) : ANY;
}

/** The other statements of each block that holds the test, and what opens the next block. */
function around(test: Path, file: SourceFile): Piece[] {
  const pieces: Piece[] = [];
  let inner = test.node;
  for (let path = test; path.parent; path = path.parent) {
    const { node, parent } = path;
    const block = parent.node;
    if (block.type !== "Program" && block.type !== "BlockStatement") continue;
    pieces.push(...openingOf(node, inner, file));
    pieces.push(...block.body.flatMap((statement) => (statement === node ? [] : setUpIn(statement, file))));
    inner = block;
  }
  return pieces;
}

/** Such as the first line of a loop or a suite, or the rows that a test is made for. */
function openingOf(statement: Node, inner: Node, file: SourceFile): Piece[] {
  const isBare = statement.type === "ExpressionStatement" && statement.expression === inner;
  return isBare ? [] : [{ ...pieceOf(statement, file, inner), end: (inner.start ?? 0) + 1 }];
}

const setUpIn = oncePer((statement: Node, file: SourceFile): Piece[] => {
  if (statement.type === "EmptyStatement") return [];
  if (pathsIn(statement).some(({ node }) => isDeclaration(node))) return [];
  return [{ ...pieceOf(statement, file), declares: declaredBy(statement) }];
});

/** Also matches a test that has no body yet. */
function isDeclaration(node: Node): boolean {
  const [first = ""] = node.type === "CallExpression" ? namesIn(node.callee) : [];
  return TEST.test(first) || declares(node, TEST) || declares(node, SUITE);
}

/** Undefined for a statement that is always quoted. Package imports and clean-up are quoted only if they fail. */
function declaredBy(node: Node): string[] | undefined {
  const boundIn = (some: readonly Node[]): string[] => some.flatMap((one) => variablesIn(one));
  if (node.type === "ImportDeclaration") return node.source.value.startsWith(".") ? boundIn(node.specifiers) : [];
  if (node.type === "VariableDeclaration") return boundIn(node.declarations.map(({ id }) => id));
  if (node.type === "ExportNamedDeclaration") return node.declaration ? declaredBy(node.declaration) : [];
  if (node.type.endsWith("Declaration")) return "id" in node && node.id ? boundIn([node.id]) : [];
  const call = node.type === "ExpressionStatement" && node.expression.type === "CallExpression" && node.expression;
  return call && namesIn(call.callee).some((name) => TEAR_DOWN.test(name)) ? [] : undefined;
}

/** The variables that are named in it, other than within `except`. */
function variablesIn(root: Node, except?: Node): string[] {
  const isLeftOut = ({ start }: Node): boolean =>
    except !== undefined && (start ?? 0) >= (except.start ?? 0) && (start ?? 0) < (except.end ?? 0);
  const isKey = (path: Path): boolean =>
    isAt(path, "property", "key") && !Reflect.get(Object(path.parent?.node), "computed");
  const names = pathsIn(root, true).flatMap((path) =>
    path.node.type === "Identifier" && !isKey(path) && !isLeftOut(path.node) ? path.node.name : [],
  );
  return [...new Set(names)];
}

const pieceOf = (node: Node, file: SourceFile, except?: Node): Piece => ({
  file,
  start: node.start ?? 0,
  end: node.end ?? 0,
  mentions: variablesIn(node, except),
});
