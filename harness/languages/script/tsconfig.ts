import { posix } from "node:path";
import JSON5 from "json5";
import { decodeText } from "../../text/decode.ts";
import { foldersAbove } from "../data-files.ts";
import type { DataFile, Work } from "../work.ts";

/** What is honoured of a student's tsconfig.json, with the `imports` of their package.json. Paths are made relative to the top of the work. */
export interface Tsconfig {
  isPresent: boolean;
  baseUrl?: string;
  /** Patterns with at most one star, the longest first. */
  aliases: [pattern: string, targets: string[]][];
  hasLegacyDecorators: boolean;
}

const LARGEST = 2 ** 16;
const MOST_EXTENDED = 5;

/** Anything but an object in a small file counts as an empty one. */
export async function readJson(file: DataFile | undefined): Promise<Record<string, unknown>> {
  const bytes = file && file.size <= LARGEST ? await file.read() : undefined;
  try {
    return bytes ? Object(JSON5.parse(decodeText(bytes))) : {};
  } catch {
    return {};
  }
}

/** Reads the nearest tsconfig.json above the first entry, merged over any in the work that it extends. */
export async function readTsconfig({ data = [], entries }: Work): Promise<Tsconfig> {
  const at = (paths: readonly string[]): DataFile | undefined =>
    paths.map((wanted) => data.find(({ path }) => path === wanted)).find(Boolean);
  const nearest = (...names: string[]): DataFile | undefined =>
    at(foldersAbove(Object.values(entries)[0] ?? "").flatMap((folder) => names.map((name) => folder + name)));
  const manifest = nearest("package.json");
  let file = nearest("tsconfig.json", "jsconfig.json");
  const isPresent = file !== undefined;

  const settings = new Map<string, { value: unknown; folder: string }>();
  for (let depth = 0; file && depth < MOST_EXTENDED; depth++) {
    const { compilerOptions, extends: base } = await readJson(file);
    const folder: string = posix.dirname(file.path);
    for (const [name, value] of Object.entries(Object(compilerOptions))) {
      if (!settings.has(name)) settings.set(name, { value, folder });
    }
    file = typeof base === "string" ? at([base, `${base}.json`].map((name) => posix.join(folder, name))) : undefined;
  }
  const [base, paths] = [settings.get("baseUrl"), settings.get("paths")];
  const baseUrl = base && posix.join(base.folder, String(base.value));
  return {
    isPresent,
    baseUrl,
    aliases: [
      ...aliasesIn(paths?.value, baseUrl ?? paths?.folder ?? ""),
      ...aliasesIn((await readJson(manifest)).imports, posix.dirname(manifest?.path ?? "")),
    ].sort(([a], [b]) => b.length - a.length),
    hasLegacyDecorators: settings.get("experimentalDecorators")?.value === true,
  };
}

const aliasesIn = (table: unknown, folder: string): Tsconfig["aliases"] =>
  Object.entries(Object(table)).map(([pattern, targets]) => [
    pattern,
    [targets].flat().map((target) => posix.join(folder, String(target))),
  ]);

/** The paths that a specifier with no dot at its start may stand for. */
export function targetsOf(specifier: string, { aliases, baseUrl }: Tsconfig): string[] {
  const aliased = aliases.flatMap(([pattern, targets]) => {
    const [start = "", end] = pattern.split("*");
    if (end === undefined) return pattern === specifier ? targets : [];
    if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
    return targets.map((target) =>
      target.replace("*", () => specifier.slice(start.length, specifier.length - end.length)),
    );
  });
  return baseUrl === undefined ? aliased : [...aliased, posix.join(baseUrl, specifier)];
}
