import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { folderWith } from "../../gradehound.ts";
import { chromiumPath, NO_CHROMIUM } from "./browsers.ts";

/**
 * Chromium loads pages of its own for each window's address bar, which costs more than ours do. This list takes the
 * place of Playwright's, so it repeats those that bear on input, closing and the network.
 */
const FEATURES_OFF = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  ...["PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades"],
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
];

let browser: Browser;

/** Like `describe`. With no browser its tests are skipped, but in CI they fail. */
export function describeInBrowser(title, tests) {
  describe.skipIf(!chromiumPath && !process.env.CI)(title, () => {
    beforeAll(async () => {
      if (!chromiumPath) throw new Error(NO_CHROMIUM);
      browser = await chromium.launch({ executablePath: chromiumPath, args: [`--disable-features=${FEATURES_OFF}`] });
    });
    afterAll(() => browser?.close());
    tests();
  });
}

export const saved = (html) => join(folderWith({ "page.html": html }), "page.html");

/** Opens a page from disk, offline, or a served one. Any error, breach of the policy or request for another file fails the test. */
export async function openPage(path, { hash = "", expectedErrors = 0, allowed, ...options } = {}) {
  const isServed = path.startsWith("http:");
  const page = await browser.newPage({ offline: !isServed, reducedMotion: "reduce", ...options });
  const address = isServed ? path : pathToFileURL(path).href;
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems.filter((problem) => !allowed?.test(problem)).slice(expectedErrors)).toEqual([]);
  });
  await page.goto(address + hash);
  return page;
}

export const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 30_000 });

export const textsOf = (locator) => expect.poll(() => locator.allInnerTexts(), { timeout: 30_000 });

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** Opening one fold may reveal another. */
export async function unfoldAll(page) {
  await page.waitForFunction(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    return !document.querySelector("details:not(:has(.folded))");
  });
}

/** What axe-core rates serious or critical, and whether the page scrolls sideways. */
export async function accessFaults(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    return document.documentElement.scrollWidth > window.innerWidth ? [...faults, "scrolls sideways"] : faults;
  });
}

export const LOOKS = [
  ["in light", { colorScheme: "light" }],
  ["in dark, on a phone", { colorScheme: "dark", viewport: { width: 360, height: 740 } }],
];
