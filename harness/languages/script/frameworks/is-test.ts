const TEST = /(?:^|[;{})]|=>)[ \t]{0,40}(?:await )?(?:x?describe|x?it|x?test|suite)(?:\.\w+)*[(`]/m;
/** With a title and a body it is a test, even if a helper has all the assertions. */
const TITLED_TEST =
  /(?:(?:^|[;{})]|=>)[ \t]{0,40}(?:await )?x?(?:it|test)(?:\.\w+){0,3}|["']node:test["']\)(?:\.\w+)?)(?:\.each[(`]|\(\s{0,40}(?:(["'`]).{0,300}?\1\s?,|[\w.]{1,80},\s?(?:async\b|function\b|\(\w*\)\s?=>)))/m;
const OWN_TEST_FUNCTION = /\bfunction (?:it|test)\(/;

export const isTest = (text: string): boolean =>
  (TEST.test(text) && /\b(expect|assert|should)\b/.test(text)) ||
  (TITLED_TEST.test(text) && !OWN_TEST_FUNCTION.test(text));
