/**
 * Tests are compiled against the solution, so that no class of the student's can stand in for the library's. In the
 * student's own build one can, and an exception that is named like the library's then passes tests that it fails here.
 */
import type { Assignment } from "../../assignment/assignment.ts";
import { wordsIn } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import { withoutComments } from "../../languages/text-syntax.ts";
import type { ScannedFile } from "./scanned-file.ts";

/** Holds to apply if any test fails. */
export function holdsForOwnExceptions(used: readonly ScannedFile[], { tests, parts }: Assignment): string[] {
  return used.flatMap(({ language, declares, origin }) => {
    const { isNamedForClass, syntax } = languageOf(language);
    if (!tests || !isNamedForClass) return [];
    const isLeftOpen = (name: string): boolean =>
      [...tests.public, ...tests.hidden].some(
        ({ text }) => !text.includes(`.${name};`) && wordsIn(withoutComments(text, syntax)).has(name),
      );
    return declares
      .filter((name) => name.endsWith("Exception") && !parts.some(({ entry }) => entry === name) && isLeftOpen(name))
      .map((name) => `${origin} has its own ${name}, where the tests mean another. The marks may be lower for that.`);
  });
}
