import { type ChangeSyntax, ranked, setsOf } from "../change-syntax.ts";
import { indentOf, isStatement, mayBe } from "../syntax-tree.ts";
import { pythonRewrites } from "./rewrites.ts";
import { pythonSuggestions } from "./suggestions.ts";

const OPERATORS = {
  "<": "<= > ; >= == ; !=",
  "<=": "< >= ; > ==",
  ">": ">= < ; <= == ; !=",
  ">=": "> <= ; < ==",
  "==": "!= ; <= >= < >",
  "!=": "== ; < >",
  is: "==",
  and: "or",
  or: "and",
  "+": "- ; *",
  "-": "+",
  "*": "+ / ; - **",
  "/": "// * ; %",
  "//": "/ % ; *",
  "%": "// ; /",
  "^": "**",
  "=": "+= ; -=",
  "+=": "-= = ; *=",
  "-=": "+= =",
  "*=": "+= /= =",
  "/=": "//= *=",
  "//=": "/= %=",
};

const CONFUSED = `min max, floor ceil round, append extend, pop popleft, remove pop, any all, index count, find rfind,
  startswith endswith, upper lower, int float, keys values items, strip rstrip lstrip, list tuple set, sin cos, sqrt abs,
  sorted reversed, sort reverse, isdigit isalpha isalnum`;

export const PYTHON_CHANGES: ChangeSyntax = {
  operators: new Map([
    ...ranked(OPERATORS),
    ["in", [["not in", "=="]]],
    ["not in", [["in", "!="]]],
    ["is not", [["!=", "is"]]],
  ]),
  confusedNames: setsOf(CONFUSED),
  booleans: ["True", "False"],
  self: "self",
  nothing: "pass",
  and: "and",
  or: "or",
  otherwise: "el",
  not: (test) => `not (${test})`,
  jump: (word) => word,
  inOrder: (first, second, node) => `${first}\n${indentOf(node)}${second.replace(/^elif\b/, "if")}`,
  returning: (action) => `return ${action}`,
  throwing: (action) => `raise ${action}`,
  assigning: (target, action) => `${target} = ${action}`,
  assignment: (target, value) => `${target} = ${value}`,
  unlessNull: (value, action) => `if ${value} is not None: ${action}`,
  returnIfNull: (name) => `if ${name} is None: return`,
  returnIfEmpty: ({ text }, result) => `if len(${text}) == 0: return ${result}`,
  emptyResults: () => ["0", "[]", '""', "-1", "False", "True", "None"],
  trimmerOf: (value) => (mayBe(value, "text") ? "rstrip" : undefined),
  ownSuggestions: pythonSuggestions,
  rewrites: pythonRewrites,
  switchFor(node, number, versions, noted) {
    const numbers = Array.from({ length: versions }, (_, i) => i);
    if (!isStatement(node)) {
      return {
        opening: "((\n",
        branches: numbers.map((i) => `) if __gradehound_pick__(${noted}) == ${i} else (`),
        closing: "))",
      };
    }
    // A branch cannot be indented further, so compiler/counting.py makes the branches from these markers.
    const [indent, marker] = [
      indentOf(node),
      (version: number | string): string => `__gradehound_switch__(${version === 0 ? noted : number}, ${version})`,
    ];
    return {
      opening: `${marker(0)}\n${indent}`,
      branches: numbers.map((i) => `${indent}${marker(i + 1)}\n${indent}`),
      closing: indent + marker("None"),
    };
  },
  tallies: {
    read: (tally) => `__gradehound_tallies__[${tally}]`,
    write: (tally, value) => `(__gradehound_tallies__.__setitem__(${tally}, ${value}) or 0)`,
    pick: (number) => `__gradehound_pick__(${number})`,
  },
  inPlaceOf: (node, code) => (isStatement(node) ? code || "pass" : /^[\w.]+$/.test(code) ? code : `(${code})`),
};
