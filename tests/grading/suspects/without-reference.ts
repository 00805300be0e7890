import { rmSync } from "node:fs";
import { join } from "node:path";
import { labFrom } from "../../unit-tests/projects.ts";

/** It leaves the search no solution to borrow from, as a kit does. */
export async function labWithoutReference(tests, solution, libraries = []) {
  const { lab } = await labFrom(tests, solution, libraries);
  rmSync(join(lab, "reference"), { recursive: true });
  return lab;
}
