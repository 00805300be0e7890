import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { installed } from "../../../harness/installation.ts";
import { loadPages } from "../../../harness/views/pages/render.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import { describeInBrowser, openPage, saved } from "../../views/pages/browser.ts";
import { heading, keys } from "./page.ts";
import { served } from "./served.ts";

const viewport = { width: 1280, height: 720 };

describeInBrowser("a replay's styles", () => {
  it.each([
    ["squirrel", "wrong-js-goes-round-again"],
    ["kdtree", "js-in-order-and-open-box"],
    ["treasure", "wrong-ts-two-mistakes"],
  ])("leave the forms of mark on the screen, beside a drawn failure of %s", async (name, sample) => {
    const cwd = folderWith();
    cpSync(installed("submissions", name, sample), join(cwd, "class", "work"), { recursive: true });
    await gradehound(["grade", name, "class", "--out", "out", "--no-search"], { cwd });
    const page = await openPage((await served(name, cwd, "out", "ana")).address, { hash: "#student=work", viewport });
    await heading(page).toBe("work");
    expect((await page.locator(".replay svg[role=img]").first().boundingBox()).height).toBeGreaterThan(80);

    await keys(page, "f");
    await page.locator("dialog input:focus").waitFor();

    const controls = await page.locator("dialog :is(input, select, button)").all();
    expect(controls).toHaveLength(5);
    for (const control of controls) {
      const { x, y, width, height } = await control.boundingBox();
      expect([height > 20, height < 60, y > 0, y + height < viewport.height, x + width < viewport.width]).not.toContain(
        false,
      );
    }
  });

  it("reach its own elements and no others", async () => {
    const folder = folderWith({
      "replay.tsx": 'import "./replay.css";\nexport default () => <h1 class="masthead">Own</h1>;\n',
      "replay.css": `:root { --tall: 300px }
        @keyframes grow { from { opacity: 0 } }
        @media (min-width: 1px) { h1, .masthead { height: var(--tall) } }
        h1::after { content: "!" }`,
    });
    const page = await openPage(saved((await loadPages({ folder, replay: "replay.tsx" })).gamePage("Page", null)));

    const looks = await page
      .locator("h1")
      .evaluateAll((all) => all.map((one) => [one.offsetHeight === 300, getComputedStyle(one, "::after").content]));

    expect(looks).toEqual([
      [false, "none"],
      [true, '"!"'],
    ]);
  });
});
