/** A rubric from GitHub Classroom's autograding.json, where a command earns its points only if all its tests pass. */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Item } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { ALSO, methodLabelOf, titleInFile } from "../../assignment/unit-tests/groups.ts";
import { InputError, messageOf } from "../../errors.ts";
import { groupBy } from "../../text/group-by.ts";
import { idFor } from "./drafts.ts";
import type { RecordedTest } from "./rubric.ts";
import { selectionBy } from "./test-commands.ts";

export const AUTOGRADING = ".github/classroom/autograding.json";

export interface Classroom {
  /** Only the commands that carry points. */
  commands: { name: string; run: string; points: number }[];
  scripts: Record<string, unknown>;
}

function readJson(path: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readText(path)));
  } catch (error) {
    throw new InputError(`${path}: this is not JSON. ${messageOf(error)}`);
  }
}

/** From the first of these projects that has the file. */
export function readClassroom(projects: readonly string[]): Classroom | undefined {
  const project = projects.find((folder) => existsSync(join(folder, AUTOGRADING)));
  if (project === undefined) return undefined;
  const path = join(project, AUTOGRADING);
  const { tests } = readJson(path);
  if (!Array.isArray(tests)) throw new InputError(`${path}: there is no list of "tests" in it.`);
  const commands = tests.map((test: unknown, i) => {
    const { name, run, points }: Record<string, unknown> = Object(test);
    const isNumber = points === undefined || points === null || (typeof points !== "object" && Number(points) >= 0);
    if (!isNumber || Number(points) === Number.POSITIVE_INFINITY) {
      throw new InputError(`${path}: the points of test ${i + 1} are not a number of 0 or more.`);
    }
    return { name: String(name ?? "").trim() || `Test ${i + 1}`, run: String(run ?? ""), points: Number(points ?? 0) };
  });
  const manifest = join(project, "package.json");
  return {
    commands: commands.filter(({ points }) => points > 0),
    scripts: existsSync(manifest) ? Object(readJson(manifest).scripts) : {},
  };
}

/** Names for a group's `tests`: a path if a whole file is chosen, or else each test's method or title. */
function namesFor(chosen: readonly RecordedTest[], all: readonly RecordedTest[]): string[] {
  const names = [...groupBy(chosen, ({ path }) => path)].flatMap(([path, some]) =>
    some.length === all.filter((test) => test.path === path).length
      ? [path]
      : some.map((test) => methodLabelOf(test) ?? titleInFile(test.title, path)),
  );
  return [...new Set(names)];
}

/** `testsFolder` is the tests' folder in the instructor's project. */
export function rubricFromClassroom(
  { commands, scripts }: Classroom,
  tests: readonly RecordedTest[],
  testsFolder: string,
): { rubric: Item[]; notes: string[] } {
  const [rubric, notes]: [Item[], string[]] = [[], []];
  const taken = new Set<RecordedTest>();
  for (const { name: title, run, points } of commands) {
    const selects = selectionBy(run, scripts);
    const chosen = tests.filter((test) => selects?.({ ...test, path: posix.join(testsFolder, test.path) }));
    if (chosen.length === 0) {
      const why = selects ? "runs none of these tests" : "is not understood";
      notes.push(`Left out of the rubric: "${title}" (points: ${points}), since its command ${why}: ${run}`);
      continue;
    }
    const names = namesFor(chosen, tests).map((name) => (chosen.some((test) => taken.has(test)) ? ALSO + name : name));
    for (const test of chosen) taken.add(test);
    let id = idFor(title) || "test";
    while (rubric.some((item) => item.id === id)) id += `-${rubric.length + 1}`;
    rubric.push({ id, title, points, groups: [{ id, title, scoring: "all-or-nothing", tests: names }] });
  }
  return { rubric, notes };
}
