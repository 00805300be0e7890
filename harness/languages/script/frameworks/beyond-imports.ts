/** Dependencies that a framework resolves but plain imports do not show: aliases, declarations and assets. */
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { RankedFile, Work } from "../../work.ts";
import { importedName } from "../imports.ts";
import type { Project, Script } from "../project.ts";
import type { TestFiles } from "./files.ts";
import { isOwnFile } from "./paths.ts";

const VITE_META = /\bimport\.meta\.(env|glob|hot|vitest)\b/;

export const isDeclaration = (path: string): boolean => /\.d\.[cm]?ts$/i.test(path);

const unresolvedIn = (scripts: readonly Script[]): string[] =>
  scripts.flatMap(({ links }) => links.flatMap(({ specifier, targets }) => (targets.length > 0 ? [] : specifier)));

/** "@/price", "~price" and "@lib/price.js" may each stand for price.js, or for price/index.js. */
function mayBeAliasFor(specifier: string, { location }: RankedFile): boolean {
  const [asked, name] = [importedName(specifier).replace(/^[@~#$]/, ""), importedName(location)];
  return asked === name || (name === "index" && asked === posix.basename(posix.dirname(location)));
}

/** These scripts, with the declarations, and the files that an alias of the project's may lead to. */
export async function withUnimported(
  scripts: readonly Script[],
  project: Project,
  tests: TestFiles,
): Promise<readonly Script[]> {
  const ofTests = tests.files.flatMap(({ specifiers }) => specifiers.filter((one) => !isOwnFile(one)));
  const aliases = [...unresolvedIn(scripts), ...ofTests].filter((one) => !one.startsWith(".") && !isBuiltin(one));
  const known = scripts.map(({ file }) => file);
  const more = project.files.filter(
    (file) => !known.includes(file) && (isDeclaration(file.path) || aliases.some((one) => mayBeAliasFor(one, file))),
  );
  return more.length > 0 ? withUnimported(await project.reachedFrom([...known, ...more]), project, tests) : scripts;
}

/** The first thing in the work that only a framework's own loader has, such as an import of a style sheet. */
export function needOfLoader(scripts: readonly Script[], { data = [] }: Work): string | undefined {
  const names = new Set(data.map(({ path }) => posix.basename(path)).filter((name) => !name.endsWith(".json")));
  const asset = unresolvedIn(scripts).find(
    (one) => isOwnFile(one) && names.has(posix.basename(one.replace(/\?.*/, ""))),
  );
  return asset ?? scripts.map(({ file }) => VITE_META.exec(file.text)?.[0]).find(Boolean);
}
