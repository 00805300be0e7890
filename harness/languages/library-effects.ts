/** What the standard libraries' functions do, mostly by their bare names. */
import type { SyntaxNode } from "./syntax-tree.ts";

const COMPUTES =
  /^(map|filter|reduce|some|every|slice|sorted|toSorted|reversed|zip|enumerate|sum|min|max|abs|pow|sqrt|prod)$/;
/** These may also be called just to see whether they throw. */
const CONVERTS =
  /^(len|range|str|int|float|list|floor|String|Number|parseInt|split|join|toString|valueOf|length|charAt|substring|isEmpty|stream)$/;

/** It is called for nothing but its result. */
export const onlyComputes = (name: string): boolean => COMPUTES.test(name);

export const hasNoEffect = (name: string): boolean => COMPUTES.test(name) || CONVERTS.test(name);

/** A method that gives a changed copy, and that beginners expect to change its object. */
export const givesCopy = (name: string): boolean =>
  /^(upper|lower|title|capitalize|[lr]?strip|trim|to(Upper|Lower)Case|replace(All)?|substring|concat|slice|filter|map)$/.test(
    name,
  );

const COLLECTED = new Map([
  ["groupingBy", "java.util.HashMap"],
  ["toMap", "java.util.HashMap"],
  ["toSet", "java.util.HashSet"],
  ["toList", "java.util.ArrayList"],
]);

/** The class that a collector makes in practice, although the library promises only its interface. */
export const typeMadeBy = ({ name = "", fullName }: SyntaxNode): string | undefined =>
  fullName?.startsWith("java.util.stream.Collectors.") ? COLLECTED.get(name) : undefined;
