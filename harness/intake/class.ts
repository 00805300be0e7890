import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { readSubmission } from "./single.ts";
import type { Submission } from "./submission.ts";

export async function readClass(
  path: string,
  assignment: Assignment,
  _options: { roster?: string } = {},
): Promise<Submission[]> {
  const listed = await readdir(path, { withFileTypes: true });
  const names = listed.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return names.sort().map((name) => readSubmission(join(path, name), assignment));
}
