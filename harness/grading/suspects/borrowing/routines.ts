import { uniq } from "es-toolkit";
import { languageOf } from "../../../languages/languages.ts";
import { functionAround, nodesIn, type SyntaxNode } from "../../../languages/syntax-tree.ts";
import type { Work } from "../../../languages/work.ts";
import { type Bag, bagOf, likeness, pairsOf, wordsOf } from "./words.ts";

/** A named function, or the statements outside any. It is compared with others' of the same key. */
export interface Routine {
  key: string;
  name: string;
  body: SyntaxNode;
  parameters: readonly string[];
  /** For each of its other variables, the words that stand around it. */
  variables: Map<string, Bag>;
  words: readonly string[];
  /** The work's global variables that it uses. */
  globals: string[];
  /** Its pairs of words, whatever its variables are called. */
  form: Bag;
}

/** Variables whose uses are less alike than this are taken to be different ones. */
const LEAST_FIT = 0.15;

export function routinesIn(nodes: readonly SyntaxNode[], { language }: Work, isProgram: boolean): Routine[] {
  const { syntax } = languageOf(language);
  const hasMain = isProgram && nodes.some(({ signature }) => signature?.name === "main");
  // One student's program stands in a main function, and another's outside any.
  const start = hasMain ? "main" : "";
  const routineOf = (name: string, parameters: readonly string[], body: SyntaxNode): Routine => {
    const pieces = body.kind === "block" ? body.children : [body];
    const words = pieces.flatMap(({ text }) => wordsOf(text, syntax));
    const declared = uniq(pieces.flatMap(nodesIn).flatMap(({ declares = [] }) => declares)).filter(
      (one) => !parameters.includes(one),
    );
    const general = words.map((word) =>
      declared.includes(word) ? "variable" : parameters.includes(word) ? `#${parameters.indexOf(word)}` : word,
    );
    const around = (variable: string): Bag =>
      bagOf(
        words.flatMap((word, i) =>
          word === variable ? [-2, -1, 1, 2].map((step) => `${step} ${general[i + step]}`) : [],
        ),
      );
    const variables = new Map(declared.map((one) => [one, around(one)]));
    const globals = pieces.flatMap(nodesIn).flatMap((one) => (one.isGlobal && one.name) || []);
    return {
      key: name === start ? "start" : `${name} ${parameters.length}`,
      name,
      body,
      parameters,
      variables,
      words,
      globals,
      form: pairsOf(general),
    };
  };
  return nodes.flatMap((node) => {
    const { signature, parent, children } = node;
    const body = children.find(({ role }) => role === "body");
    if (signature && body && !functionAround(node)) return routineOf(signature.name, signature.parameters, body);
    const loose = parent || !isProgram ? [] : children.filter((one) => !nodesIn(one).some((inner) => inner.signature));
    return loose.length > 0 ? routineOf("", [], { ...node, kind: "block", children: loose }) : [];
  });
}

/** The student's name for each of a donor's variables: parameters by their places, and the others by their use. */
export function namesFor(donor: Routine, own: Routine): Map<string, string> {
  const names = new Map(donor.parameters.map((name, i) => [name, own.parameters[i] ?? name]));
  const pairs = [...donor.variables].flatMap(([theirs, use]) =>
    [...own.variables].map(([mine, ownUse]) => ({ theirs, mine, fit: likeness(use, ownUse) })),
  );
  for (const { theirs, mine, fit } of pairs.sort((a, b) => b.fit - a.fit)) {
    if (fit > LEAST_FIT && !names.has(theirs) && ![...names.values()].includes(mine)) names.set(theirs, mine);
  }
  const taken = [...own.parameters, ...own.variables.keys()];
  for (const name of donor.variables.keys()) if (!names.has(name) && taken.includes(name)) names.set(name, `${name}_2`);
  return names;
}
