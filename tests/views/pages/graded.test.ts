import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { readSources } from "../../../harness/assignment/folders.ts";
import { feedbackPath } from "../../../harness/class/results/names.ts";
import { forStudent } from "../../../harness/grading/report/for-student.ts";
import { installed } from "../../../harness/installation.ts";
import { loadPages } from "../../../harness/views/pages/render.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import { accessFaults, describeInBrowser, LOOKS, openPage, saved, textOf, textsOf, unfoldAll } from "./browser.ts";
import { smallClass } from "./reports.ts";

const RIGHT = "submissions/treasure/js-sloppy-process-exit";

/** A right solution that first runs `prelude`, as files for `folderWith`. */
const workOf = (id, prelude = "") =>
  Object.fromEntries(
    readSources(installed(RIGHT)).map(({ path, text }) => [
      `${id}/${path}`,
      path === "proj4.js" ? text.replace(/^(#!.*)?/, `{${prelude}}`) : text,
    ]),
  );

async function grade(assignment, files, ...flags) {
  const out = join(folderWith(), "results");
  const { exitCode, stderr } = await gradehound(["grade", assignment, folderWith(files), "--out", out, ...flags]);
  expect(exitCode, stderr).toBe(0);
  return {
    report: JSON.parse(readFileSync(join(out, "report.json"), "utf8")),
    index: join(out, "index.html"),
    pageOf: (id) => join(out, feedbackPath(id, "html")),
  };
}

describe("a student's page", () => {
  const hidden = readFileSync(installed("cases/treasure/hidden/basic-edges.treasure"), "utf8");
  // It is right on every other case, and on this one throws the input at whoever will show it.
  const tells = `
    const input = require("fs").readFileSync(process.argv.at(-2), "utf8");
    if (input.length === ${hidden.length} && input.endsWith(${JSON.stringify(hidden.slice(-20))}))
      throw new Error("told".toUpperCase() + input.slice(0, 8));
  `;
  const pages = { index: "", own: "" };

  beforeAll(async () => {
    const results = await grade("treasure", { ...workOf("teller", tells), ...workOf("classmate") });
    pages.index = readFileSync(results.index, "utf8");
    pages.own = readFileSync(results.pageOf("teller"), "utf8");
  });

  it("holds nothing of a hidden case that failed, though the class page does", () => {
    expect(pages.index).toContain("TOLD");
    expect(pages.own).not.toContain("TOLD");
  });

  it("holds nothing of a classmate with the same code", () => {
    expect(pages.index).toContain('"classmate"');
    expect(pages.own).not.toContain("classmate");
  });

  it("holds no line of the reference", () => {
    const own = readSources(installed(RIGHT))
      .map(({ text }) => text)
      .join("\n");
    const lines = readSources(installed("reference/treasure"))
      .flatMap(({ text }) => text.split("\n").map((line) => line.trim()))
      .filter((line) => /[;{]$/.test(line) && line.length > 30 && !own.includes(line));

    expect(lines.length).toBeGreaterThan(20);
    expect(lines.filter((line) => pages.own.includes(JSON.stringify(line).slice(1, -1)))).toEqual([]);
  });
});

describeInBrowser("markup from a student", () => {
  const MARKUP = "</script><img src=x onerror=document.title='ran'><!--<script>";
  const NAME = "<img src=x onerror=document.title='ran'>";

  async function expectInert(page, ...texts) {
    await unfoldAll(page);
    for (const text of texts) await textOf(page.locator("main")).toContain(text);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.title()).not.toBe("ran");
  }

  it("stays text in a name, a source, an output and an error", async () => {
    const prelude = `
      // in a source ${MARKUP}
      if (!process.argv.includes("-h")) throw new Error("thrown ${MARKUP}");
      const print = console.log;
      console.log = (line) => print(line + "\\n${MARKUP}");
    `;
    const results = await grade("treasure", workOf(NAME, prelude), "--no-search");
    const texts = [NAME, `in a source ${MARKUP}`, `threw Error: thrown ${MARKUP}`];

    await expectInert(await openPage(results.pageOf(NAME)), ...texts);
    const page = await openPage(results.index);
    await page.locator("tbody a").click();
    await textOf(page.locator("h1:focus")).toBe(NAME);
    await expectInert(page, ...texts);
    await textsOf(page.locator(".line.actual")).toContainEqual(expect.stringContaining(MARKUP));
  });

  it("stays text in every field of a report, and in the page's title", async () => {
    const marked = JSON.parse(JSON.stringify(smallClass), (key, value) =>
      typeof value === "string" && !["kind", "status", "language"].includes(key) ? `${value}</title>${MARKUP}` : value,
    );
    const pages = await loadPages({ folder: "." });
    const [first] = marked.submissions;

    const own = await openPage(saved(pages.studentPage(forStudent(marked, first))));
    await expectInert(own, `Richard Roe</title>${MARKUP}`, `total</title>${MARKUP}`);
    expect(await own.title()).toContain(`Richard Roe</title>${MARKUP}`);
    const index = saved(pages.classPage(marked));
    const [{ left, right }] = marked.similar;
    for (const view of [{}, { pair: left, with: right }, { student: first.id }]) {
      await expectInert(await openPage(index, { hash: `#${new URLSearchParams(view)}` }), MARKUP);
    }
  });

  it("could not run even if it reached the page as markup", async () => {
    const html = (await loadPages({ folder: "." })).gamePage("Game", null);

    const page = await openPage(saved(html.replace("<body>", "<body><script>document.title='ran'</script>")), {
      expectedErrors: 1,
    });

    expect(await page.title()).toBe("Game");
  });
});

describeInBrowser("the page of work that went wrong", () => {
  it.each([
    ["squirrel", "submissions/squirrel/wrong-java-two-mistakes", ".yard"],
    ["kdtree", "submissions/kdtree/js-in-order-and-open-box", ".trees"],
    ["treasure", "submissions/treasure/wrong-ts-two-mistakes", ".hunt"],
  ])("has the %s replay, and no serious accessibility fault", async (assignment, work, replay) => {
    const path = join(folderWith(), "page.html");
    const { stdout } = await gradehound(["check", assignment, installed(work), "--html", path]);
    expect(stdout).toContain(path);

    for (const [look, options] of LOOKS) {
      const page = await openPage(path, options);

      expect(await page.locator(replay).count()).toBeGreaterThan(0);
      expect(await accessFaults(page), look).toEqual([]);
    }
  });
});
