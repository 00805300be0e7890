/** A hyphen after a digit is a dash, as in "65,65-75,75". NaN is a wrong number, not a wrong word. */
export const NUMBERS = /(?<!\d)-?\d+(?:\.\d+)?(?:E-?\d+)?|NaN/g;

export const THOUSANDS = String.raw`\d{1,3}(?:,\d{3})+`;

/** "1,008" is one number where the example's lines have a value, and may be a spot anywhere else. */
const THOUSANDS_IN_VALUE = new RegExp(
  String.raw`(?<=now -?|^\s*\w+(?: -?\d+){2} -?)${THOUSANDS}(?=(?:\.\d+)?$)|(?<=^\s*\w+ -?)${THOUSANDS}(?=(?:\.\d+)? at )`,
);

export const withoutCommas = (text: string): string => text.replaceAll(",", "");

export const withPlainValue = (text: string): string =>
  /,\d{3}/.test(text) ? text.replace(THOUSANDS_IN_VALUE, withoutCommas) : text;

export const withoutSpace = (text: string): string => text.replace(/\s+/g, "");

const byValue = (line: string): string => withPlainValue(line).replace(NUMBERS, (number) => String(Number(number)));

/** Whether two lines differ at most in how their numbers are spelt. */
export const isSameLine = (text: string, form: string): boolean => text === form || byValue(text) === byValue(form);

/** Whether they differ at most in that and in white space. */
export const isSameWording = (text: string, form: string): boolean =>
  withoutSpace(text) === withoutSpace(form) || withoutSpace(byValue(text)) === withoutSpace(byValue(form));
