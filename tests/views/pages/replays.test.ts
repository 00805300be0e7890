import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { installed } from "../../../harness/installation.ts";
import { loadAssignment } from "../../../harness/languages/languages.ts";
import { loadPages } from "../../../harness/views/pages/render.ts";
import { folderWith, gradehound } from "../../gradehound.ts";
import { filesOf } from "../../grading/grading.ts";
import { accessFaults, describeInBrowser, LOOKS, openPage, press, saved, textOf, textsOf } from "./browser.ts";

/** The page that `play` writes, and what it printed before the page's path. */
async function play(args, files) {
  const { stdout, stderr } = await gradehound(["play", ...args], { cwd: folderWith(files) });
  const lines = stdout.trimEnd().split("\n");
  const path = lines.pop();
  expect(path, stderr).toMatch(/game\.html$/);
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  return { path, lines };
}

const draw = async (name, scene, options = {}) =>
  openPage(saved((await loadPages(loadAssignment(name))).gamePage("Scene", scene)), options);

const CHASE = { "board.txt": "1 5\nD--S-\n" };

describeInBrowser("the squirrel replay", () => {
  const board = (page) => expect.poll(() => page.getByRole("img").getAttribute("aria-label"), { timeout: 30_000 });

  it("steps and scrubs by keyboard and mouse, and plays on to the munch", async () => {
    const page = await openPage((await play(["squirrel", "board.txt", "--display"], CHASE)).path);
    await board(page).toContain("Squirrel at (0,3). Terrier at (0,0).");

    await page.keyboard.press("ArrowRight");
    await board(page).toContain("Squirrel at (0,4). Terrier at (0,0).");
    await press(page, "Next step");
    await board(page).toContain("Squirrel at (0,4). Terrier at (0,1).");
    expect(await page.locator(".track").count()).toBe(2);
    await page.getByRole("slider").fill("4");
    await board(page).toContain("Terrier at (0,2).");
    await page.keyboard.press("ArrowLeft");
    await board(page).toContain("Terrier at (0,1).");

    await page.keyboard.press("Space");
    await board(page).toContain("Squirrel eaten at (0,4). Terrier at (0,4).");
    expect(await page.locator(".munch").count()).toBe(1);
  });

  it("stays where it is paused", async () => {
    const page = await openPage((await play(["squirrel", "board.txt", "--display"], CHASE)).path);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);

    await press(page, "Play");
    await press(page, "Pause");
    await page.clock.runFor(10_000);

    await textOf(page.locator(".step")).toBe("Start");
  });

  it("gives the reason when a submission leaves the board", async () => {
    const starter = installed("cases/squirrel/starter/typescript");
    const page = await openPage((await play(["squirrel", "board.txt", "-d", "--with", starter], CHASE)).path);

    await page.keyboard.press("End");

    await textOf(page.locator(".ending")).toContain("the terrier at (0,0) left the board");
  });

  it("opens at the wrong turn, with both moves and both opponents", async () => {
    const turn = (round, from, to) => ({ round, animal: "Squirrel", from, closest: [0, 0], to, event: "moved" });
    const page = await draw("squirrel", {
      board: ["DS--", "---D"],
      turns: [turn(1, [0, 1], [0, 2]), turn(2, [0, 2], [0, 3])],
      wrong: { turn: 1, closest: [1, 3], to: [-1, 1] },
    });

    await board(page).toContain("Squirrel at (0,2).");
    await textOf(page.locator("dl .expected")).toMatch(/closest terrier \(0,0\)\s+moves RIGHT to \(0,3\)/);
    await textOf(page.locator("dl .actual")).toMatch(/\(1,3\)\s+moves UP_LEFT to \(-1,1\), off the board/);
    await press(page, "First step");
    await board(page).toContain("Squirrel at (0,1).");
    await press(page, "Wrong turn");
    await board(page).toContain("Squirrel at (0,2).");
  });

  it("shows a wrong previous position, on the part of a large board that matters", async () => {
    const board = Array.from({ length: 20 }, (_, row) => (row === 12 ? "---------D-S--------" : "-".repeat(20)));
    const turns = [{ round: 1, animal: "Squirrel", from: [12, 11], closest: [12, 9], to: [12, 12], event: "moved" }];
    const page = await draw("squirrel", {
      board,
      turns,
      wrong: { turn: 0, closest: [12, 9], to: [12, 12], previous: [12, 12] },
    });

    await textOf(page.locator("dl .expected")).toContain("previous position (12,11)");
    await textOf(page.locator("dl .actual")).toContain("previous position (12,12)");
    expect(await page.locator("svg .previous").count()).toBe(2);
    expect((await page.locator(".ground text").allTextContents()).join(" ")).toBe("8 9 10 11 12 13 11 12 13");
  });

  it("keeps a large board's squares readable on a phone, with the mover in view", async () => {
    const board = Array.from({ length: 20 }, (_, row) => (row === 0 ? "D------------------S" : "-".repeat(20)));
    const turns = [{ round: 1, animal: "Squirrel", from: [0, 19], closest: [0, 0], to: [1, 19], event: "moved" }];
    const page = await draw(
      "squirrel",
      { board, turns, wrong: { turn: 0, closest: [0, 0], to: [0, 19] } },
      LOOKS[1][1],
    );
    const { x, width } = await page.locator(".mover").boundingBox();

    expect(width).toBeGreaterThan(24);
    expect(x + width).toBeLessThan(360);
    expect(await accessFaults(page)).toEqual([]);
  });

  it("shows a squirrel that starts its turn under a fence", async () => {
    const turns = [{ round: 1, animal: "Squirrel", from: [0, 1], closest: [0, 0], to: [0, 2], event: "tree" }];
    const page = await draw("squirrel", { board: ["DFT"], turns });

    await board(page).toContain("Squirrel at (0,1).");
    await press(page, "Last step");
    await board(page).toContain("Squirrel safe at (0,2).");
  });
});

