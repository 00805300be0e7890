/**
 * The rules that a question can depend on, the most basic first, each with its rubric group. A question tests the last
 * of its rules, and is not counted once an earlier one is known to be broken.
 */
const GROUPS = {
  kept: "kept",
  // Only a crash in insert() depends on this rule. See `restingOnLevels`.
  levels: "order",
  order: "order",
  depth: "depth",
  finds: "finds",
  box: "box",
  edges: "edges",
  once: "once",
  labels: "labels",
  empty: "empty",
  ties: "ties",
  "tied-search": "tied-search",
  repeats: "repeats",
  "many-axes": "any-k",
  // Code written for two axes throws here in Java and carries on in JavaScript, so it is recognised on many axes.
  "one-axis": "any-k",
  separate: "separate",
  "separate-k": "separate",
  large: "large",
  efficiency: "efficiency",
  "every-axis": "efficiency",
} as const;

export type Rule = keyof typeof GROUPS;

export const RULES = Object.keys(GROUPS) as Rule[];

export const groupOf = (rule: Rule): string => GROUPS[rule];

export const lastOf = (rules: readonly Rule[]): Rule => RULES.findLast((rule) => rules.includes(rule)) ?? "kept";
