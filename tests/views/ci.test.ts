import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { renderAnnotations } from "../../harness/views/github-annotations.ts";
import { renderSummary } from "../../harness/views/github-summary.ts";
import { renderJUnit } from "../../harness/views/junit.ts";
import { folderWith, gradehound, REFUSED } from "../gradehound.ts";
import { ownAssignment, SOLUTION } from "../handout/kits.ts";
import { describeInBrowser, openPage, saved } from "./pages/browser.ts";

const NO_NEGATIVES = SOLUTION.replace("2 * Number", "2 * Math.abs");
const UNRULY =
  '::error::mine\n  ::add-mask::0\r::warning::mine %0A x ##[error]mine\n```\n<img src=x> ]]> & "\u001b[31m\uffff\ud800';

/** The commands that GitHub's runner would obey. */
function commandsIn(log) {
  const commands = [];
  let token: string | undefined;
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, properties = "", data] =
      /^\s*::([^ :]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([^\] ]+)(.*?)\](.*)/.exec(line) ?? [];
    if (token !== undefined) token = name === token ? undefined : token;
    else if (name === "stop-commands") token = data;
    else if (name) {
      const pairs = properties.split(",").map((pair) => pair.split(/=(.*)/).slice(0, 2).map(decodeURIComponent));
      commands.push({ name, ...Object.fromEntries(pairs), message: decodeURIComponent(data) });
    }
  }
  return commands;
}

let assignment: string;
beforeAll(async () => {
  assignment = await ownAssignment({ generatedCases: false });
});

async function onGitHub(files, ...args) {
  const cwd = folderWith(files);
  const summary = join(folderWith({ summary: "Earlier.\n" }), "summary");
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: summary };
  const result = await gradehound(["check", assignment, ...args], { cwd, env });
  return { ...result, commands: commandsIn(result.stdout), summary: readFileSync(summary, "utf8") };
}

const reportWith = (fields) => ({
  ...{ title: "Twice", status: "graded", score: 0, maxScore: 10, reasons: [], notes: [], diagnoses: [], failures: [] },
  items: [{ id: "sums", title: "Sums", score: 0, maxScore: 10 }],
  ...fields,
});
const failure = (summary) => ({ item: "sums", title: "Adds", example: { where: "one", summary } });

