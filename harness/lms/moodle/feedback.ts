import type { SubmissionReport } from "../../grading/report/report.ts";
import { evened, squash } from "../../text/compare.ts";
import { groupBy } from "../../text/group-by.ts";
import { type Address, type FeedbackRoute, noAddress } from "../feedback-route.ts";
import type { Delivery } from "../gradebook/fill.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { describePerson } from "../gradebook/match.ts";

const LONGEST_NAME = 40;

export const moodleRoute: FeedbackRoute = {
  // The zip gives each row a modification date, and Moodle would then skip the worksheet's rows as out of date.
  where:
    'After the worksheet, and with "Feedback files" on in the assignment\'s settings, choose "Upload multiple feedback files in a zip" among Moodle\'s grading actions.',
  addresser: (gradebook, delivered) =>
    gradebook.people.some(({ group }) => group)
      ? teamAddresser(gradebook, delivered)
      : ({ person }) => addressOf(person.name, person.id),
};

/** The flat layout, which every Moodle version reads. Moodle uses the number after the first "_", not the name. */
function addressOf(name: string | undefined, number: string): Address {
  const letters = [...(name ?? "").replace(/[^\p{L}\p{M}\p{N}]/gu, " ")].slice(0, LONGEST_NAME);
  const prefix = `${evened(letters.join("")) || "Participant"}_${number}_assignsubmission_file_`;
  return { kind: "found", prefix, form: "both" };
}

/**
 * For teams, newer Moodle reads the number as a team's and older Moodle as a participant's. The two kinds overlap, and
 * the worksheet has only the second, so no number is used but the one in the download.
 */
function teamAddresser({ people }: Gradebook, delivered: Delivery[]): (delivery: Delivery) => Address {
  const teams = groupBy(people, ({ group }) => group);
  const teamNames = new Set(people.map(({ group }) => squash(group ?? "")));
  const rows = new Map(people.map((person) => [person.id, person]));
  const given = new Map(delivered.map(({ person, submission }) => [person, submission]));

  return ({ person, submission }) => {
    const [name, number] = folderOf(submission);
    const team = squash(person.group ?? "");
    const isTeams = name === team;
    const isMembersCopy = name.startsWith(team) && !teamNames.has(name) && number === person.id;
    if (!number || !team || !(isTeams || isMembersCopy)) {
      return noAddress("Moodle takes a team's feedback only for work graded from its own download");
    }
    if (isMembersCopy) return addressOf(person.name, number);

    const members = teams.get(person.group) ?? [person];
    const without = members.find((member) => given.get(member) !== submission);
    if (without) return noAddress(`the team's file would reach ${describePerson(without)}, who did not get its mark`);
    // Some releases download by the team's number and still read it back as a participant's.
    const outsider = rows.get(number);
    if (outsider && !members.includes(outsider)) {
      return noAddress(`Moodle could mistake the team's number for the id of ${describePerson(outsider)}`);
    }
    return addressOf(person.group, number);
  };
}

/** The squashed name and the number of the work's folder, if it came from Moodle's download. */
function folderOf({ id, student, absent }: SubmissionReport): [name: string, number?: string] {
  const [, name = "", number] = /^(.*)_(\d+)$/s.exec(id) ?? [];
  return student.platform === "moodle" && student.lmsId === number && !absent ? [squash(name), number] : [""];
}