const FIELD = { "field.txt": "g 10 0 25\nh 10 10 -30\ns 200 300 8\n" };

describeInBrowser("the treasure display", () => {
  const value = (page) => textOf(page.locator(".value b"));

  it("lets the keyboard steer onto a treasure, which is taken once, and a hazard, which fires each time", async () => {
    const page = await openPage((await play(["treasure", "-d", "-i", "field.txt"], FIELD)).path);

    for (const [key, expected] of [
      ["ArrowRight", "25.0"],
      ["d", "25.0"],
      ["ArrowUp", "-5.0"],
      ["Shift+ArrowUp", "-35.0"],
    ]) {
      await page.keyboard.press(key);
      await value(page).toBe(expected);
    }
    await textOf(page.locator(".panel")).toContain("At 10,6");
    await press(page, "Undo");
    await value(page).toBe("-5.0");
  });

  it("moves the player to a treasure that is clicked", async () => {
    const page = await openPage(
      (await play(["treasure", "-d", "-i", "field.txt"], { "field.txt": "s 200 300 8\n" })).path,
    );

    await page.locator(".field .treasure").click();

    await value(page).toBe("8.0");
  });

  it("shows at each move the value that the terminal prints", async () => {
    const files = ["treasure", "positions"].map((kind) => installed(`cases/treasure/public/handout.${kind}`));
    const { path, lines } = await play(["treasure", "-h", "-d", ...files], {});
    const printed = lines.flatMap((line) => line.match(/^Player value now (.*)/)?.[1] ?? []);
    const page = await openPage(path);

    expect(printed).toHaveLength(8);
    for (const expected of printed) {
      await value(page).toBe(expected);
      await page.keyboard.press("ArrowRight");
    }
  });

  it("shows a student's own game, with or without -h", async () => {
    const files = ["treasure", "positions"].map((kind) => installed(`cases/treasure/public/handout.${kind}`));
    const work = folderWith(filesOf("reference/treasure/typescript", ["hunt.ts", "!isHazard(item))", "true)"]));
    const { lines: right } = await play(["treasure", "-d", ...files], {});
    const { path, lines } = await play(["treasure", "-d", "--with", work, ...files], {});
    const page = await openPage(path);

    await page.keyboard.press("End");

    expect(lines).not.toEqual(right);
    await value(page).toBe(lines[0].split(" ").at(-1));
  });

  it("draws a box with wrong corners beside the right one", async () => {
    const path = join(folderWith(), "page.html");
    const work = folderWith(filesOf("reference/treasure/typescript", ["history.ts", "high.join", "position.join"]));
    await gradehound(["check", "treasure", work, "--html", path]);
    const page = await openPage(path);

    await textOf(page.locator("dl .expected")).toContain("box 45,56 to 55,66");
    await textOf(page.locator("dl .actual")).toContain("box 45,56 to 50,61");
    expect(await page.locator(".wrong-box").count()).toBe(1);
  });

  it("draws the box that a student's program printed, and says that -i does not run it", async () => {
    const work = folderWith(filesOf("reference/treasure/typescript", ["history.ts", "high.join", "position.join"]));
    const files = { ...FIELD, "walk.txt": "50 61\n" };
    const page = await openPage((await play(["treasure", "-d", "--with", work, "field.txt", "walk.txt"], files)).path);

    await page.keyboard.press("End");

    await textOf(page.locator(".panel")).toContain("box 45,56 to 50,61");
    expect(await page.locator(".wrong-box").count()).toBe(1);
    const { lines } = await play(["treasure", "-d", "-i", "--with", work, "field.txt"], files);
    expect(lines.join()).toContain("the work given by --with is not run");
  });

  it("keeps a long value inside the field on a phone", async () => {
    const items = [0, 300].map((x) => ({ type: "g", x, y: x / 3, value: 1000.25 }));
    const page = await draw("treasure", { kind: "interactive", items });
    await page.setViewportSize({ width: 360, height: 700 });

    const overhang = async () => {
      const [field, label] = await Promise.all(
        [".field", ".worth"].map((one) => page.locator(one).first().boundingBox()),
      );
      return field.width < 360 ? Math.max(0, field.x - label.x) : Number.NaN;
    };
    await expect.poll(overhang).toBe(0);
  });

  it("follows the player, and on request shows the whole field and its splitting lines", async () => {
    const { path } = await play(["treasure", "-d", "field.txt", "walk.txt"], {
      ...FIELD,
      "walk.txt": "0 0\n190 290\n",
    });
    const page = await openPage(path);
    const labels = () => expect.poll(() => page.locator(".worth").allTextContents(), { timeout: 30_000 });

    await labels().toEqual(["25", "-30"]);
    await press(page, "Last step");
    await labels().toEqual(["8"]);
    await press(page, "Whole field");
    await labels().toEqual(["25", "-30", "8"]);
    expect(await page.locator(".split").getAttribute("d")).toBe("");
    await press(page, "Splitting lines");
    expect((await page.locator(".split").getAttribute("d")).match(/M/g)).toHaveLength(3);
  });

  it.each(LOOKS)("has no serious accessibility fault %s", async (_, options) => {
    const page = await draw("treasure", { kind: "interactive", items: [{ type: "g", x: 5, y: 5, value: 1 }] }, options);

    expect(await accessFaults(page)).toEqual([]);
  });
});

