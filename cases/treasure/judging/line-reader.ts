import { groupBy } from "gradehound";
import type { Move } from "../engine.ts";
import type { Item } from "../scene.ts";
import { type ItemMatch, ItemReader } from "./item-reader.ts";
import type { Line, ReportedItem, ReportedValue } from "./lines.ts";
import type { Numeral } from "./numerals.ts";
import { type PositionMatch, PositionReader } from "./position-reader.ts";
import { formOf, type Statement, StatementReader } from "./statements.ts";
import { type Remainder, readValues } from "./value-reader.ts";

/** The spots that one statement names. */
interface Reading {
  statement: Statement;
  position?: PositionMatch;
  items: ItemMatch[];
}

/** What a statement may mean, where its numbers do not prove it. */
interface Guess {
  sure: Reading;
  position?: PositionMatch;
  item?: ReportedItem;
}

/** Works out what lines mean from their numbers, however they are worded. Of two readings, the correct one counts. */
export class LineReader {
  private readonly statements: StatementReader;
  private readonly items: ItemReader;
  private readonly positions: PositionReader;
  private readonly totals: number[];

  constructor(items: readonly Item[], moves: readonly Move[]) {
    this.items = new ItemReader(items, [...new Set(moves.flatMap((move) => move.found))]);
    this.positions = new PositionReader(moves.map((move) => move.position));
    this.statements = new StatementReader(this.items.types);
    this.totals = moves.map((move) => move.value);
  }

  /** A statement that reports several things gives a line for each. */
  read(output: string): Line[] {
    const statements = this.statements.read(output);
    const alike = [...groupBy(statements, ({ wording }) => wording).values()];
    const settled = new Map(alike.flatMap((group) => this.readAlike(group)).map((one) => [one.statement, one]));
    const readings = statements.flatMap((statement) => settled.get(statement) ?? []);
    const values = readValues(readings.map(remainderOf), this.totals);
    return readings.flatMap((reading, index) => linesFor(reading, values[index]));
  }

  /** Statements with the same wording are of the same kind, so a guess counts only if most of them agree with it. */
  private readAlike(statements: readonly Statement[]): Reading[] {
    const guesses = statements.map((statement) => this.guess(statement));
    const share = (test: (guess: Guess) => unknown): number => guesses.filter(test).length / guesses.length;
    const ofItems = share(({ sure, item }) => item ?? sure.items[0]);
    const ofPositions = share(({ sure, position }) => position ?? sure.position);

    return guesses.map(({ sure, position, item }): Reading => {
      const { statement } = sure;
      const { numerals, wording } = statement;
      if (sure.position || formOf(wording) === "value") return sure;
      if (formOf(wording) === "position") return { ...sure, position: this.positions.literal(numerals) };
      if (sure.items.length > 0) return ofPositions > 0.5 ? { ...sure, position } : sure;

      const asItem = (meant: ReportedItem): Reading => ({ statement, items: [{ item: meant, used: numerals }] });
      // One number is little proof: the player's value is often that of an item.
      const areItems = formOf(wording) !== undefined || (numerals.length === 1 ? ofItems === 1 : ofItems > 0.5);
      const winsOver = ofItems > ofPositions || this.items.speaksOfItem(statement);
      if (item && areItems && ofItems >= ofPositions && winsOver) return asItem(item);
      if (position && ofPositions > 0.5) return { ...sure, position };
      const stray = this.items.literal(statement);
      return stray ? asItem(stray) : { ...sure, position: this.positions.literal(numerals) };
    });
  }

  private guess(statement: Statement): Guess {
    const { numerals } = statement;
    const form = formOf(statement.wording);
    if (form === "value") return { sure: { statement, items: [] } };
    const position = this.positions.exact(numerals);
    if (form === "position") return { sure: { statement, position, items: [] } };

    const items = this.items.exact(statement, without(numerals, [position]));
    const sure = { statement, position, items };
    if (position) return { sure };
    const item = items.length === 0 ? this.items.nearest(statement) : undefined;
    const firstOfItems = numerals.findIndex((numeral) => items[0]?.used.includes(numeral));
    const leading = firstOfItems < 0 ? numerals : numerals.slice(0, firstOfItems);
    return { sure, item, position: form ? undefined : this.positions.nearest(leading) };
  }
}

function without(numerals: readonly Numeral[], matches: readonly (ItemMatch | PositionMatch | undefined)[]): Numeral[] {
  const used = new Set(matches.flatMap((match) => match?.used ?? []));
  return numerals.filter((numeral) => !used.has(numeral));
}

/** A total beside an item is not yet the value after the move, unless the statement reports the whole move. */
function remainderOf({ statement, position, items }: Reading): Remainder {
  const isItemAlone = items.length > 0 && !position;
  return { statement, numerals: isItemAlone ? [] : without(statement.numerals, [position, ...items]) };
}

function linesFor({ statement: { text, runOn, wording }, position, items }: Reading, value?: ReportedValue): Line[] {
  const lines: Line[] = items.map(({ item }) => ({ kind: "item", text, runOn, wording, ...item }));
  if (position) lines.unshift({ kind: "position", text, runOn, wording, ...position.position });
  if (value) lines.push({ kind: "value", text, runOn, ...value });
  return lines.length > 0 ? lines : [{ kind: "other", text }];
}
