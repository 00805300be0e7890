/** Tests are known to compile, so brackets alone show where each member begins and ends. */

import type { SourceFile } from "../../assignment/assignment.ts";
import { oncePer } from "../../text/once-per.ts";
import type { Candidate, Piece, TestFinder } from "../test-source.ts";
import { codeOf } from "./scan.ts";

const TOKEN = /@\s*(?!interface\b)[\p{L}\p{N}_$.]+|[\p{L}\p{N}_$]+|\S/gu;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const IS_WORD = /^[\p{L}_$]/u;
const ENDS_NAME = /^[=,;[]$/;
const TYPE_KEYWORDS = ["class", "interface", "enum", "record"];
const TEST = /^(\w*Test|TestFactory|TestTemplate|Theory)$/;
const SET_UP = /^(Before\w*|\w*Rule|RegisterExtension|Parameters?|DataPoints?)$/;

/** A token, or a pair of brackets with all that is in them. */
interface Token {
  text: string;
  start: number;
  end: number;
  inside: Token[];
}

interface Member {
  piece: Piece;
  method?: string;
  isTest?: boolean;
  type?: Type;
}

interface Type {
  name: string;
  /** What it extends and implements. */
  parents: string[];
  /** The declaration up to its opening brace. */
  opening: Piece;
  members: Member[];
}

export const findTest: TestFinder = ({ labels }, file, files) => {
  const [, owner, method] = labels.map((label) => /^([^\s#]+)#([^\s#(]+)$/.exec(label)).find(Boolean) ?? [];
  const names = new Set([...labels, ...(owner ? [owner] : [])].flatMap((label) => [label, label.split(/[.$]/).at(-1)]));
  const nests = nestsIn(membersOf(file), [], ({ name }) => names.has(name));
  return nests.flatMap((nest): Candidate[] => {
    const lineages = nest.map((type) => lineageOf(type, file, files));
    const isNamed = (member: Member): boolean =>
      method ? member.method === method : member.method !== undefined && labels.includes(member.method);
    // The nearest class that has the method overrides the rest.
    const tests = (lineages.at(-1) ?? []).map(({ members }) => members.filter(isNamed)).find((some) => some.length > 0);
    const annotated = tests?.filter(({ isTest }) => isTest) ?? [];
    return (annotated.length > 0 ? annotated : (tests ?? [])).map((test) => ({
      test: test.piece,
      setUp: [...new Set(lineages.flat())].flatMap(({ opening, members }) => [
        opening,
        ...members.filter((member) => member !== test && !holdsTests(member)).map(({ piece }) => piece),
      ]),
    }));
  });
};

const holdsTests = ({ isTest, type }: Member): boolean => Boolean(isTest || type?.members.some(holdsTests));

/** For each innermost class in a test's labels, the chain of classes from the outermost down to it. */
function nestsIn(members: readonly Member[], around: Type[], isLabelled: (type: Type) => boolean): Type[][] {
  return members.flatMap(({ type }) => {
    if (!type) return [];
    const inner = nestsIn(type.members, [...around, type], isLabelled);
    return inner.length === 0 && isLabelled(type) ? [[...around, type]] : inner;
  });
}

const typesIn = (members: readonly Member[]): Type[] =>
  members.flatMap(({ type }) => (type ? [type, ...typesIn(type.members)] : []));

/** The class and its supertypes. A supertype whose name is ambiguous is skipped. */
function lineageOf(type: Type, file: SourceFile, files: readonly SourceFile[]): Type[] {
  const lineage = new Set([type]);
  for (const { parents } of lineage) {
    for (const parent of parents) {
      const namedIn = (one: SourceFile): Type[] =>
        one.text.includes(parent) ? typesIn(membersOf(one)).filter(({ name }) => name === parent) : [];
      const [found, other] = namedIn(file).length > 0 ? namedIn(file) : files.flatMap(namedIn);
      if (found && !other) lineage.add(found);
    }
  }
  return [...lineage];
}

const membersOf = oncePer((file: SourceFile) => membersAmong(tokensOf(file.text), file));

/** None if the brackets do not pair. */
function tokensOf(source: string): Token[] {
  const top: Token = { text: "", start: 0, end: 0, inside: [] };
  const open = [top];
  for (const { 0: text, index: start } of codeOf(source).matchAll(TOKEN)) {
    const token: Token = { text, start, end: start + text.length, inside: [] };
    const closed = ")]}".includes(text) && open.pop();
    if (closed) closed.end = token.end;
    else open.at(-1)?.inside.push(token);
    if ("([{".includes(text)) open.push(token);
  }
  return open.length === 1 && open[0] === top ? top.inside : [];
}

function membersAmong(tokens: readonly Token[], file: SourceFile, owner = ""): Member[] {
  const members: Member[] = [];
  let from = 0;
  let hasValue = false;
  for (const [i, { text }] of tokens.entries()) {
    hasValue ||= text === "=";
    if (text !== ";" && (text !== "{" || hasValue)) continue;
    if (i > from || text === "{") members.push(memberOf(tokens.slice(from, i + 1), file, owner));
    [from, hasValue] = [i + 1, false];
  }
  return members;
}

const isAnnotation = (token: Token | undefined): boolean => /^@./s.test(token?.text ?? "");

function memberOf(tokens: readonly Token[], file: SourceFile, owner: string): Member {
  const annotations = tokens.filter(isAnnotation).map(({ text }) => text.replace(/^.*[@.\s]/s, ""));
  const rest = tokens.filter(
    (token, i) => !isAnnotation(token) && !(token.text === "(" && isAnnotation(tokens[i - 1])),
  );
  const words = rest.map(({ text }) => text);
  const head = words.slice(
    0,
    words.findIndex((word) => "=({;".includes(word)),
  );
  const opener = words[head.length];
  const piece = pieceOf(tokens, file);

  const keyword = head.findIndex((word, i) => TYPE_KEYWORDS.includes(word) && i + 1 < head.length);
  const body = tokens.at(-1);
  if (keyword >= 0 && body?.text === "{") {
    const name = head[keyword + 1] ?? "";
    const opening = { ...pieceOf(tokens.slice(0, -1), file), end: body.start + 1 };
    const parents = withoutTypeArguments(head.slice(keyword + 2)).match(WORD) ?? [];
    const members = head[keyword] === "enum" ? [] : membersAmong(body.inside, file, name);
    return { piece: { ...piece, declares: [name] }, type: { name, parents, opening, members } };
  }

  const name = head.at(-1) ?? "";
  const isSetUp = annotations.some((one) => SET_UP.test(one));
  if (opener === "{") return { piece };
  if (opener !== "(") {
    const declares = words.filter(
      (word, i) => IS_WORD.test(word) && words[i - 1] !== "=" && ENDS_NAME.test(words[i + 1] ?? ""),
    );
    return { piece: isSetUp ? piece : { ...piece, declares } };
  }
  const isOldTest = /^test/.test(name) && head.includes("public") && annotations.length === 0;
  return {
    piece: isSetUp || name === owner || name === "setUp" ? piece : { ...piece, declares: [name] },
    method: name,
    isTest: isOldTest || annotations.some((one) => TEST.test(one)),
  };
}

function withoutTypeArguments(words: readonly string[]): string {
  let depth = 0;
  return words
    .filter((word) => {
      depth += Number(word === "<") - Number(word === ">");
      return depth === 0;
    })
    .join(" ");
}

function pieceOf(tokens: readonly Token[], file: SourceFile): Piece {
  const mentions = new Set<string>();
  const visit = (some: readonly Token[]): void => {
    for (const [i, { text, start, end, inside }] of some.entries()) {
      const before = some[i - 1];
      if (before?.text !== "." || ["this", "super"].includes(some[i - 2]?.text ?? "")) mentions.add(text);
      // The source of a test's parameters is named in a string.
      if (text === "(" && isAnnotation(before) && before?.text.endsWith("Source")) {
        for (const word of file.text.slice(start, end).match(WORD) ?? []) mentions.add(word);
      }
      visit(inside);
    }
  };
  visit(tokens);
  return { file, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0, mentions: [...mentions] };
}
