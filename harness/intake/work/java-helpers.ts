import { posix } from "node:path";
import { groupBy } from "../group-by.ts";
import { sameName } from "./names.ts";
import type { Source } from "./source.ts";
import type { Versions } from "./versions.ts";

/** The class that the file is named for. */
const className = (source: Source): string =>
  source.declares.find((name) => sameName(name, source.name)) ?? source.name;

const truePath = (source: Source): string => posix.join(posix.dirname(source.path), `${className(source)}.java`);

/** Adds the entries, and every class that they use, to `versions.used`. Gives the names that no source supplies. */
export function followJava(entries: Source[], sources: Source[], versions: Versions): Set<string> {
  const offers = sources.flatMap((source) =>
    [...new Set([className(source), ...source.declares])].map((name) => ({ name, source })),
  );
  const offersByName = groupBy(offers, (offer) => offer.name);
  const lacking = new Set<string>();
  for (const entry of entries) versions.used.set(entry, truePath(entry));
  // A Map's iterator also visits what is added on the way.
  for (const user of versions.used.keys()) {
    const fromLibrary = new Set([...user.imports].map((path) => /^javax?\..*\.(.+)/.exec(path)?.[1]));
    for (const name of user.mentions) {
      if (fromLibrary.has(name)) continue;
      const offered = offersByName.get(name)?.map((offer) => offer.source);
      if (!offered) lacking.add(name);
      const chosen = offered && versions.choose(rivalsFor(name, user, offered, versions), user.path);
      if (chosen) versions.used.set(chosen, truePath(chosen));
    }
  }
  // An older file that declares a class of the same name would clash with the one in use.
  for (const source of versions.used.keys()) {
    for (const { source: other } of source.declares.flatMap((name) => offersByName.get(name) ?? [])) {
      if (other.packageName === source.packageName) versions.passedOver.add(other);
    }
    for (const name of source.types) lacking.delete(name);
  }
  return lacking;
}

function rivalsFor(name: string, user: Source, offered: Source[], versions: Versions): Source[] {
  const imported = (source: Source, last: string): boolean => user.imports.has(`${source.packageName}.${last}`);
  const visible =
    [
      offered.filter((source) => imported(source, name)),
      offered.filter((source) => source.packageName === user.packageName),
      offered.filter((source) => imported(source, "*")),
    ].find((some) => some.length > 0) ?? [];
  const inUse = visible.filter((source) => versions.used.has(source) && className(source) !== name);
  if (inUse.length > 0) return inUse.slice(0, 1);
  const named = visible.filter((source) => className(source) === name);
  return named.length > 0 ? named : visible;
}
