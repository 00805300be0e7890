export const codePoint = (letter: string): string =>
  `<U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;

/** Escapes the characters that could control a terminal or reorder a line. Line ends and tabs stay. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, codePoint);

/** Marks all that cannot be seen in one line of output: tabs, spaces at its end, and unusual characters. */
export const visible = (line: string): string => {
  const body = line.replace(/(?<! ) +$/, (spaces) => "·".repeat(spaces.length));
  return body.replaceAll("\t", "→").replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, codePoint);
};

export const indent = (text: string, spaces: number): string => text.replace(/^(?=.)/gm, " ".repeat(spaces));