describeInBrowser("the KD-tree drawing", () => {
  it("draws the first differing node of each tree, and the point that a search missed", async () => {
    const path = join(folderWith(), "page.html");
    await gradehound(["check", "kdtree", installed("submissions/kdtree/js-in-order-and-open-box"), "--html", path]);
    const page = await openPage(path);

    await textsOf(page.locator("figcaption")).toEqual([
      expect.stringMatching(/^Expected: .* at depth 0$/),
      expect.stringMatching(/^Actual: .* at depth 1$/),
    ]);
    expect(await page.locator(".node.first").count()).toBe(2);
    await textOf(page.locator(".legend")).toMatch(/Missed: \(\d+, \d+\)/);
  });

  it("draws depths that form no tree, and a list that ended early", async () => {
    const nodes = [-3, 2 ** 31, 0, 0].map((depth, i) => ({ key: [i], id: "x".repeat(500), value: "1", depth }));
    const page = await draw("kdtree", {
      kind: "tree",
      k: 1,
      above: [],
      expected: { nodes: [], more: 0 },
      actual: { nodes, more: 0 },
    });

    await textOf(page.locator("figcaption").first()).toBe("Expected: no further entry");
    expect(await page.locator(".node").count()).toBe(4);
    expect((await page.locator(".actual svg").boundingBox()).height).toBeLessThan(300);
  });
});
