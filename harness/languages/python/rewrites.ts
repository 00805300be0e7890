/** Slips in the declarations of a Python class or function. */
import { type Rewrite, renamed } from "../change-syntax.ts";
import { indentOf, type SyntaxNode } from "../syntax-tree.ts";

const SPECIAL = /^_*(init|str|repr|eq|lt|len|iter|hash)_*$/i;

export const pythonRewrites = (node: SyntaxNode): Rewrite[][] =>
  [forEachObject(node), ...forEachCall(node), asSpecial(node), asException(node)].filter(({ length }) => length > 0);

const isMutable = ({ makes = "", text }: SyntaxNode): boolean =>
  /^(list|dict|set)$/.test(makes) || /^(list|dict|set)\(\)$/.test(text);

function atStartOf(routine: SyntaxNode | undefined, code: string): Rewrite[] {
  const first = routine?.children.find(({ role }) => role === "body")?.children[0];
  return first ? [{ start: first.start, end: first.start, to: `${code}\n${indentOf(first)}`, isFollowing: true }] : [];
}

/** A collection of the class, which all its objects share. */
function forEachObject({ kind, children, parent, start, end, text }: SyntaxNode): Rewrite[] {
  const value = kind === "action" && parent?.parent?.kind === "other" ? children[0]?.children[1] : undefined;
  const made = value && isMutable(value) && parent?.children.find(({ signature }) => signature?.name === "__init__");
  const added = made ? atStartOf(made, `self.${text}`) : [];
  return added.length > 0 ? [{ start, end, to: "pass", movedTo: `into __init__, as self.${text}` }, ...added] : [];
}

/** A default value, which all calls share. */
const forEachCall = (routine: SyntaxNode): Rewrite[][] =>
  (routine.signature ? routine.children.filter(isMutable) : []).map(({ start, end, text, source }) => {
    const [, name] = /(\w+)\s*(:[^=]*)?=\s*$/.exec(source.slice(routine.start, start).replace(/^.*?\(/s, "")) ?? [];
    return [{ start, end, to: "None" }, ...atStartOf(routine, `if ${name} is None: ${name} = ${text}`)];
  });

/** As `_init_` or `__Str__`. */
function asSpecial(method: SyntaxNode): Rewrite[] {
  const name = method.signature?.name ?? "";
  const meant = `__${SPECIAL.exec(name)?.[1]?.toLowerCase()}__`;
  return SPECIAL.test(name) && name !== meant && method.parent?.parent?.kind === "other" ? renamed(method, meant) : [];
}

/** A class that is raised, but extends nothing. */
function asException({ kind, fullName, above, source, start, text }: SyntaxNode): Rewrite[] {
  const isRaised = kind === "other" && above?.length === 0 && new RegExp(`\\braise\\s+${fullName}\\b`).test(source);
  const [head] = (isRaised && /^class\s+\w+\s*(\(\s*\))?/.exec(text)) || [];
  return head ? [{ start, end: start + head.length, to: `class ${fullName}(Exception)` }] : [];
}
