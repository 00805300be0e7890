import { linesOf, type Printed } from "./lines.ts";
import { NUMBERS, withoutSpace, withPlainValue } from "./numbers.ts";
import { type Numeral, numeralsIn } from "./numerals.ts";

/** The last letter of "player's" or "item(s)" must not be read as an item's type. */
const WORDS = /[A-Za-z][A-Za-z'’]*(?:\(s\))?/g;

/** The wordings of the example's lines. */
const FORMS = {
  position: "At # , # : items within # , # to # , #",
  value: "Player value now #",
  sighting: "TYPE # at # , #",
  listing: "TYPE # # #",
};

type Form = keyof typeof FORMS;

const FORM_BY_WORDING = new Map(Object.entries(FORMS).map(([form, wording]) => [withoutSpace(wording), form as Form]));

export const formOf = (wording: string): Form | undefined => FORM_BY_WORDING.get(wording);

/** A line, or what would be one if the program had its line ends where the example does. */
export interface Statement extends Printed {
  /** The text without its numbers, types and white space. What one line of code prints has one wording. */
  wording: string;
  words: string[];
  numerals: readonly Numeral[];
}

export class StatementReader {
  private readonly types: ReadonlySet<string>;
  private readonly anyForm: RegExp;

  constructor(types: ReadonlySet<string>) {
    this.types = types;
    const patterns = Object.values(FORMS).map((form) =>
      form
        .replaceAll("# # #", String.raw`#(?:\s+|(?=-))#(?:\s+|(?=-))#`)
        .replaceAll(" ", String.raw`\s*`)
        .replaceAll("#", String.raw`-?\d+(?:\.\d+)?`)
        .replace("TYPE", `(?:${[...types].join("|") || "(?!)"})`),
    );
    this.anyForm = new RegExp(String.raw`\s*(?:${patterns.join("|")})`, "y");
  }

  read(output: string): Statement[] {
    const text = `${linesOf(output).join("\n")}\n`;
    const statements: Statement[] = [];
    for (let start = 0; start < text.length - 1; ) {
      const pieces = this.formsAt(text, start) ?? [text.slice(start, text.indexOf("\n", start))];
      for (const [index, piece] of pieces.entries()) statements.push(this.statement(piece, pieces[index + 1]));
      start += pieces.join("").length + 1;
    }
    return statements;
  }

  /** Lines in the example's format, joined together or split in two, from `start` to the end of a line. */
  private formsAt(text: string, start: number): string[] | undefined {
    const pieces: string[] = [];
    this.anyForm.lastIndex = start;
    for (let match = this.anyForm.exec(text); match; match = this.anyForm.exec(text)) {
      pieces.push(match[0]);
      if (text[this.anyForm.lastIndex] === "\n") return pieces;
    }
    return undefined;
  }

  private statement(text: string, runOn: string | undefined): Statement {
    const plain = withPlainValue(text);
    const masked = plain.replace(NUMBERS, "#").replace(WORDS, (word) => (this.types.has(word) ? "TYPE" : word));
    return { text, runOn, wording: withoutSpace(masked), words: text.match(WORDS) ?? [], numerals: numeralsIn(plain) };
  }
}
