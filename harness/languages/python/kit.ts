import type { Assignment } from "../../assignment/assignment.ts";
import { hasDoctests } from "./test-source.ts";

/** In the kit's copy of gradehound. */
const STAND_INS = ".gradehound/harness/languages/python/runner/stand_ins";

/** So that pytest alone runs the tests that the check does. */
export function kitFiles({ tests, studentsWrite }: Assignment): Record<string, string> {
  if (!tests) return {};
  const needsStandIns = tests.public.some(({ text }) => text.includes("gradescope_utils"));
  const onlyPublic = [
    "testpaths = public",
    "python_files = *.py",
    ...(tests.public.some(hasDoctests) ? ["addopts = --doctest-modules"] : []),
  ];
  const lines = [
    "[pytest]",
    `pythonpath = .${needsStandIns ? ` ${STAND_INS}` : ""}`,
    ...(studentsWrite ? [] : onlyPublic),
  ];
  return { "pytest.ini": `${lines.join("\n")}\n` };
}
