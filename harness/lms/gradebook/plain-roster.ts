import type { Row } from "../../text/sheet.ts";
import { cellOf, fullNameOf, type Header, type Person } from "./gradebook.ts";

/** In the order in which they are preferred. GitHub Classroom's roster has identifier, github_username and name. */
const ACCOUNT = [
  "GitHub username",
  "GitHub",
  "GitLab username",
  "Account",
  "Username",
  "Login",
  "Repository",
  "Folder",
];
const ID = ["Identifier", "Roster identifier", "Student ID", "Student number", "ID"];
const NAME = ["Name", "Full name", "Student name", "Student"];
const EMAIL = ["Email", "Email address"];

/** A list that links accounts to students. Returns undefined unless `header` is the header row of one. */
export function readPlainRoster(header: Header, below: Row[]): Person[] | undefined {
  const [account = -1, id = -1, name = -1, email = -1] = [ACCOUNT, ID, NAME, EMAIL].map((names) =>
    header.find(...names),
  );
  if (account < 0 || [id, name, email, header.find("Last Name")].every((index) => index < 0)) return undefined;
  return below.flatMap((row): Person | [] => {
    const login = cellOf(row, account)?.replace(/^@|^https?:\/\/.*\/(?=.)|\/$/g, "");
    // Classroom's identifier is whatever the teacher listed, and its name is whatever the student's profile says.
    const listed = cellOf(row, id);
    const [isName, isAddress] = [/\p{L}[\s,]+\p{L}/u, /@/].map((form) => form.test(listed ?? ""));
    const person = {
      name: isName ? listed : (fullNameOf(row, header) ?? cellOf(row, name)),
      email: cellOf(row, email) ?? (isAddress ? listed : undefined),
    };
    const own = (isName ? undefined : listed) ?? login ?? person.email ?? person.name;
    return own ? { ...person, row, id: own, login, aliases: login ? [login] : [] } : [];
  });
}
