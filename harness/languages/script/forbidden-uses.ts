import { lineAt } from "../../text/lines.ts";
import type { ForbiddenUse } from "../toolchain.ts";
import { FRAMEWORK_GLOBALS, INSPECTOR, type Use } from "./forbidden-syntax.ts";
import type { Script } from "./project.ts";

const UNCOUNTED_MODULES = /^(node:)?(vm|worker_threads)$/;
export const FRAMEWORKS = /^(jest|@jest\/|expect$|vitest|@vitest\/|mocha|chai|(node:)?test$)/;

/** Under an installed framework, the work can import that framework and has its globals. */
export const forbiddenUsesIn = (scripts: readonly Script[], sharesFramework: boolean): ForbiddenUse[] =>
  scripts
    .filter(({ isSupplied }) => !isSupplied)
    .flatMap(({ file, reading, links }) => {
      const lineOf = (text: string): number => lineAt(file.text, file.text.indexOf(text));
      const specifiers = links.map(({ specifier }) => specifier);
      const inSyntax = usesInSyntax(reading, specifiers).filter(
        ({ what }) => sharesFramework || !FRAMEWORK_GLOBALS.test(what),
      );
      const uncounted = links
        .filter(
          ({ specifier, targets }) =>
            targets.length === 0 && (UNCOUNTED_MODULES.test(specifier) || isNoScript(specifier)),
        )
        .map(({ specifier }): Use => ({ line: lineOf(specifier), what: specifier, isUncounted: true }));
      const frameworks = links
        .filter(({ specifier, targets }) => sharesFramework && targets.length === 0 && FRAMEWORKS.test(specifier))
        .map(({ specifier }): Use => ({ line: lineOf(specifier), what: specifier }));
      return [...inSyntax, ...frameworks, ...uncounted].map((use) => ({ ...use, file: file.path }));
    });

/** `specifiers` are what the file imports. */
export function usesInSyntax(reading: Script["reading"], specifiers: readonly string[]): Use[] {
  // Both must appear: editors auto-import the inspector for "console", and any program may have a Session.
  const hasInspector = specifiers.some((specifier) => /^(node:)?inspector\b/.test(specifier));
  const uses = "syntax" in reading ? reading.syntax.forbiddenUses : [];
  return uses.filter(({ what }) => what !== INSPECTOR || hasInspector);
}

/** Node runs such a file as JavaScript. */
const isNoScript = (specifier: string): boolean => /^\..*\.(?!json$|[cm]?[jt]s$)\w+$/i.test(specifier);
