import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { folderWith, gradehound } from "../../gradehound.ts";
import { filesOf } from "../../grading/grading.ts";
import { ownAssignment } from "../../handout/kits.ts";
import { accessFaults, describeInBrowser, LOOKS, openPage, textOf, textsOf } from "./browser.ts";

const BASE = "submissions/squirrel/java-switch-chains";
const PHONE = LOOKS[1][1];

async function pageOf(assignment, files) {
  const path = join(folderWith(), "page.html");
  await gradehound(["check", assignment, folderWith(files), "--html", path]);
  return path;
}

const isOnScreen = async (locator) => {
  const { x, width } = await locator.boundingBox();
  return x >= 0 && x + width <= PHONE.viewport.width;
};

describeInBrowser("a student's page with several causes", () => {
  let path = "";
  beforeAll(async () => {
    const edits = [
      ["Terrier.java", "findClosest() {", "findClosest() { nothing();"],
      ["Squirrel.java", "distance < minimum", "distance <= minimum"],
      ["Squirrel.java", "return previousCol;", `return ${"/* a long comment */ ".repeat(5)}previousRow;`],
    ];
    path = await pageOf("squirrel", filesOf(BASE, ...edits));
  });

  it("shows each once, what does not compile first, and marks the line to look at", async () => {
    const page = await openPage(path, PHONE);
    const [first, ...others] = await page.locator("article h3").allInnerTexts();

    expect(first).toBe("Terrier.java does not compile");
    expect(others.sort()).toEqual([
      expect.stringMatching(/^Look at line \d+ of Squirrel.java$/),
      "You wrongly pick the last of several equally close opponents",
    ]);
    const line = page.locator("mark", { hasText: "look here" });
    await textOf(line).toContain("previousRow;");
    expect(await isOnScreen(line.locator(".label"))).toBe(true);
    expect(await accessFaults(page)).toEqual([]);
  });

  it("gives the keys to the replay on the screen, before a click and after one elsewhere", async () => {
    const page = await openPage(path, PHONE);
    const steps = page.locator(".step");
    await page
      .locator(".timeline")
      .last()
      .evaluate((replay) => replay.scrollIntoView());

    await page.keyboard.press("ArrowRight");
    await textsOf(steps).toEqual(["The turn", "After the turn"]);
    await page.getByRole("heading", { name: "Marks" }).evaluate((heading) => {
      heading.tabIndex = -1;
      heading.focus({ preventScroll: true });
    });
    await page.keyboard.press("Home");
    await textsOf(steps).toEqual(["The turn", "Before the turn"]);
  });
});

describeInBrowser("a failed rubric group on a student's page", () => {
  it("is shown as a requirement that was not met, as a cause and under its item", async () => {
    const page = await openPage(
      await pageOf(await ownAssignment({ generatedCases: false }), { "main.js": "console.log(-1);" }),
    );

    await textOf(page.locator("article h3").first()).toMatch(/^Requirements? not met: "positive"/);
    await textOf(page.locator(".failure").first()).toContain('Requirement not met: "positive"');
  });
});

describeInBrowser("a diff on a phone", () => {
  it("has the end of a long line in view", async () => {
    const edit = ["history.ts", "items within", "the things that lie anywhere within"];
    const page = await openPage(await pageOf("treasure", filesOf("reference/treasure/typescript", edit)), PHONE);

    await textOf(page.locator(".line.actual")).toContain("anywhere within");
    expect(await isOnScreen(page.locator(".line.actual"))).toBe(true);
  });
});
