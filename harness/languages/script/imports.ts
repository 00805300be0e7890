import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { memoize } from "es-toolkit";
import { sameText } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { spellings } from "../file-names.ts";
import type { RankedFile } from "../work.ts";
import { EXTENSION, scriptName } from "./file-names.ts";
import { type Tsconfig, targetsOf } from "./tsconfig.ts";

/** The files that an import may mean, the likeliest first. */
export type Resolver = (specifier: string, from: RankedFile) => RankedFile[];

export const importedName = (specifier: string): string => posix.basename(specifier).replace(EXTENSION, "");

const stemOf = ({ location }: RankedFile): string => scriptName(location)?.stem ?? "";

/** An import matches with or without an extension, in any letter case, and despite a copy suffix like " (1)". */
export function resolverFor(
  files: readonly RankedFile[],
  supplied: readonly RankedFile[],
  tsconfig: Tsconfig,
): Resolver {
  const offers = files.flatMap((file) => spellings(stemOf(file)).map((name) => ({ name, file })));
  const lookUpBy = (keyOf: (offer: (typeof offers)[number]) => string): ((key: string) => RankedFile[]) => {
    const groups = groupBy(offers, (offer) => keyOf(offer).toLowerCase());
    return (key) => groups.get(key.toLowerCase())?.map(({ file }) => file) ?? [];
  };
  const named = lookUpBy(({ name }) => name);
  const at = lookUpBy(({ name, file }) => posix.join(posix.dirname(file.location), name));

  /** Two copies of a project may have the same entry, and differ in a helper. */
  const foldersOf = memoize((user: RankedFile): string[] => {
    const same = named(stemOf(user)).filter(({ text }) => sameText(text, user.text));
    return [...new Set([user, ...same].map(({ location }) => posix.dirname(location)))];
  });

  function placesOf(specifier: string, from: RankedFile): string[][] {
    const paths = specifier.startsWith(".")
      ? [foldersOf(from).map((folder) => posix.join(folder, specifier))]
      : targetsOf(specifier, tsconfig).map((target) => [target]);
    return paths.flatMap((same) => [
      same.map((path) => path.replace(EXTENSION, "")),
      same.map((path) => posix.join(path, "index")),
    ]);
  }

  return (written, from) => {
    const specifier = written.replaceAll("\\", "/");
    if (isBuiltin(specifier)) return [];
    const [name, isPath] = [importedName(specifier), /^[./]/.test(specifier)];
    const given = isPath ? supplied.filter((file) => stemOf(file).toLowerCase() === name.toLowerCase()) : [];
    const choices = [
      given.filter((file) => stemOf(file) === name).slice(0, 1),
      ...placesOf(specifier, from).map((places) => [...new Set(places.flatMap(at))]),
      // An upload form drops folders, so a file that is not where the import says may be anywhere.
      isPath ? named(name).filter((file) => file !== from) : [],
      given.slice(0, 1),
    ];
    return likeliest(choices.find((some) => some.length > 0) ?? [], specifier);
  };
}

function likeliest(files: readonly RankedFile[], specifier: string): RankedFile[] {
  const [name, extension] = [importedName(specifier), posix.extname(specifier)];
  const tier = Math.min(...files.map((file) => file.tier));
  const tests = [
    (file: RankedFile) => file.tier === tier,
    (file: RankedFile) => spellings(stemOf(file)).includes(name),
    // TypeScript's imports end in ".js" too.
    (file: RankedFile) => extension !== ".js" && scriptName(file.location)?.extension === extension,
  ];
  const left = tests.reduce((rest, test) => (rest.some(test) ? rest.filter(test) : rest), files);
  return left.toSorted((a, b) => Number(stemOf(b) === name) - Number(stemOf(a) === name));
}
