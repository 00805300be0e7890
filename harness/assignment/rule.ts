import type { Group } from "./assignment.ts";

/** A rule names these statements by their first word. */
export const STATEMENT_WORDS = ["break", "continue", "if", "switch", "try", "catch"];
const WORDS = ["recursion", "loop", "for", "while", "mutable global", ...STATEMENT_WORDS];
const NAME_OR_OPERATOR = /^[\p{L}_$][\p{L}\d_$]*(\.[\p{L}_$][\p{L}\d_$]*)*$|^[-+*/%&|^<>=]{1,3}$/u;
/** As a name, one of these would match nothing, and so let all work pass. */
const MEANT_AS_A_WORD =
  /^(loop|recurs|iterat(e|ion)$|for$|while$|globals?$|mutable|(break|else|case|elif|except|lambda)s?$)/i;

/** Of something in a library, and so neither an operator nor one of the rules' own words. */
export const isName = (feature: string): boolean => /^[\p{L}_$]/u.test(feature) && !WORDS.includes(feature);

/** Why a group's rule cannot be meant as it is written. */
export function faultInRule({ rule, check, tests }: Group): string | undefined {
  if (!rule) return undefined;
  const { uses = [], avoids = [] } = rule;
  if (check || tests) return `a group with a "rule" can have no "${check ? "check" : "tests"}"`;
  if (uses.length + avoids.length === 0) return 'the rule names nothing. Give it "uses" or "avoids"';
  const odd = [...uses, ...avoids].find(
    (one) => !WORDS.includes(one) && (!NAME_OR_OPERATOR.test(one) || MEANT_AS_A_WORD.test(one)),
  );
  const choices = `${WORDS.map((word) => `"${word}"`).join(", ")}, an operator, or a name such as "Math.pow" with no brackets`;
  return odd === undefined ? undefined : `"${odd}" names nothing. Write ${choices}`;
}
