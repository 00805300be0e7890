import { expect, it } from "vitest";
import { loadSuite } from "../../../harness/assignment/suite.ts";
import { runCase } from "../../../harness/grading/run/case-run.ts";
import { SHARED, withSessions } from "../../../harness/grading/sessions/ways.ts";
import { withWorkers } from "../../../harness/grading/workers.ts";
import { readSubmission } from "../../../harness/intake/single.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { folderWith } from "../../gradehound.ts";
import { filesOf, gradeEach } from "../grading.ts";

const java = (...edits) => filesOf("reference/squirrel/java", ...edits.map((edit) => ["Animal.java", ...edit]));
const script = (...edits) => filesOf("reference/squirrel/typescript", ...edits.map((edit) => ["Animal.ts", ...edit]));
const sloppy = (field) => {
  const files = filesOf("submissions/squirrel/js-sloppy-prototypes");
  return { ...files, "Squirrel.js": files["Squirrel.js"].replaceAll("this.field", field).concat("\nvar kept;") };
};

const WORKS = {
  "a static field": java(["private final char[][] field", "private static char[][] field"]),
  "a position that all share": java(["private int currentRow", "private static int currentRow"]),
  "a variable of the file": sloppy("kept"),
  "a variable that is never declared": sloppy("board"),
  "a loop that never ends at an edge": script(["moveAnimal(): void {", "moveAnimal(): void { while (!this.row);"]),
};

it.each(Object.keys(WORKS))("games get the replies that they get in turn, from work with %s", async (id) => {
  const assignment = loadAssignment("squirrel");
  const { cases } = await loadSuite(assignment, "public");
  const games = cases.filter(({ sideBySide, part }) => sideBySide && part === "squirrel");
  const { work } = await readSubmission(folderWith(WORKS[id]), assignment).open();

  await withWorkers(assignment, "if-available", async ({ build }) =>
    withSessions(await build(work), SHARED, async (sessions) => {
      const together = await sessions.sideBySide(
        "squirrel",
        games.map((one) => ({ budget: one.budget, play: (session) => runCase(one, session) })),
      );

      expect(together.length).toBeGreaterThan(5);
      for (const [i, one] of games.entries()) {
        const { replies, steps } = await runCase(one, sessions.session(one.part, one.budget));
        expect(together[i]).toMatchObject({ replies, steps });
      }
    }),
  );
});

it("marks Java alike whether or not a static field changes late in a game", async () => {
  const slip = ["previousRow = currentRow;", "if (turns++ == 0) previousRow = currentRow;"];
  const remembering = (modifier) =>
    java(
      slip,
      ["private final char[][] field;", `private char[][] field; private int turns; ${modifier} char[][] later;`],
      [
        "public void findClosest() {",
        "public void findClosest() { if (turns > 0) field = later = later == null ? field : later;",
      ],
    );
  const { own, shared } = await gradeEach("squirrel", { own: remembering(""), shared: remembering("static") });

  expect(own.score).toBeLessThan(100);
  expect(shared.items).toEqual(own.items);
});

it("lays a lost process to the turn that caused it", async () => {
  const { halts } = await gradeEach("squirrel", {
    halts: script([
      "moveAnimal(): void {",
      "moveAnimal(): void { if (this.previousRow === 14 && this.field.length === 16) process.reallyExit(7);",
    ]),
  });

  expect(halts.feedback).toMatch(/In tall, round 2:.*exit status 7/s);
});
