import { expect, it } from "vitest";
import { latenessOf } from "../../harness/class/decisions/lateness.ts";
import { readPolicy } from "../../harness/class/decisions/policy.ts";
import { readClass } from "../../harness/lms/download/class.ts";
import { CAT, fileWith, pets, zip } from "../intake/fixtures.ts";

const policy = readPolicy({ due: "2026-02-04 23:59 Europe/London", late: "10%" });

async function latenessWith(status) {
  const roster = fileWith(
    "worksheet.csv",
    `Identifier,Full name,Status,Grade,Last modified (submission),Last modified (grade)
Participant 731,Jane Doe,"${status}",,"Saturday, 7 February 2026, 1:20 PM",-`,
  );
  const download = fileWith("download.zip", await zip({ "Jane Doe_731_assignsubmission_file/Cat.java": CAT }));
  const [submission] = await readClass(download, pets, { roster });
  return latenessOf(submission, [], policy);
}

it.each([
  "Submitted for grading - Extension granted until: Monday, 9 February 2026, 11:59 PM",
  "Submitted for grading - Extension granted until: Saturday, 7 February 2026, 1:20 PM - Graded",
  "Zur Bewertung abgegeben - Erweiterung der Abgabe möglich bis: Montag, 9. Februar 2026, 23:59",
  "Enviado para calificar - Plazo ampliado hasta: lunes, 9 de febrero de 2026, 23:59",
  "Remis pour évaluation - Prolongation accordée jusqu'au\u00a0: lundi 9 février 2026, 23:59",
])("takes Moodle's extension from: %s", async (status) => {
  expect(await latenessWith(status)).toEqual({ kind: "on-time" });
});

it.each([
  ["Submitted for grading - 2 days 13 hours late", 3],
  ["Draft - Assignment is overdue by: 2 days 13 hours", 3],
  ["Submitted for grading - 13 hours late - Extension granted until: Friday, 6 February 2026, 11:59 PM", 1],
])("counts the days late for: %s", async (status, days) => {
  expect(await latenessWith(status)).toMatchObject({ kind: "late", days });
});

it("takes no penalty where the extension cannot be read", async () => {
  expect(await latenessWith("Submitted - Extension granted until: 2/9/26, 23:59")).toEqual({
    kind: "unread-extension",
    text: "2/9/26, 23:59",
  });
});
