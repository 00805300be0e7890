import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse as parseSource } from "@babel/parser";
import { partition } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { loadSuite } from "../../harness/assignment/suite.ts";
import { withGrader } from "../../harness/grading/grader.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { readSubmission } from "../../harness/intake/single.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { mutantsOf } from "./mutants/mutate.ts";
import { isNoticed } from "./mutants/noticed.ts";

describe("mechanical changes", () => {
  it("cover comparisons, constants, signs and statements, and leave imports and types alone", () => {
    const text = 'import "./a";\ntype T = 1;\nfunction f(a: number) {\n  return (a) < -2;\n}\n';

    expect(mutantsOf({ path: "f.ts", text }).map((mutant) => mutant.file.text.split("\n")[3].trim())).toEqual([
      ";",
      "return (a) <= -2;",
      "return (a) >= -2;",
      "return (a) < 2;",
      "return (a) < -3;",
      "return (a) < -1;",
    ]);
  });
});

describe.each(["kdtree", "treasure", "squirrel"])("the mutants of the %s reference", (name) => {
  it("lose marks on the public cases, but for those listed as behaving the same on what is graded", async () => {
    const assignment = loadAssignment(name);
    const { work } = await readSubmission(
      resolve(assignment.folder, assignment.reference, "typescript"),
      assignment,
    ).open();
    const mutants = work.files.flatMap(mutantsOf);
    // A mutant that does not parse would be caught without any case noticing it.
    for (const { file } of mutants) parseSource(file.text, { sourceType: "module", plugins: ["typescript"] });

    const workWith = (file) => ({ ...work, files: work.files.map((one) => (one.path === file.path ? file : one)) });

    const suite = await loadSuite(assignment, "public");
    const unnoticed = (candidates) =>
      withWorkers(assignment, "if-available", async ({ inTurn, build }) => {
        const noticed = await Promise.all(
          candidates.map(({ file }) => inTurn(async () => isNoticed(await build(workWith(file)), suite))),
        );
        return candidates.filter((_, index) => !noticed[index]);
      });
    const withFullMarks = (cases, candidates) =>
      withGrader(assignment, { cases, isolation: "if-available" }, async (grader) => {
        const graded = await Promise.all(
          candidates.map(({ name: id, file }) =>
            grader.grade({ id, student: {}, open: async () => ({ work: workWith(file), holds: [], notes: [] }) }),
          ),
        );
        expect(graded.filter(({ report }) => report.status !== "graded").map(({ report }) => report.reasons)).toEqual(
          [],
        );
        return candidates.filter((_, index) => graded[index].report.score === graded[index].report.maxScore);
      });
    const names = (list) => list.map((mutant) => mutant.name).sort();
    const listed = parse(readFileSync(new URL(`mutants/${name}.yaml`, import.meta.url), "utf8"));
    const harmless = listed.flatMap((group) => group.changes).sort();
    const [survivors, others] = partition(mutants, (mutant) => harmless.includes(mutant.name));
    const unchanged = { name: "unchanged", file: work.files[0] };
    console.info(`${name}: ${mutants.length} mutants, ${survivors.length} listed as behaving the same`);

    expect(listed.filter((group) => !group.reason)).toEqual([]);
    expect(names(await withFullMarks("public", await unnoticed([unchanged, ...others])))).toEqual(["unchanged"]);
    // All cases include the public ones. What only a hidden case notices is a gap in those.
    expect(names(await withFullMarks("all", survivors))).toEqual(harmless);
  });
});
