/** The standard libraries' functions that change nothing, by their bare names. */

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
