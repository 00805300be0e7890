import { posix } from "node:path";
import { groupBy } from "../group-by.ts";
import { sameName } from "./names.ts";
import { type Source, sameText } from "./source.ts";
import type { Versions } from "./versions.ts";

const trueStem = (source: Source): string => posix.join(posix.dirname(source.path), source.name);

/** Adds the entries, and every file that they import, to `versions.used`. Gives the names that no source supplies. */
export function followScripts(entries: Source[], sources: Source[], versions: Versions): Set<string> {
  const byName = groupBy(sources, (source) => source.name.toLowerCase());
  const named = (path: string): Source[] => byName.get(posix.basename(path).toLowerCase()) ?? [];
  const byPath = groupBy(sources, (source) => trueStem(source).toLowerCase());
  const at = (path: string): Source[] => byPath.get(path.toLowerCase()) ?? [];
  const lacking = new Set<string>();
  for (const entry of entries) versions.used.set(entry, trueStem(entry) + entry.extension);
  // A Map's iterator also visits what is added on the way.
  for (const [user, userPath] of versions.used) {
    // Two copies of a project may have the same entry, and differ in a helper.
    const twins = named(user.name).filter((source) => sameText(source.text, user.text));
    for (const path of user.imports) {
      const beside = (relative: string): Source[] => [
        ...new Set(twins.flatMap((twin) => at(posix.join(posix.dirname(twin.path), relative)))),
      ];
      const relative = beside(path).length === 0 && beside(`${path}/index`).length > 0 ? `${path}/index` : path;
      // An upload form drops folders, so a file that is not where the import says may be anywhere.
      const found = beside(relative).length > 0 ? beside(relative) : named(path);
      const spelledSo = found.filter((source) => source.name === posix.basename(relative));
      const chosen = versions.choose(spelledSo.length > 0 ? spelledSo : found, user.path);
      if (!chosen) {
        lacking.add(posix.basename(path));
        continue;
      }
      const wanted = posix.join(posix.dirname(userPath), relative) + chosen.extension;
      const placed = versions.used.get(chosen);
      if (placed !== undefined && !sameName(placed, wanted)) continue;
      versions.used.set(chosen, wanted.startsWith("../") ? trueStem(chosen) + chosen.extension : wanted);
    }
  }
  return lacking;
}
