const CLAIMS = [
  {
    title: "the display (-d)",
    words:
      /\b(gui|graphic\w*|swing|javafx)\b|\b(a|the|my) display\b|\bdisplay (flag|mode|option|extra)|(^|[\s(`"'])-d\b|extra.*\bdisplay\b/i,
  },
  { title: "interactive play (-i)", words: /\binteract\w*|(^|[\s(`"'])-i\b/i },
];
const BOTH = /\b(both|all( the)?) extra[ -]credits?\b|extra[ -]credits?\W+(both|all)\b/i;
const DENIAL = /\b(no|not|none|neither|never|without|skipped|unimplemented|ignored?s?)\b|n['’]t\b/i;
/** A phrase such as "no known bugs" has the words of a denial, but does not deny the extra credit. */
const BOAST = /\b(no|without)( any| known)* (bug|problem|issue|error|trouble)s?\b/gi;
const LONGEST_CLAUSE = 200;

/** Quotes the README wherever it seems to claim extra credit. A person decides, so a doubtful claim is reported. */
export function extraCreditClaims(readme: string): string[] {
  const clauses = readme
    .split(/[.!;]\s|\n|\bbut\b/i)
    .map((clause) => clause.trim().slice(0, LONGEST_CLAUSE))
    .filter((clause) => !DENIAL.test(clause.replace(BOAST, "")));
  return CLAIMS.flatMap(({ title, words }) => {
    const claim = clauses.find((clause) => words.test(clause) || BOTH.test(clause));
    return claim ? [`The README seems to claim extra credit for ${title}: "${claim}"`] : [];
  });
}
