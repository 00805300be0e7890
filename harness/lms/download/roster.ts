import { InputError } from "../../errors.ts";
import type { Student, Submission } from "../../intake/submission.ts";
import { compareText } from "../../text/compare.ts";
import { canvasId } from "../canvas/download.ts";
import { type Person, PLATFORM_TITLES, type Roster } from "../gradebook/gradebook.ts";
import { matchAll } from "../gradebook/match.ts";
import { readPlatformTime } from "./platform-time.ts";

/** Adds the roster's names, ids and times, and a submission for each student who handed in nothing. */
export function withRoster(submissions: Submission[], roster: Roster, warn: (line: string) => void): Submission[] {
  const matches = matchAll(submissions, roster);
  if ([...matches.values()].every((match) => match.kind === "unmatched")) {
    const [[{ id }, match] = [{ id: "" }]] = matches;
    const example = match?.kind === "unmatched" ? ` (${id}: ${match.cause})` : "";
    const what = roster.platform ? `${PLATFORM_TITLES[roster.platform]} file` : "roster";
    throw new InputError(
      `${roster.path}: no submission matches a row of this ${what}${example}. Is it from the same assignment?`,
    );
  }
  const timeOf = ({ submitted, row }: Person): string | undefined => {
    const time = submitted && readPlatformTime(submitted);
    if (submitted && !time)
      warn(`${roster.path}:${row.line}: "${submitted}" cannot be read as one exact date and time, so it is not used.`);
    return time;
  };
  const present = [...matches].map(([submission, match]) => {
    if (match.kind !== "matched") {
      warn(`${submission.id} is graded without the roster: ${match.cause}.`);
      return submission;
    }
    const [person] = match.people;
    if (!person) return submission;
    const student = match.by === "team" ? submission.student : studentOf(person, roster, submission.student);
    const submittedAt = submission.submittedAt ?? timeOf(person);
    // Older Moodle gives each member a copy of the team's work, as "<team>-<member>".
    const team = person.group && submission.id.startsWith(`${person.group}-`) ? person.group : submission.team;
    const markedLate = submission.markedLate ?? person.markedLate;
    // A team has the longest of its members' extensions.
    const extensions = match.people.flatMap(({ extendedUntil: text }) =>
      text ? (readPlatformTime(text) ?? text) : [],
    );
    const timing = { submittedAt, markedLate, extendedUntil: extensions.sort().at(-1) };
    return { ...withStudent(submission, student), ...timing, team, draft: person.draft };
  });

  const claimed = new Set([...matches.values()].flatMap((match) => (match.kind === "unmatched" ? [] : match.people)));
  const ids = new Set(present.map(({ id }) => id));
  const absent = roster.people
    .filter((person) => !claimed.has(person))
    .map((person): Submission => {
      let id = idOf(person, roster);
      while (ids.has(id)) id += "-absent";
      ids.add(id);
      const hold = person.submitted
        ? `The roster dates a submission ${person.submitted}, but the download has none.`
        : "Nothing was handed in.";
      return {
        id,
        student: studentOf(person, roster, {}),
        absent: true,
        open: async () => ({ holds: [hold], notes: [] }),
      };
    });
  return [...present, ...absent].sort((a, b) => compareText(a.id, b.id));
}

const studentOf = (person: Person, { platform }: Roster, known: Student): Student => ({
  name: person.name ?? known.name,
  // A plain roster's id is used only if the platform gave none.
  ...(platform || !known.lmsId ? { platform, lmsId: person.id } : { platform: known.platform, lmsId: known.lmsId }),
  email: person.email ?? known.email,
  login: person.login ?? known.login,
  uploadName: known.uploadName,
});

const withStudent = (submission: Submission, student: Student): Submission => ({
  ...submission,
  student,
  previous: submission.previous && withStudent(submission.previous, student),
});

/** The id that the student's work will have if it arrives, so that an extension made now still finds them. */
function idOf({ id, name, login }: Person, { platform }: Roster): string {
  if (!platform) return login ?? id;
  if (platform === "canvas") return canvasId(name ?? "", id);
  return platform === "moodle" ? `${name ?? "Participant"}_${id}` : id;
}
