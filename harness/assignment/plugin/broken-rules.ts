/** A wrong answer: the rule that it is about, and the more basic rules that a right answer needs too. */
export interface Breach<Rule> {
  rule: Rule;
  restsOn?: readonly Rule[];
}

/** Whether a more basic rule is already broken. If so the marks are lost there, so charge this to no group. */
export const restsOnBroken = <Rule>({ restsOn = [] }: Breach<Rule>, broken: ReadonlySet<Rule>): boolean =>
  restsOn.some((rule) => broken.has(rule));

/**
 * The rules to charge, so that one mistake is charged once: those that are broken although every rule in their
 * `restsOn` is kept. List the breaches of the more basic rules first.
 */
export function brokenRules<Rule>(breaches: Iterable<Breach<Rule>>): Set<Rule> {
  const broken = new Set<Rule>();
  for (const breach of breaches) if (!restsOnBroken(breach, broken)) broken.add(breach.rule);
  return broken;
}
