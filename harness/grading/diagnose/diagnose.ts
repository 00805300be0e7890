import type { Assignment } from "../../assignment/assignment.ts";
import { chargedAmong, smaller, type Wrong } from "../case-result.ts";
import { exampleOf } from "../example.ts";
import type { Clue, Diagnosis, Example, Failure, Marking } from "../report/marking.ts";
import type { Explanation } from "./explain.ts";

type Diagnosed = Pick<Marking, "diagnoses" | "clues" | "unexplained" | "failures">;

/** Fewer wrong answers than this share something by chance. */
const FEWEST_FOR_A_PATTERN = 4;

const STILL_THE_STARTER = "is still the starter";

function smallestOf(wrongs: readonly Wrong[]): Wrong {
  const charged = chargedAmong(wrongs);
  return (charged.length > 0 ? charged : wrongs).reduce(smaller);
}

/** Reports each cause once. The failures that come from one share its example. */
export function diagnose(
  { parts, tests }: Assignment,
  explanations: readonly Explanation[],
  lost: readonly Failure[],
  pointers: readonly Omit<Clue, "example">[] = [],
): Diagnosed {
  const prefixOf = (part: string): string =>
    parts.length > 1 ? `${parts.find(({ id }) => id === part)?.title}: ` : "";
  const causes: { wrongs: Wrong[]; example: Example }[] = [];
  const causeOf = (wrongs: readonly Wrong[], example = exampleOf(smallestOf(wrongs))): Example => {
    causes.push({ wrongs: chargedAmong(wrongs), example });
    return example;
  };
  const restOf = (ids: readonly string[]): Wrong[] =>
    explanations.flatMap(({ part, rest }) => (ids.includes(part) ? rest : []));

  const clues: Clue[] = pointers.map((pointer) => ({ ...pointer, example: causeOf(restOf(pointer.parts)) }));
  const unknown: Wrong[] = [];
  // A unit test says what is to be written, so it is shown all the same.
  if (tests && explanations.some(({ isStarter }) => isStarter)) {
    const title = `Your code ${STILL_THE_STARTER}`;
    const example = { where: "your code", summary: title };
    clues.push({ parts: parts.map(({ id }) => id), title, isStarter: true, example });
  }
  for (const { part, rest, named, isStarter } of explanations) {
    if (rest.length === 0 || pointers.some((pointer) => pointer.parts.includes(part))) continue;
    const trait = isStarter ? undefined : sharedTrait(rest);
    if (isStarter && !tests) {
      const { title = "" } = parts.find(({ id }) => id === part) ?? {};
      const summary = `${parts.length > 1 ? title : "Your code"} ${STILL_THE_STARTER}`;
      clues.push({ parts: [part], title: summary, isStarter, example: causeOf(rest, { where: part, summary }) });
    } else if (trait) {
      const title = `${prefixOf(part)}Every ${named.length > 0 ? "other " : ""}${trait}`;
      clues.push({ parts: [part], title, example: causeOf(rest) });
    } else if (named.length > 0 && chargedAmong(rest).length === 0) {
      clues.push({ parts: [part], title: `${prefixOf(part)}Another wrong answer`, example: causeOf(rest) });
    } else unknown.push(...chargedAmong(rest));
  }
  const diagnoses = explanations.flatMap(({ part, named }) =>
    named.map(({ mistake: { id, title, hint }, wrongs }): Diagnosis => {
      const message = `${prefixOf(part)}${title.replace(/\.$/, "")}. ${hint}`;
      return { id, part, title, hint, message, example: causeOf(wrongs) };
    }),
  );

  const failures = lost.map((failure): Failure => {
    const ownExample = failure.example?.test && failure.example;
    const isBehind = ({ groups, title = failure.title }: Wrong): boolean =>
      groups.includes(failure.group) && title === failure.title;
    const own = unknown.filter(isBehind);
    if (own.length > 0 && (diagnoses.length === 0 || ownExample)) return failure;
    // Where a named mistake fails the group too, its example would hide the other.
    if (own.length > 0) return { ...failure, example: exampleOf(own.reduce(smaller)) };
    const cause = causes.find(({ wrongs }) => wrongs.some(isBehind));
    return cause ? { ...failure, example: cause.example, ownExample } : failure;
  });
  const unexplained = explanations.filter(({ rest }) => rest.length > 0).map(({ part, digest }) => [part, digest]);
  return {
    diagnoses,
    clues: clues.length > 0 ? clues : undefined,
    unexplained: Object.fromEntries(unexplained),
    failures,
  };
}

function sharedTrait(wrongs: readonly Wrong[]): string | undefined {
  if (wrongs.length < FEWEST_FOR_A_PATTERN) return undefined;
  // One crash that fails every question has whatever the questions have in common.
  if (wrongs.every(({ answer }) => answer === wrongs[0]?.answer) && wrongs[0]?.explain().fault) return undefined;
  let shared = wrongs[0]?.traits?.() ?? [];
  for (const wrong of wrongs)
    if (shared.length > 0) shared = shared.filter((trait) => wrong.traits?.().includes(trait));
  return shared[0];
}
