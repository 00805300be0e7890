import { expect, it } from "vitest";
import { loadSuite } from "../../../harness/assignment/suite.ts";
import { faultsOf } from "../../../harness/grading/run/case-run.ts";
import { runSuite } from "../../../harness/grading/run/run-suite.ts";
import { withWorkers } from "../../../harness/grading/workers.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { doubler, javaMain, lab } from "../grading.ts";

const READ = 'require("fs").readFileSync(0, "utf8")';

const DOUBLING = `console.log(2 * ${READ});`;
const LANGUAGES = { js: "javascript", py: "python", java: "java" };

const onOneCase = async (text, input) => processesFor(await lab(DOUBLING, { "public/one.in": input }), "Main.js", text);

async function processesFor(folder: string, path: string, text: string): Promise<number> {
  const assignment = loadAssignment(folder);
  return withWorkers(assignment, "if-available", async ({ build }) => {
    const language = LANGUAGES[path.split(".")[1]];
    const builtWork = await build({ language, files: [{ path, text }], entries: { main: path }, documents: {} });
    let count = 0;
    const start: typeof builtWork.start = (job) => {
      count++;
      return builtWork.start(job);
    };
    await runSuite({ ...builtWork, start }, await loadSuite(assignment, "all"));
    return count;
  });
}

it("confirms wrong work in a plain process, but types no input that it takes in one call", async () => {
  expect(await onOneCase(`console.log(3 * ${READ});`, "4\n")).toBe(2);
});

it.each([
  ["prints a prompt first", `console.log("Number?"); console.log(3 * ${READ});`, "4\n"],
  ["writes a prompt first", `require("fs").writeSync(1, "Number?"); console.log(3 * ${READ});`, "4\n"],
  ["reads a piece first", `require("fs").readSync(0, Buffer.alloc(1)); console.log(3 * ${READ});`, "4\n"],
  ["listens to the stream too", `process.stdin.on("data", () => {}); console.log(3 * ${READ});`, "4\n"],
  ["reads nothing", "console.log(3);", "4\n"],
  ["is given an unfinished line", `console.log(3 * ${READ});`, "4"],
])("still types the input of work that %s", async (_, text, input) => {
  expect(await onOneCase(text, input)).toBeGreaterThanOrEqual(3);
});

const asking = (times) => [
  [
    "Main.js",
    `console.log("Number?"); require("readline").createInterface(process.stdin).on("line", (n) => console.log(${times} * n));`,
  ],
  ["Main.py", `print(${times} * int(input("Number?")))`],
  ["Main.java", javaMain(`System.out.println(${times} * n);`, 'static { System.out.print("Number?"); }')["Main.java"]],
];

it.each(asking(3))("types all three failed cases of %s in one process", async (path, text) => {
  const [first, plain, typed] = [1, 3, 1];
  expect(await processesFor(await doubler(), path, text)).toBe(first + plain + typed);
});

it.each(asking(2))("needs no plain process for %s, which is right but for its prompt", async (path, text) => {
  expect(await processesFor(await doubler({}, { compare: { prompts: "any" } }), path, text)).toBe(2);
});

it.each([
  ["python", "kdtree.py", 'import os\nos.tries = getattr(os, "tries", 0) + 1\nraise ValueError(os.tries)'],
  ["javascript", "KDTree.js", "Math.tries = (Math.tries ?? 0) + 1; throw new RangeError(Math.tries);"],
])("tries once in a case, and not for each request, to load %s that does not load", async (language, path, text) => {
  const assignment = loadAssignment("kdtree");
  const entries = Object.fromEntries(assignment.parts.map(({ id }) => [id, path]));
  const { runs } = await withWorkers(assignment, "if-available", async ({ build }) => {
    const suite = await loadSuite(assignment, "public");
    const builtWork = await build({ language, files: [{ path, text }], entries, documents: {} });
    return runSuite(builtWork, { ...suite, cases: suite.cases.slice(0, 1) });
  });
  const messages = faultsOf(runs[0].run).map(({ message }) => message);

  expect(messages.length).toBeGreaterThan(1);
  expect([...new Set(messages)]).toEqual([expect.stringMatching(/Error: 1$/)]);
});
