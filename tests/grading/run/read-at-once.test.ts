import { expect, it } from "vitest";
import { loadSuite } from "../../../harness/assignment/suite.ts";
import { runSuite } from "../../../harness/grading/run/run-suite.ts";
import { withWorkers } from "../../../harness/grading/workers.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { lab } from "../grading.ts";

const READ = 'require("fs").readFileSync(0, "utf8")';

/** Of a program that is wrong on the only case. */
async function processesFor(text: string, input: string): Promise<number> {
  const assignment = loadAssignment(await lab(`console.log(2 * ${READ});`, { "public/one.in": input }));
  return withWorkers(assignment, "if-available", async ({ build }) => {
    const files = [{ path: "Main.js", text }];
    const builtWork = await build({ language: "javascript", files, entries: { main: "Main.js" }, documents: {} });
    let count = 0;
    const start: typeof builtWork.start = (job) => {
      count++;
      return builtWork.start(job);
    };
    await runSuite({ ...builtWork, start }, await loadSuite(assignment, "public"));
    return count;
  });
}

it("confirms wrong work in a plain process, but types no input that it takes in one call", async () => {
  expect(await processesFor(`console.log(3 * ${READ});`, "4\n")).toBe(2);
});

it.each([
  ["prints a prompt first", `console.log("Number?"); console.log(3 * ${READ});`, "4\n"],
  ["writes a prompt first", `require("fs").writeSync(1, "Number?"); console.log(3 * ${READ});`, "4\n"],
  ["reads a piece first", `require("fs").readSync(0, Buffer.alloc(1)); console.log(3 * ${READ});`, "4\n"],
  ["listens to the stream too", `process.stdin.on("data", () => {}); console.log(3 * ${READ});`, "4\n"],
  ["reads nothing", "console.log(3);", "4\n"],
  ["is given an unfinished line", `console.log(3 * ${READ});`, "4"],
])("still types the input of work that %s", async (_, text, input) => {
  expect(await processesFor(text, input)).toBeGreaterThanOrEqual(3);
});
