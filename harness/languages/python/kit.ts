import type { Assignment } from "../../assignment/assignment.ts";

/** In the kit's copy of gradehound. */
const STAND_INS = ".gradehound/harness/languages/python/runner/stand_ins";

/** So that pytest alone runs the tests that the check does. */
export function kitFiles({ tests, studentsWrite }: Assignment): Record<string, string> {
  if (!tests) return {};
  const mention = (words: string): boolean => tests.public.some(({ text }) => text.includes(words));
  const onlyPublic = [
    "testpaths = public",
    "python_files = *.py",
    ...(mention(">>> ") ? ["addopts = --doctest-modules"] : []),
  ];
  const lines = [
    "[pytest]",
    `pythonpath = .${mention("gradescope_utils") ? ` ${STAND_INS}` : ""}`,
    ...(studentsWrite ? [] : onlyPublic),
  ];
  return { "pytest.ini": `${lines.join("\n")}\n` };
}
