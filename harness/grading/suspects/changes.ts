import type { SourceFile } from "../../assignment/assignment.ts";
import type { Site } from "../../languages/sites.ts";
import { groupBy } from "../../text/group-by.ts";
import type { Edit } from "./edits.ts";
import { areAlike, libraryRivals } from "./likeness.ts";
import { type Misprint, otherFormats, reworded } from "./wording.ts";

/** One small change to the student's code. */
export interface Change extends Omit<Edit, "host">, Pick<Site, "host" | "scope"> {
  /** The lower, the commoner the slip that it would mend. */
  rank: number;
  /** The same for changes that mend the same slip. */
  slip: string;
}

export const hostKeyOf = ({ file, host }: Change): string => `${file} ${host.start} ${host.end} ${host.isStatement}`;

const MOST_CHANGES = 6000;
/** Each change holds a copy of its host. */
const LONGEST_HOST = 1200;
const LONGEST_LITERAL = 200;
const MOST_RIVALS = 10;

/** For each operator, the likely ones in its place and then the others. */
const OPERATORS: Record<string, string> = {
  "<": "<= > ; >= ==",
  "<=": "< >= ; > ==",
  ">": ">= < ; <= ==",
  ">=": "> <= ; < ==",
  "==": "!= ; <= >= < >",
  "!=": "== ; < >",
  "===": "!== ; <= >= < >",
  "!==": "=== ; < >",
  "&&": "||",
  "||": "&&",
  "??": "||",
  "+": "- ; *",
  "-": "+",
  "*": "+ / ; -",
  "/": "* % ; -",
  "%": "/",
  "++": "--",
  "--": "++",
  "=": "+= ; -=",
  "+=": "-= = ; *=",
  "-=": "+= =",
  "*=": "+= /= =",
  "/=": "*= %=",
  "%=": "/=",
};

/** What a change may draw on: the work's other literals and sums, and a line that it prints wrongly. */
interface Stock {
  numbers: string[];
  texts: string[];
  sums: string[];
  /** By file, function and slot. */
  args: Map<string, string[]>;
  misprint?: Misprint;
}

const slotOf = (site: Site): string => (site.kind === "argument" ? `${site.file} ${site.scope} ${site.slot}` : "");

/** The likeliest first. */
export function changesAt(sites: readonly Site[], files: readonly SourceFile[], misprint?: Misprint): Change[] {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const textOf = ({ file, start, end }: Site): string => texts.get(file)?.slice(start, end) ?? "";
  const commonestOf = (kind: Site["kind"]): string[] =>
    [...groupBy(sites.filter((site) => site.kind === kind).map(textOf), (text) => text).values()]
      .sort((a, b) => b.length - a.length)
      .map(([text]) => text);
  const sums = commonestOf("amount").filter((text) => /^[\w.() ]+([-+*/%][\w.() ]+)+$/.test(text));
  const args = new Map([...groupBy(sites, slotOf)].map(([slot, own]) => [slot, [...new Set(own.map(textOf))]]));
  const stock: Stock = { numbers: commonestOf("number"), texts: commonestOf("text"), sums, args, misprint };
  // A number is used after it is set. Where either place would mend it, the change at the use is the smaller.
  const amounts = sites.filter(({ kind }) => kind === "amount").reverse();
  const changes = [...sites.filter(({ kind }) => kind !== "amount"), ...amounts]
    .filter(({ host }) => host.end - host.start <= LONGEST_HOST)
    .flatMap((site) => {
      const { file, start, end, host, scope } = site;
      const from = textOf(site);
      const slipOf = (to: string): string => (site.kind === "conversion" ? site.call : JSON.stringify([from, to]));
      return replacementsAt(site, from, stock).flatMap((texts, rank) =>
        texts
          .filter((to) => to !== from)
          .map((to): Change => ({ file, start, end, from, to, host, scope, rank, slip: slipOf(to) })),
      );
    })
    .sort((a, b) => a.rank - b.rank);
  const distinct = groupBy(changes, ({ file, start, end, to }) => `${file} ${start} ${end} ${to}`);
  return [...distinct.values()].slice(0, MOST_CHANGES).map(([first]) => first);
}

