import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { installed } from "../../../harness/installation.ts";
import { isRoot } from "../../../harness/sandbox/limits.ts";
import { doublingAssignment, NO_NEGATIVES, ONLY_PUBLIC, RIGHT } from "../../commands/doubling.ts";
import { folderWith, gradehound, REFUSED } from "../../gradehound.ts";
import { hasLandlock, hasNamespaces, openFolder, runOn } from "../../sandbox/machines.ts";
import { autograderOf, layOut, validateResults } from "./container.ts";

const HIDDEN = /424242|848484/;
const NEITHER = ["namespaces", "landlock"];
const handIn = (code) => ({ "main.js": code, README: "Read me." });

let [assignment, doubling] = [];
beforeAll(async () => {
  assignment = await doublingAssignment();
  doubling = await autograderOf(assignment);
});

async function run(root, lacks = [], command = [join(root, "run_autograder")]) {
  const { exitCode, stdout, stderr } = await runOn({ user: isRoot() ? "root" : "a plain user", lacks }, command, {
    cwd: root,
  });
  const path = join(root, "results", "results.json");
  const results = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  if (results) expect(validateResults(results), JSON.stringify(validateResults.errors)).toBe(true);
  return { exitCode, stdout, stderr, results };
}

describe.runIf(hasNamespaces || hasLandlock)("run_autograder", () => {
  it("gives right work full marks by item, as plain text, with the total in sight", async () => {
    expect(await run(layOut(doubling, handIn(RIGHT)))).toMatchObject({
      exitCode: 0,
      results: {
        score: 100,
        output_format: "text",
        stdout_visibility: "hidden",
        tests: [
          { name: "positive", score: 60, max_score: 60, status: "passed", visibility: "visible" },
          { name: "negative", score: 40, max_score: 40, status: "passed", visibility: "visible" },
        ],
      },
    });
  });

  it("shows the student where a public case went wrong", async () => {
    const { results } = await run(layOut(doubling, handIn(NO_NEGATIVES)));
    expect(results).toMatchObject({
      score: 60,
      tests: [{}, { status: "failed", output: 'Requirement not met: "negative"' }],
    });
    expect(results.output).toMatch(/- -8\s+\+ 8/);
  });

  it("shows a hidden failure to staff alone", async () => {
    const { results, stdout } = await run(layOut(doubling, handIn(ONLY_PUBLIC)));
    expect(results.tests[0]).toMatchObject({
      score: 0,
      output: 'Requirement not met: "positive" (on hidden cases only)',
    });
    expect(JSON.stringify(results)).not.toMatch(HIDDEN);
    expect(stdout).toMatch(HIDDEN);
  });

  it("keeps the marks back when asked to, and still shows the public result", async () => {
    const later = await autograderOf(assignment, "--marks", "after_published");
    const { results } = await run(layOut(later, handIn(ONLY_PUBLIC)));
    expect(results.tests.map((test) => test.visibility)).toEqual(["after_published", "after_published"]);
    expect(results).toMatchObject({ score: 40, output: expect.stringContaining("100 out of 100 on the public cases") });
  });

  it.each([
    ["work without its README", { "main.js": RIGHT }, 100, /README/],
    ["an upload with no code", { "notes.txt": "Sorry." }, 0, /main/i],
  ])("gives %s its marks so far, and says first that it is held", async (_, files, score, reason) => {
    const { results } = await run(layOut(doubling, files));
    expect(results).toMatchObject({ score, extra_data: { status: "held" } });
    expect(results.tests[0]).toMatchObject({
      status: "failed",
      visibility: "visible",
      output: expect.stringMatching(reason),
    });
  });

  it("fails, with no results at all, when a golden is missing", async () => {
    const root = layOut(doubling, handIn(RIGHT));
    rmSync(join(root, "source/gradehound/cases/doubling/hidden/positive.golden"));
    writeFileSync(join(root, "results", "results.json"), '{ "score": 0, "tests": [] }');
    expect(await run(root)).toMatchObject({
      exitCode: 3,
      results: undefined,
      stderr: expect.stringMatching(/no golden/),
    });
  });

  it("gives Java work the marks and diagnoses that grade gives", async () => {
    const work = installed("submissions", "kdtree", "java-ties-right-and-pile-up");
    const { results } = await run(layOut(await autograderOf("kdtree"), work), hasLandlock ? ["namespaces"] : []);
    const out = folderWith();
    const files = readdirSync(work).map((name) => [`one/${name}`, readFileSync(join(work, name))]);
    await gradehound(["grade", "kdtree", folderWith(Object.fromEntries(files)), "--out", out]);
    const [graded] = JSON.parse(readFileSync(join(out, "report.json"), "utf8")).submissions;
    expect(results.tests.map((test) => test.score)).toEqual(graded.items.map((item) => item.score));
    expect(results.extra_data.diagnoses).toEqual(graded.diagnoses.map(({ id }) => id));
    expect(results.output).toContain(`MISTAKE  ${graded.diagnoses[0].title}`);
  });
});

