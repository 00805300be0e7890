import { groupBy } from "../intake/group-by.ts";
import type { Student } from "../intake/submission.ts";
import { listOf, squash } from "../intake/text.ts";
import type { Gradebook, Person } from "./gradebook.ts";

export interface Author {
  id: string;
  student: Student;
}

export type Match =
  /** More than one person for a team. */
  | { kind: "matched"; by: "id" | "name" | "team"; people: Person[] }
  | { kind: "ambiguous"; people: Person[]; cause: string }
  | { kind: "unmatched"; cause: string };

const BLIND_MARKING = /^(participant|teilnehmer)/i;

/** Spreadsheets drop a number's leading zeros, and some add decimals. */
const idKey = (id: string): string =>
  id
    .normalize()
    .toLowerCase()
    .replace(/^#/, "")
    .replace(/^0*(\d{1,30})(\.0+)?$/, "$1");

const wordsOf = (name: string): string[] => name.split(/[\s,_.-]+/).flatMap((word) => squash(word) || []);

/** "Doe, Jane", "Jane Doe" and "doe-jane" are one name. */
const nameKey = (name: string): string => wordsOf(name).sort().join(" ");

export const describePerson = ({ id, name }: Person): string => (name ? `${name} (${id})` : id);

/** Finds each submission's row, and never guesses. `chosen` gives a row's id for a submission's id, and overrules all else. */
export function matchAll<T extends Author>(
  authors: T[],
  gradebook: Gradebook,
  chosen = new Map<string, string>(),
): Map<T, Match> {
  const find = finder(gradebook);
  const matches = new Map(authors.map((author) => [author, find(author, chosen.get(author.id))]));
  const claims = [...matches].flatMap(([author, match]) =>
    match.kind === "matched" ? match.people.map((person) => ({ author, person })) : [],
  );
  for (const [person, rivals] of groupBy(claims, (claim) => claim.person)) {
    const byHand = rivals.filter(({ author }) => chosen.has(author.id));
    if (rivals.length === 1) continue;
    const cause = `${listOf(rivals.map(({ author }) => author.id))} each match the row of ${describePerson(person)}`;
    for (const { author } of rivals) {
      if (byHand.length === 1 && chosen.has(author.id)) continue;
      matches.set(author, { kind: "ambiguous", people: [person], cause });
    }
  }
  return matches;
}

function finder({ people, platform }: Gradebook): (author: Author, chosenId?: string) => Match {
  const index = (keysOf: (person: Person) => (string | undefined)[], keyOf: (text: string) => string) => {
    const pairs = people.flatMap((person) =>
      keysOf(person).flatMap((text) => (text ? { key: keyOf(text), person } : [])),
    );
    const groups = groupBy(pairs, (pair) => pair.key);
    groups.delete("");
    return (text = ""): Person[] => [...new Set(groups.get(keyOf(text))?.map((pair) => pair.person))];
  };
  const withId = index((person) => [person.id], idKey);
  const withAnyId = index((person) => [person.id, ...person.aliases, person.email, person.email?.split("@")[0]], idKey);
  const withName = index((person) => [person.name], nameKey);
  const inTeam = index((person) => [person.group], squash);

  return ({ id, student }, chosenId) => {
    const { name, lmsId, email } = student;
    if (chosenId !== undefined) {
      return one(withId(chosenId).length > 0 ? withId(chosenId) : withAnyId(chosenId), "id", `the id ${chosenId}`);
    }
    const ownId = student.platform === platform && lmsId !== undefined;
    if (ownId && platform !== "moodle" && withId(lmsId).length > 0) return one(withId(lmsId), "id", `the id ${lmsId}`);

    // A Moodle team's number is no participant's, and numbers from two platforms can be equal by chance.
    const fits = (person: Person): boolean =>
      !name || !person.name || BLIND_MARKING.test(name) || shareAWord(name, person.name);
    const team = student.platform === "moodle" ? inTeam(name) : [];
    const namesake = withId(lmsId).some((person) => nameKey(person.name ?? "") === nameKey(name ?? ""));
    if (team.length > 0 && !namesake) return { kind: "matched", by: "team", people: team };
    if (withAnyId(email).length > 0) return one(withAnyId(email), "id", `the address ${email}`);
    const key = lmsId ?? id;
    const holders = ownId && platform === "moodle" ? withId(key) : withAnyId(key);
    if (holders.some(fits)) return one(holders.filter(fits), "id", `the id ${key}`);
    const [holder] = holders;
    if (holder)
      return { kind: "unmatched", cause: `the row with the id ${key} is that of ${holder.name}, not of ${name}` };
    // Where the platform gave an id and no row has it, a row of the same name is somebody else's.
    if (ownId) return one([], "id", `the id ${key}`);
    return one(withName(name ?? id), "name", `the name ${name ?? id}`);
  };
}

const shareAWord = (a: string, b: string): boolean =>
  wordsOf(b).some((word) => wordsOf(a).includes(word)) || squash(a) === squash(b);

function one(people: Person[], by: "id" | "name", what: string): Match {
  if (people.length === 0) return { kind: "unmatched", cause: `no row has ${what}` };
  if (people.length === 1) return { kind: "matched", by, people };
  return { kind: "ambiguous", people, cause: `${listOf(people.map(describePerson))} each have ${what}` };
}
