import { type ChangeSyntax, ranked, type Suggestion, type Switch } from "../change-syntax.ts";
import { bracketed, isStatement, operatorOf, type SyntaxNode } from "../syntax-tree.ts";

const OPERATORS = {
  "<": "<= > ; >= == ; !=",
  "<=": "< >= ; > ==",
  ">": ">= < ; <= == ; !=",
  ">=": "> <= ; < ==",
  "==": "!= ; <= >= < >",
  "!=": "== ; < >",
  "===": "!== ; <= >= < >",
  "!==": "=== ; < >",
  "&&": "||",
  "||": "&&",
  "??": "||",
  "+": "- ; *",
  "-": "+",
  "*": "+ / ; -",
  "/": "* % ; -",
  "%": "/",
  "++": "--",
  "--": "++",
  "=": "+= ; -=",
  "+=": "-= = ; *=",
  "-=": "+= =",
  "*=": "+= /= =",
  "/=": "*= %=",
  "%=": "/=",
};

export const C_CHANGES = {
  operators: ranked(OPERATORS),
  booleans: ["true", "false"],
  self: "this",
  nothing: "",
  and: "&&",
  or: "||",
  otherwise: "else ",
  not: (test) => `!(${test})`,
  jump: (word) => `${word};`,
  // A script's statement may have no semicolon.
  inOrder: (first, second) => (first.endsWith("}") ? `${first}\n${second}` : `${first.replace(/;?$/, ";")} ${second}`),
  returning: (action) => `return ${action}`,
  throwing: (action) => `throw ${action}`,
  assigning: (target, action) => `${target} = ${action}`,
  assignment: (target, value) => `${target} = ${value};`,
  inPlaceOf(node, code) {
    if (isStatement(node)) return `{ ${code} }`;
    return /^[\w$.#]+$/.test(code) || node.role === "loop-step" ? code : `(${code})`;
  },
} satisfies Partial<ChangeSyntax>;

/** `pick` gives the number of the version to run, or 0. No line ends before it, since in a script that could end a
 * `return`. `wrapper` is a function to call with the chosen value. */
export function cSwitch(node: SyntaxNode, pick: string, versions: number, wrapper = ""): Switch {
  const tests = Array.from({ length: versions - 1 }, (_, i) => `${pick} == ${i + 1}`);
  return isStatement(node)
    ? {
        opening: `{ if (${pick} == 0) {\n`,
        branches: [...tests.map((test) => `} else if (${test}) {`), "} else {"],
        closing: "}}",
      }
    : {
        opening: `${wrapper}(${pick} == 0 ? (\n`,
        branches: [...tests.map((test) => `) : ${test} ? (`), ") : ("],
        closing: "))",
      };
}

/** `i++` where its value is used, and a grid's rows taken for its columns. */
export function cSuggestions(node: SyntaxNode): Suggestion[] {
  const [operand] = node.children;
  if (!operand) return [];
  if (node.kind === "step" && node.role !== "loop-step" && node.parent?.kind !== "action") {
    const { text: sign } = operatorOf(node);
    return [{ byRank: [[], [`${operand.text} ${sign[0]} 1`, sign + operand.text]] }];
  }
  if (node.kind !== "member" || node.name !== "length" || node.role === "callee") return [];
  const grid = operand.kind === "index" && !operand.type?.endsWith("[][]") ? operand.children[0] : undefined;
  if (grid) return [{ byRank: [[], [`${bracketed(grid).text}.length`]] }];
  return (operand.type?.endsWith("[][]") ?? true) ? [{ byRank: [[], [`${bracketed(operand).text}[0].length`]] }] : [];
}
