/** Methods that a language or its library calls without their being named, and the code that may make it do so. */
import { operatorsOf, type SyntaxNode } from "./syntax-tree.ts";

/** Each with the uses that may call it: an operator, the name of a library's function, or a word from `usesAt`. */
const SPECIAL: [methods: RegExp, uses: RegExp][] = [
  [/^(__(iter|next|getitem)__|iterator|hasNext|next)$/, /^(?!(len|isinstance|type|print|str|repr|text)$)\w/],
  [/^__contains__$/, /\bin$/],
  [/^(__(str|repr|format)__|toString)$/, /^(text|\+=?|str|repr|print\w*|format\w*|String|valueOf|join|append|log)$/],
  [/^(__(eq|ne)__|equals)$/, /^([=!]=|in|not in|equals|deepEquals|contains|index|indexOf|count|remove)$/],
  [/^(__hash__|hashCode)$/, /^(hash|hashCode|add|put)$/],
  [/^(__[lg][te]__|compareTo)$/, /^([<>]=?|sort|sorted|min|max|compare)$/],
  [/^__[gs]etitem__$/, /^\[\]$/],
  [/^__[ri]?(add|sub|mul|truediv|floordiv|mod|pow|matmul|and|or|xor)__$/, /^([-+*/%@&|^]+=?|sum|pow)$/],
];

/** The library calls these too, on an object that it has been handed, but at no use that the code shows. */
const CALLED_BACK = /^(__\w+__|valueOf|compare|run|call)$/;

export const isCalledUnnamed = (method: string): boolean =>
  CALLED_BACK.test(method) || SPECIAL.some(([methods]) => methods.test(method));

/** The others may only keep their argument, or pass it on. */
export const SURELY_CALLS = /^(for|text|len|str|repr|list|tuple|set|sum|sorted|min|max|from|\[\])$/;

/** The values that the node hands to the language, and how. `isLibraryCall` says that it calls none of the work. */
export function usesAt(node: SyntaxNode, isLibraryCall: boolean): { uses: string[]; values: SyntaxNode[] } {
  const { kind, children, repeats, text } = node;
  const values = children.filter(({ role }) => role !== "callee");
  if (kind === "call") return { uses: isLibraryCall ? [children[0]?.name ?? ""] : [], values };
  if (kind === "index") return { uses: ["[]"], values: values.slice(0, 1) };
  if (repeats || (kind === "loop" && text.startsWith("for")) || /^(\.\.\.|\*|yield\s*(\*|from\b))/.test(text))
    return { uses: ["for"], values };
  return {
    uses: /^(f?["']|`)/.test(text) && kind !== "arithmetic" ? ["text"] : operatorsOf(node).map((one) => one.text),
    values,
  };
}

const OPERATOR_NAMES: Record<string, string> = {
  ...{ "+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow" },
  ...{ "&": "and", "|": "or", "^": "xor", "<<": "lshift", ">>": "rshift" },
};

/** As Python's `x.__pow__` and `operator.pow` are other spellings of `**`. */
export function spellsOperator({ fullName = "" }: SyntaxNode, operator: string): boolean {
  const name = OPERATOR_NAMES[operator];
  return name !== undefined && new RegExp(`(\\.__[ri]?${name}__|^operator\\.i?${name}_?)$`).test(fullName);
}

/** Python's `len` calls `__len__`, and so on. */
export const mayCall = (use: string, method: string): boolean =>
  method === `__${use}__` || SPECIAL.some(([methods, uses]) => methods.test(method) && uses.test(use));