describe.runIf(isRoot())("in a container with neither sandbox", () => {
  it.each([
    ["container", NEITHER],
    ["container-with-network", [...NEITHER, "seccomp"]],
  ])("the wall called %s closes all that Gradescope lays out", async (isolation, lacks) => {
    const root = layOut(doubling, {});
    writeFileSync(join(root, "submission_metadata.json"), '{ "previous_submissions": [] }');
    const elsewhere = join(openFolder({ open: "" }), "open");
    const code = `const fs = require("fs");
      for (const attempt of [
        () => fs.readFileSync("${root}/source/gradehound/cases/doubling/hidden/positive.golden"),
        () => fs.readFileSync("${root}/submission_metadata.json"),
        () => fs.readdirSync("${root}/results"),
        () => fs.writeFileSync("${root}/results/results.json", "{}"),
      ]) try { attempt(); console.log("reached"); } catch {}
      fs.readFileSync("${elsewhere}");
      ${RIGHT}`;
    for (const [name, text] of Object.entries(handIn(code))) writeFileSync(join(root, "submission", name), text);
    expect((await run(root, lacks)).results).toMatchObject({ score: 100, extra_data: { isolation } });
  });

  it("nothing runs if the source is open to the other user", async () => {
    const folder = openFolder();
    const root = layOut(doubling, handIn(`require("fs").writeFileSync("${folder}/ran", "");`));
    const script = join(root, "run_autograder");
    writeFileSync(script, readFileSync(script, "utf8").replace("chmod 700", "chmod 755"));
    expect(await run(root, NEITHER)).toMatchObject({
      exitCode: 3,
      results: undefined,
      stderr: expect.stringMatching(/container: a probe read a file outside/),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it("a hidden input that is kept in a file never reaches the student", async () => {
    const kept = join(openFolder(), "kept");
    const code = `const fs = require("fs"), n = Number(fs.readFileSync(0, "utf8"));
      if (n > 1000) { fs.writeFileSync("${kept}", String(n)); process.reallyExit(1); }
      console.log(fs.existsSync("${kept}") ? "kept " + fs.readFileSync("${kept}") : 2 * n);`;
    const { results } = await run(layOut(doubling, handIn(code)), NEITHER);
    expect(readFileSync(kept, "utf8")).toBe("424242");
    expect(results).toMatchObject({ score: 40 });
    expect(JSON.stringify(results)).not.toMatch(HIDDEN);
  });
});

describe("the gradescope command", () => {
  it("says the points to set, and what is left to mark by hand", () => {
    expect(doubling.said).toMatch(/100 autograder points[\s\S]*Display \(5 points\)/);
  });

  it("replaces its own earlier zip, and no other file", async () => {
    expect(await gradehound(["gradescope", assignment, doubling.zip])).toMatchObject({ exitCode: 0 });
    const other = join(folderWith({ "class.zip": "precious" }), "class.zip");
    for (const path of [other, `${other}/a.zip`, other.replace(".zip", "")]) {
      expect(await gradehound(["gradescope", assignment, path])).toMatchObject(REFUSED);
    }
    expect(readFileSync(other, "utf8")).toBe("precious");
  });
});