/** By rank. */
function replacementsAt(site: Site, from: string, { numbers, texts, sums, args, misprint }: Stock): string[][] {
  switch (site.kind) {
    case "operator":
    case "equality": {
      const ranks = Object.hasOwn(OPERATORS, from) ? (OPERATORS[from]?.split(" ; ") ?? []) : [];
      return ranks.slice(0, site.kind === "equality" ? 1 : undefined).map((some) => some.split(" "));
    }
    case "number": {
      const near = nearby(from);
      const others = numbers.filter((other) => isWhole(other) === isWhole(from)).slice(0, MOST_RIVALS);
      return [near.slice(0, 2), [], near.slice(2), others];
    }
    case "text":
      return [otherTexts(from, texts)];
    case "wording":
      return from.length > LONGEST_LITERAL
        ? []
        : [[...otherFormats(from), ...(misprint ? reworded(from, misprint) : [])]];
    case "amount": {
      const isAtHand = (sum: string): boolean =>
        (sum.replaceAll(from, "").match(/(?<![\w.])[a-z]\w*/gi) ?? []).every(
          (name) => name === "this" || site.rivals.includes(name),
        );
      const longer = sums.filter((sum) => sum.split(/[^\w.]+/).includes(from) && isAtHand(sum));
      const variables = /^\w+$/.test(from) ? [] : site.rivals.slice(0, MOST_RIVALS);
      return [[], [`${from} + 1`, `${from} - 1`, ...longer.slice(0, MOST_RIVALS)], [], variables];
    }
    case "argument": {
      const wordsIn = (code: string): string[] => code.replace(/(["']).*?\1/g, "").match(/(?<![\w.])[a-z]\w*/gi) ?? [];
      const isAtHand = (other: string): boolean => wordsIn(other).every((word) => wordsIn(from).includes(word));
      return [
        [],
        (args.get(slotOf(site)) ?? []).filter((other) => other.includes(from) && isAtHand(other)).slice(0, MOST_RIVALS),
      ];
    }
    case "conversion":
      return [[], [`${site.call}(${from})`]];
    case "condition":
      return [[], /^![\w.]+$/.test(from) ? [] : [`!(${from})`]];
    case "pair": {
      const [firstEnd, secondStart] = [site.first.end - site.start, site.second.start - site.start];
      return [[], [from.slice(secondStart) + from.slice(firstEnd, secondStart) + from.slice(0, firstEnd)]];
    }
    case "name": {
      const alike = site.rivals.filter((name) => areAlike(from, name));
      return [
        alike.slice(0, MOST_RIVALS),
        [],
        site.rivals.filter((name) => !alike.includes(name)).slice(0, MOST_RIVALS),
      ];
    }
    case "library":
      return [libraryRivals(from).filter((name) => site.rivals?.includes(name) ?? true)];
    case "rewrite":
      return [site.rivals.filter(addsBreak), site.rivals];
    case "rare":
      return [[], [], [], site.rivals.slice(0, MOST_RIVALS)];
  }
}

const addsBreak = (code: string): boolean => code.endsWith("; break;");

const isWhole = (literal: string): boolean => /^-?\d{1,9}$/.test(literal);

function nearby(literal: string): string[] {
  if (!/^-?\d{1,9}(\.\d+)?$/.test(literal)) return [];
  const value = Number(literal);
  const spelt = (other: number): string => other.toFixed(literal.split(".")[1]?.length ?? 0);
  return [value + 1, value - 1, -value, 0].map((other) => (other < 0 ? `(${spelt(other)})` : spelt(other)));
}

/** Short ones stand for something, as a cell or a flag does. */
function otherTexts(literal: string, all: readonly string[]): string[] {
  const isToken = (text: string): boolean => text.length <= 12 && text[0] === literal[0];
  if (!isToken(literal)) return [];
  const cases = literal.includes("\\") ? [] : [literal.toUpperCase(), literal.toLowerCase()];
  const separators = literal.length === 2 ? [" ", ","].map((text) => [...literal].join(text)) : [];
  return [...separators, ...all.filter(isToken).slice(0, 2 * MOST_RIVALS), ...cases];
}
