import type { Student } from "../../intake/submission.ts";
import { squash } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { listOf } from "../../text/lists.ts";
import type { Person, Roster } from "./gradebook.ts";
import { withoutSharedEnds } from "./shared-ends.ts";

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
export const idKey = (id: string): string =>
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
  gradebook: Roster,
  chosen = new Map<string, string>(),
): Map<T, Match> {
  const find = finder(gradebook);
  const shorten = withoutSharedEnds(authors.map(({ id }) => id));
  const matchOne = ({ id, student }: Author): Match => {
    const among = (readings: Author[]): Match => settle(readings, find).match;
    if (chosen.has(id)) return find({ id, student }, chosen.get(id));
    if (student.candidates) return among(student.candidates.map((candidate) => ({ id, student: candidate })));
    const whole = find({ id, student });
    if (whole.kind !== "unmatched" || (student.name ?? student.lmsId ?? student.email) !== undefined) return whole;
    const shortened = among(shorten(id).map((part) => ({ id: part, student })));
    return shortened.kind === "unmatched" ? whole : shortened;
  };
  const matches = new Map(authors.map((author) => [author, matchOne(author)]));
  const claims = [...matches].flatMap(([author, match]) =>
    match.kind === "matched" ? match.people.map((person) => ({ author, person })) : [],
  );
  // If one of a team's rows is ambiguous, the match still lists all its members, so that none is reported missing.
  const rowsOf = new Map([...matches].map(([author, match]) => [author, match.kind === "matched" ? match.people : []]));
  for (const [person, claimants] of groupBy(claims, (claim) => claim.person)) {
    const byHand = claimants.filter(({ author }) => chosen.has(author.id));
    if (claimants.length === 1) continue;
    const cause = `${listOf(claimants.map(({ author }) => author.id))} each match the row of ${describePerson(person)}`;
    for (const { author } of claimants) {
      if (byHand.length === 1 && chosen.has(author.id)) continue;
      matches.set(author, { kind: "ambiguous", people: rowsOf.get(author) ?? [person], cause });
    }
  }
  return matches;
}

/** Of several ways to parse one name, picks the one that matches a gradebook row, if exactly one does. */
export function settle<T extends Author>(readings: T[], find: Finder): { reading?: T; match: Match } {
  const tried = readings.map((reading) => ({ reading, match: find(reading) }));
  const found = tried.flatMap(({ reading, match }) => (match.kind === "unmatched" ? [] : { reading, match }));
  const named = found.filter(({ reading: { student }, match }) =>
    match.people.some(({ name }) => name && student.name && isSameName(name, student.name)),
  );
  const likeliest = named.length > 0 ? named : found;
  const people = [...new Set(likeliest.flatMap(({ match }) => match.people))];
  const [first] = likeliest;
  if (!first) {
    const causes = tried.flatMap(({ match }) => (match.kind === "unmatched" ? match.cause : []));
    return { match: { kind: "unmatched", cause: listOf(causes) } };
  }
  if (people.length === 1) return first;
  const cause = `its name fits the rows of ${listOf(people.map(describePerson))}`;
  return { match: { kind: "ambiguous", people, cause } };
}

type Finder = (author: Author, chosenId?: string) => Match;

export function finder({ people, platform }: Roster): Finder {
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
  const inTeam = index(
    (person) => [person.group],
    (group) => wordsOf(group).join(" "),
  );
  // Moodle drops some punctuation from a folder's name, but "Team 1-1" is not "Team 11".
  const inLikeTeam = index((person) => [person.group], squash);

  return ({ id, student }, chosenId) => {
    const { name, lmsId, email } = student;
    if (chosenId !== undefined) {
      return one(withId(chosenId).length > 0 ? withId(chosenId) : withAnyId(chosenId), "id", `the id ${chosenId}`);
    }
    const ownId = platform !== undefined && student.platform === platform && lmsId !== undefined;
    if (ownId && platform !== "moodle" && withId(lmsId).length > 0) return one(withId(lmsId), "id", `the id ${lmsId}`);

    // An equal id is not enough: Moodle numbers teams apart from participants, and two platforms' ids can coincide.
    const fits = (person: Person): boolean =>
      !name || !person.name || BLIND_MARKING.test(name) || shareAWord(name, person.name);
    const team = student.platform !== "moodle" ? [] : inTeam(name).length > 0 ? inTeam(name) : inLikeTeam(name);
    const namesake = withId(lmsId).some((person) => nameKey(person.name ?? "") === nameKey(name ?? ""));
    if (team.length > 0 && !namesake) return oneTeam(team);
    if (withAnyId(email).length > 0) return one(withAnyId(email), "id", `the address ${email}`);
    const key = lmsId ?? id;
    const holders = ownId && platform === "moodle" ? withId(key) : withAnyId(key);
    if (holders.some(fits)) return one(holders.filter(fits), "id", `the id ${key}`);
    const [holder] = holders;
    if (holder)
      return { kind: "unmatched", cause: `the row with the id ${key} belongs to ${holder.name}, not to ${name}` };
    // Where the platform gave an id and no row has it, a row of the same name is somebody else's.
    if (ownId) return one([], "id", `the id ${key}`);
    return one(withName(name ?? id), "name", `the name ${name ?? id}`);
  };
}

const isSameName = (a: string, b: string): boolean => squash(a) === squash(b) || nameKey(a) === nameKey(b);

function shareAWord(a: string, b: string): boolean {
  const words = new Set(wordsOf(a));
  return wordsOf(b).some((word) => words.has(word)) || squash(a) === squash(b);
}

function oneTeam(people: Person[]): Match {
  const teams = [...new Set(people.flatMap(({ group }) => group ?? []))];
  if (teams.length === 1) return { kind: "matched", by: "team", people };
  return { kind: "ambiguous", people, cause: `its name fits the teams ${listOf(teams)}` };
}

function one(people: Person[], by: "id" | "name", what: string): Match {
  if (people.length === 0) return { kind: "unmatched", cause: `no row has ${what}` };
  if (people.length === 1) return { kind: "matched", by, people };
  return { kind: "ambiguous", people, cause: `${listOf(people.map(describePerson))} each have ${what}` };
}
