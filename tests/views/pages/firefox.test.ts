import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { readSources } from "../../../harness/assignment/folders.ts";
import { installed } from "../../../harness/installation.ts";
import { DOE, gradedCourse, HOSTILE } from "../../class/marking/course.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import { firefoxPath, NO_FIREFOX } from "./browsers.ts";

// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
describe.skipIf(!firefoxPath && !process.env.CI)("in Firefox", () => {
  let browser: puppeteer.Browser;
  beforeAll(async () => {
    if (!firefoxPath) throw new Error(NO_FIREFOX);
    browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  });
  afterAll(() => browser?.close());

  async function open(address) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(address.startsWith("http:") ? address : pathToFileURL(address).href);
    const read = (selector) => page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector);
    return { page, read, textOf: (selector) => expect.poll(() => read(selector), { timeout: 30_000 }) };
  }

  it("a marker gives deductions, comments and undoes, and the student sees the result", async () => {
    const course = await gradedCourse();
    const { page, textOf } = await open((await course.serve("ana")).address);
    const fill = async (key, first, second) => {
      await page.keyboard.press(key);
      await textOf("dialog").toContain("Save");
      await page.keyboard.type(first);
      await page.keyboard.press("Tab");
      await page.keyboard.type(`${second}\n`);
    };
    await textOf("main").toContain("Awaits marking (3)");

    await page.keyboard.press("n");
    await textOf("main").toContain(HOSTILE);
    await fill("d", "2", "Name your constants");
    await fill("c", "3", "Why not n + n?");
    await page.keyboard.type("j0");
    await textOf(".score").toBe("118 / 120");
    await page.keyboard.type("k1");
    await textOf(".score").toBe("No mark yet");
    // Puppeteer takes the page's last note in its history for the end of the reload.
    await page.evaluate(() => document.querySelector("main").remove());
    await page.reload();
    await textOf(".score").toBe("No mark yet");
    await page.keyboard.press("u");
    await textOf(".score").toBe("118 / 120");

    await course.run("export");
    const own = await open(course.path(`out/feedback/${DOE}.html`));
    await own.textOf("main").toMatch(/Why not n \+ n\?[\s\S]*Style8 \/ 10/);
  });

  it("staff search the class, open a student and a pair, and step through a replay", async () => {
    const filesOf = (id, ...folder) =>
      readSources(installed(...folder)).map(({ path, text }) => [`${id}/${path}`, text]);
    const work = [
      ...filesOf("starter", "cases", "squirrel", "starter", "typescript"),
      ...filesOf("copier", "reference", "squirrel", "typescript"),
    ];
    const out = join(folderWith(), "results");
    await gradehound(["grade", "squirrel", folderWith(Object.fromEntries(work)), "--out", out, "--no-search"]);
    const { page, textOf } = await open(join(out, "index.html"));

    await page.type("#search", "copi");
    await textOf("tbody").not.toContain("starter");
    await page.click("tbody a");
    await textOf("h1").toBe("copier");
    await page.click('a[href*="pair="]');
    await textOf("main > header").toContain("matching passage");
    await page.click("nav a");
    await textOf("tbody").toMatch(/^copier(?![\s\S]*starter)/);

    const played = await gradehound(["play", "squirrel", installed("cases/squirrel/public/cornered.txt"), "-d"], {
      env: { TMPDIR: folderWith() },
    });
    const replay = await open(played.stdout.trim().split("\n").at(-1));
    await replay.textOf(".timeline").toMatch(/\d/);
    const atFirst = await replay.read(".timeline");
    await replay.page.keyboard.press("End");
    await replay.textOf(".timeline").not.toBe(atFirst);
  });
});
