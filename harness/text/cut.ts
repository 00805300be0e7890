/** A text's start, with a mark where the rest was left out. No letter is cut in two. */
export const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, "")} [cut]` : text;