describe("check on GitHub Actions", () => {
  it("annotates the line that crashed, by its path in the repository, and adds a summary", async () => {
    const { exitCode, commands, summary } = await onGitHub({ "lab 1, 100%/src/main.js": "\n\nnull.x;" }, "lab 1, 100%");
    expect(exitCode).toBe(1);
    expect(commands).toMatchObject([
      { name: "error", file: "lab 1, 100%/src/main.js", line: "3", message: expect.stringContaining("TypeError") },
      { name: "notice", message: "0 out of 100 on the public cases." },
    ]);
    expect(summary).toMatch(/^Earlier.\n## Twice: 0 out of 100.*\| positive \| 0 \/ 60 \|.*main.js:3/s);
  });

  it("fails when marks are lost, unless they reach --min-score", async () => {
    const outcome = async (code, ...flags) => {
      const { exitCode, commands } = await onGitHub({ "main.js": code }, ...flags);
      return [exitCode, commands[0]?.name, commands[0]?.file];
    };
    expect(await outcome(SOLUTION)).toEqual([0, "notice", undefined]);
    expect(await outcome(NO_NEGATIVES)).toEqual([1, "error", "main.js"]);
    expect(await outcome(NO_NEGATIVES, "--min-score", "60")).toEqual([0, "warning", "main.js"]);
    expect(await outcome(NO_NEGATIVES, "--min-score", "60.5")).toEqual([1, "error", "main.js"]);
    for (const bad of ["", "-1", "80%", "101"]) expect((await outcome(SOLUTION, "--min-score", bad))[0]).toBe(2);
  });

  it("fails held work whatever the least score, and says why", async () => {
    const { exitCode, commands } = await onGitHub({ "main.rb": "puts 8" }, "--min-score", "0");
    expect([exitCode, commands]).toMatchObject([1, [{ name: "error", message: expect.stringContaining("main.rb") }]]);
  });

  it("lets nothing that the work prints, throws or is called issue a command", async () => {
    const text = JSON.stringify(UNRULY);
    const runs = await Promise.all([
      onGitHub({ "main.js": `console.log(${text});` }),
      onGitHub({ "##[error]mine/main.js": `console.error(${text}); throw new Error(${text});` }),
    ]);
    for (const { stdout, stderr, commands, summary } of runs) {
      expect(
        commandsIn(stdout.replace("::stop-commands::", "")).some(({ message }) => message.startsWith("mine")),
      ).toBe(true);
      expect(
        commands.filter(
          ({ title }) => !/^(Your code crashes|Requirements? not met: "(positive|negative)"|Twice)/.test(title),
        ),
      ).toEqual([]);
      expect(stdout.split(/^::[\w-]{36}::$/m)[1]).not.toContain("##[");
      const markdown = summary.replace("\\#\\#\\[error\\]mine", "").split("\n");
      expect(markdown.filter((line) => /mine|<img|```/.test(line) && !line.startsWith("    "))).toEqual([]);
      expect(stderr).toBe("");
    }
    expect(new Set(runs.map(({ stdout }) => stdout.split("\n")[0])).size).toBe(2);
  });

  it("keeps within the limits on annotations and summaries", () => {
    const report = reportWith({ failures: Array.from({ length: 30 }, (_, i) => failure(`${i}${"é".repeat(50_000)}`)) });
    const commands = commandsIn(renderAnnotations(report, false, (file) => file));
    expect(commands.map(({ name }) => name)).toEqual([...Array(10).fill("error"), "notice"]);
    expect(commands.at(-1).message).toContain("20 more");
    expect(Math.max(...commands.map(({ message }) => message.length))).toBeLessThanOrEqual(4096);
    expect(Buffer.byteLength(renderSummary(report))).toBeLessThan(2 ** 20);
    expect(renderSummary(report)).toContain("too long to show");
  });
});

describeInBrowser("JUnit XML", () => {
  it("is read by a parser, with a test for each item and the grader's faults as errors", async () => {
    const page = await openPage(saved("<!doctype html>"));
    const read = (xml) =>
      page.evaluate((text) => {
        const document = new DOMParser().parseFromString(text, "application/xml");
        if (document.querySelector("parsererror")) throw new Error("The XML is not well formed.");
        const all = (selector) => [...document.querySelectorAll(selector)];
        return {
          totals: ["tests", "failures", "errors"].map((name) => all("testsuite[name][time]")[0].getAttribute(name)),
          tests: all("testsuites > testsuite > testcase[classname][time]").map((test) =>
            [test.getAttribute("name"), ...[...test.children].map((child) => child.tagName)].join(": "),
          ),
          texts: all("failure[message], error[message]").map((problem) => problem.textContent),
        };
      }, xml);

    const cwd = folderWith({ "main.js": NO_NEGATIVES });
    const { exitCode, stdout } = await gradehound(["check", assignment, "--junit", "junit.xml"], { cwd });
    expect([exitCode, commandsIn(stdout)]).toEqual([1, []]);
    expect(await read(readFileSync(join(cwd, "junit.xml"), "utf8"))).toEqual({
      totals: ["3", "1", "0"],
      tests: ["The work can be graded", "positive", "negative: failure"],
      texts: [expect.stringMatching(/^0 out of 40.*- -8\n.*\+ 8/s)],
    });

    const twins = ["a", "b"].map((id) => ({ id, title: "<Same>", score: 1, maxScore: 1 }));
    const held = await read(renderJUnit(reportWith({ status: "held", reasons: [UNRULY], items: twins }), 1));
    expect(held.tests).toEqual(["The work can be graded: failure", "<Same> (a)", "<Same> (b)"]);
    expect(held.texts[0]).toContain('<img src=x> ]]> & "<U+001B>');
    const failed = await read(renderJUnit(reportWith({ status: "error", reasons: ["No JDK."], items: [] }), 1));
    expect(failed).toEqual({ totals: ["1", "0", "1"], tests: ["The work can be graded: error"], texts: ["No JDK."] });

    expect(await gradehound(["check", assignment, "--junit", "no/such.xml"], { cwd })).toMatchObject(REFUSED);
  });
});
