/** Runs a project's tests on its own src/work.js, with no `new` and no marks. Some may fail, as with goldens none can. */
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { referenceWork } from "../../harness/authoring/samples.ts";
import { TestSessions } from "../../harness/grading/sessions/test-sessions.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";

export function labIn(project, packages) {
  const lab = join(project, "lab");
  mkdirSync(lab);
  cpSync(join(project, "test"), join(lab, "public"), { recursive: true });
  cpSync(join(project, "src"), join(lab, "reference/javascript"), { recursive: true });
  const settings = {
    ...{ version: 1, name: "lab", title: "Lab", kind: "tests", languages: ["javascript"], reference: "reference" },
    parts: [{ id: "work", title: "Work", entry: "work" }],
    rubric: [{ id: "all", title: "All", points: 100, groups: [{ id: "all", title: "All" }] }],
    libraries: packages.length > 0 ? ["../package.json"] : undefined,
    layout: { tests: "test", solution: "src" },
  };
  writeFileSync(join(lab, "assignment.json"), JSON.stringify(settings));
  return loadAssignment(lab);
}

/** Each test's title, with whether it passed. With `helpers`, the tests run as a student's own, who hands those in too. */
export const verdictsHere = (assignment, helpers?) =>
  withWorkers(assignment, "if-available", async (workers) => {
    const built = await workers.build(await referenceWork(assignment));
    const asStudents = async (_, path) => {
      const file = assignment.tests.public.find((one) => one.path === path);
      return (await built.build.withTests({ file, helpers, data: new Map() })).starts.at(-1);
    };
    const sessions = new TestSessions(helpers ? { ...built, build: { ...built.build, tests: asStudents } } : built);
    const replies = [];
    for (const { path } of assignment.tests.public)
      replies.push(
        ...(await sessions.session("", { steps: 1e6 }).ask([JSON.stringify({ visibility: "public", path })])),
      );
    await sessions.close();
    const results = replies.filter(({ text }) => text).map(({ text }) => JSON.parse(text));
    return results.map(({ title, outcome }) => [title.split(" > ").at(-1), outcome === "passed"]);
  });
