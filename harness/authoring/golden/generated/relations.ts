/** What holds between the parts of every one of the instructor's inputs, such as a count and the list that follows it. */
import { showValue, type Value } from "../../../assignment/generated/value.ts";
import { measuresOf, type Site, type Slot, sitesIn } from "./shape.ts";

export interface Relations {
  /** The input, with each count set to the length of its list. */
  counted(input: Value): Value;
  hold(input: Value): boolean;
}

export function relationsIn(inputs: readonly Value[], shape: Slot): Relations {
  const allSites = inputs.map((input) => sitesIn(input, shape));
  const all = allSites.map(measuresOf);
  const slots = [...(all[0]?.keys() ?? [])].filter((slot) => all.every((measures) => measures.has(slot)));
  const pairs = slots.flatMap((one) => slots.filter((other) => other !== one).map((other) => [one, other] as const));
  const isLength = (slot: Slot): boolean => all[0]?.get(slot)?.isLength ?? false;
  const gapIn = (measures: (typeof all)[number], [one, other]: readonly [Slot, Slot]): number =>
    (measures.get(other)?.amount ?? Number.NaN) - (measures.get(one)?.amount ?? Number.NaN);
  // An index stays below a length, but two numbers that were always in order may well be equal.
  const bounds = pairs
    .map((pair) => ({
      pair,
      least: Math.min(...all.map((one) => gapIn(one, pair)), Number(!isLength(pair[0]) && isLength(pair[1]))),
    }))
    .filter(({ least }) => least >= 0);
  const counts = pairs.filter(
    (pair) => !isLength(pair[0]) && isLength(pair[1]) && all.every((one) => gapIn(one, pair) === 0),
  );

  const lone = (allSites[0] ?? []).filter(({ isInList, value }) => !isInList && !value.items).map(({ slot }) => slot);
  const listed = new Set((allSites[0] ?? []).filter(({ isInList }) => isInList).map(({ slot }) => slot));
  const isAmong = (sites: readonly Site[], [one, list]: readonly [Slot, Slot]): boolean => {
    const textsAt = (slot: Slot): string[] =>
      sites.flatMap((site) => (site.slot === slot ? showValue(site.value) : []));
    return textsAt(one).every((text) => textsAt(list).includes(text));
  };
  const members = lone
    .flatMap((one) => [...listed].map((list) => [one, list] as const))
    .filter((pair) => allSites.every((sites) => isAmong(sites, pair)));

  return {
    counted: (input) =>
      counts.reduce((whole, [count, list]) => {
        const measures = measuresOf(sitesIn(whole, shape));
        const [{ site } = {}, { amount } = {}] = [measures.get(count), measures.get(list)];
        return site && amount !== undefined ? site.replaced({ kind: "int", text: String(amount) }) : whole;
      }, input),
    hold(input) {
      const sites = sitesIn(input, shape);
      const measures = measuresOf(sites);
      return (
        slots.every((slot) => measures.has(slot)) &&
        bounds.every(({ pair, least }) => gapIn(measures, pair) >= least) &&
        members.every((pair) => isAmong(sites, pair))
      );
    },
  };
}
