import { once, uniqBy } from "es-toolkit";
import { languageOf } from "../../../languages/languages.ts";
import { nodesOfAll } from "../../../languages/syntax-tree.ts";
import type { Work } from "../../../languages/work.ts";
import type { BuiltWork } from "../../sessions/built-work.ts";
import { type Routine, routinesIn } from "./routines.ts";
import { type Bag, likeness, pairsOf, wordsOf } from "./words.ts";

/** The routines of a right solution. */
export type Donor = readonly Routine[];

/** Those that are most like this work, the nearest first. */
export type Donors = (work: Work, most: number) => Promise<Donor[]>;

export const NO_DONORS: Donors = async () => [];

/** Each is read with its compiler when it is first needed, and once for the whole class. */
export function donorsAmong(right: readonly Work[], build: (work: Work) => Promise<BuiltWork>): Donors {
  const wordsIn = ({ files, language }: Work): string[] =>
    files.flatMap(({ text }) => wordsOf(text, languageOf(language).syntax));
  const all = once(() =>
    uniqBy(right, (work) => wordsIn(work).join(" ")).map((work) => ({
      language: work.language,
      pairs: pairsOf(wordsIn(work)),
      routines: once(async () => {
        const { assignment, build: built } = await build(work);
        const nodes = nodesOfAll(await built.trees(), work);
        return routinesIn(nodes, work, assignment.kind === "program");
      }),
    })),
  );
  return (work, most) => {
    const own: Bag = pairsOf(wordsIn(work));
    const ranked = all().flatMap((one) =>
      one.language === work.language ? { one, fit: likeness(own, one.pairs) } : [],
    );
    return Promise.all(
      ranked
        .sort((a, b) => b.fit - a.fit)
        .slice(0, most)
        .map(({ one }) => one.routines()),
    );
  };
}
