/** Finds the names under a rule's `avoids` that no library has. Such a name would let all work pass. */
import { uniq } from "es-toolkit";
import type { Assignment, Rule } from "../../assignment/assignment.ts";
import { isName } from "../../assignment/rule.ts";
import { languageOf } from "../../languages/languages.ts";
import { readLibraries } from "../../languages/survey.ts";
import { type Work, wordsIn } from "../../languages/work.ts";
import { sharedStart } from "../../text/compare.ts";

/** Without `meant`, it may be real all the same: from a package, or from a newer release than this machine has. */
interface UnknownName {
  name: string;
  meant?: string;
}

/** One letter added, dropped or changed, or two swapped. A digit makes another name, as `exp2` is beside `exp`. */
function isSlipFor(typed: string, real: string): boolean {
  const start = sharedStart(typed, real);
  const [a, b] = [typed.slice(start), real.slice(start)];
  if (/\d/.test(a) || real.length < 3) return false;
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a === `${b[1]}${b[0]}${b.slice(2)}`;
}

export async function unknownNamesIn(
  { avoids = [] }: Rule,
  assignment: Assignment,
  reference: Work,
): Promise<UnknownName[]> {
  const languages = uniq([reference.language, ...assignment.languages]);
  const sources = [...reference.files, ...languages.flatMap((name) => assignment.supplied[name])];
  const own = wordsIn(sources);
  const libraries = uniq(languages.map((name) => languageOf(name).namesIn));

  async function lookUp(name: string): Promise<UnknownName | undefined> {
    const owner = name.split(".");
    const last = owner.pop() ?? "";
    if (own.has(last)) return undefined;
    const members: string[] = [];
    for (const namesIn of libraries) {
      // A language that is not installed here may have it.
      const found = await namesIn(owner.join("."), readLibraries(assignment)).catch(() => [last]);
      if (found.some((one) => (owner.length > 0 ? one.toLowerCase() === last.toLowerCase() : one === last)))
        return undefined;
      members.push(...found);
    }
    // What is inside a field, as in `System.out.println`, is not listed.
    if (members.length === 0 && owner.length > 1) return (await lookUp(last)) && { name };
    const near = owner.length > 0 ? members.find((one) => isSlipFor(last, one)) : undefined;
    return { name, meant: near && [...owner, near].join(".") };
  }

  const unknown: UnknownName[] = [];
  for (const name of avoids.filter(isName)) unknown.push(...[(await lookUp(name)) ?? []].flat());
  return unknown;
}
