import { cpSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, openPage, press, textOf, textsOf } from "../../views/pages/browser.ts";
import { DOE, gradedCourse, ROE } from "./course.ts";
import { fill, heading, items, keys, region, score, visit } from "./page.ts";

const alert = (page) => textOf(page.getByRole("alert"));
const keyOf = (page, sentence) =>
  expect.poll(() => page.locator(".choice button", { hasText: sentence }).getAttribute("aria-keyshortcuts"));

async function bothAtDoe() {
  const course = await gradedCourse();
  const servers = await Promise.all([course.serve("ana"), course.serve("ben")]);
  const [ana, ben] = await Promise.all(
    servers.map(({ address }) => openPage(address, { hash: `#student=${DOE}`, allowed: /ERR_CONNECTION/ })),
  );
  for (const page of [ana, ben]) await heading(page).toBe("Doe, Jane");
  return { course, servers, ana, ben };
}

describeInBrowser("two markers with one student open", () => {
  it("overrule, take back and reword nothing that changed while they were not looking", async () => {
    const { ana, ben } = await bothAtDoe();

    await keys(ana, "m");
    await ana.locator("dialog input:focus").pressSequentially("9");
    await keys(ana, "Tab", ..."Tidy");
    await fill(ben, "m", "4", "Untidy");
    await items(ana).toEqual(["4 / 10", "– / 10"]);
    await keys(ana, "Enter");
    await alert(ana).toContain('Not saved. Since you looked, ben saved "mark 4 for style".');
    await items(ben).toEqual(["4 / 10", "– / 10"]);
    await keys(ana, "Enter");
    await items(ben).toEqual(["9 / 10", "– / 10"]);

    await keys(ben, "j");
    await fill(ben, "d", "2", "Split it up");
    await items(ana).toEqual(["9 / 10", "8 / 10"]);
    await keys(ana, "j", "1");
    await alert(ana).toContain('ben saved "−2 Split it up"');
    await keys(ana, "0", "n", "Escape");
    await items(ana).toEqual(["9 / 10", "8 / 10"]);

    await press(ana, "Change: Split it up");
    await ana.getByLabel("Sentence").fill("Split up long functions");
    await press(ben, "Change: Split it up");
    await ben.getByLabel("Points off").fill("5");
    await keys(ben, "Enter");
    await items(ana).toEqual(["9 / 10", "5 / 10"]);
    await keys(ana, "Enter");
    await alert(ana).toContain('ben saved "−5 Split it up"');
    await items(ben).toEqual(["9 / 10", "5 / 10"]);
    await keys(ana, "Enter");
    await textOf(region(ben, "Decisions")).toContain("−5 Split up long functions");
    await textOf(region(ben, "Decisions")).not.toContain("design/");
  });

  it("keep their number keys, add up like adjustments, and delete a deduction for everyone", async () => {
    const { course, ana, ben } = await bothAtDoe();
    await fill(ana, "d", "1", "Name your constants");
    await keyOf(ana, "Name your constants").toBe("1");
    const indent = ",deduction,style/0-indent,3,Indent the body";
    course.decide(indent);
    await keyOf(ana, "Indent the body").toBe("2");
    await keyOf(ana, "Name your constants").toBe("1");

    await keys(ana, "2", "j", "0");
    await fill(ana, "t", "-2", "No header");
    await fill(ana, "t", "-2", "No header");
    await score(ben).toBe("112 / 120");

    await press(ben, "Delete: Indent the body");
    await textOf(ben.locator("dialog")).toContain("It is taken from everyone who has it: 1 student.");
    course.decide(indent, `${ROE},deduct,style/0-indent,,`);
    await press(ben.locator("dialog"), "Delete");
    await textOf(ben.locator("dialog")).toMatch(/2 students.*more students have been given/s);
    await press(ben.locator("dialog"), "Delete");
    await score(ana).toBe("115 / 120");
    await textsOf(ana.locator(".choice", { hasText: "Indent the body" })).toEqual([]);
    await fill(ben, "d", "4", "Use const");
    await keys(ana, "k");
    await keyOf(ana, "Use const").toBe("3");
    expect(await course.run("export")).toMatchObject({ exitCode: 0 });
    expect(course.scores()).toMatchObject({ [DOE]: 111, [ROE]: "held" });
  });

  it("find their settings and their undo on another port, and correct the item that they undid", async () => {
    const { course, servers, ana } = await bothAtDoe();
    await keys(ana, "0", "0");
    await score(ana).toBe("120 / 120");
    await ana.getByRole("link", { name: "Whole class" }).click();
    await ana.getByLabel("Split the class in").selectOption("2");
    await press(ana, "Hide names");
    await textOf(ana.locator("main")).not.toContain("Doe, Jane");
    await servers[0].kill();

    const again = await openPage((await course.serve("ana")).address);
    await textOf(region(again, "Marker")).toContain("1 of 3 marked in part 1");
    await keys(again, "u", "u");
    await heading(again).toMatch(/^Student \w+$/);
    await fill(again, "m", "6", "Untidy");
    await items(again).toEqual(["6 / 10", "– / 10"]);
  });
});

describeInBrowser("two markers while the class is graded again", () => {
  it("see a flag on marks from a copy of the results that arrive after the student has handed in again", async () => {
    const [course, copy] = [await gradedCourse(), await gradedCourse()];
    const ben = await openPage((await copy.serve("ben")).address);
    for (const name of ["Doe, Jane", "Roe, Richard"]) {
      await visit(ben, "Students", name);
      await fill(ben, "m", "7", "Untidy");
      await items(ben).toEqual(["7 / 10", "– / 10"]);
      await keys(ben, "j", "0");
      await score(ben).toBe("117 / 120");
    }
    writeFileSync(course.path(`class/${ROE}_912_README.txt`), "Done, and explained.");
    await course.grade();
    const ana = await openPage((await course.serve("ana")).address, { hash: `#student=${ROE}` });
    await heading(ana).toBe("Roe, Richard");
    const merge = async (rows) => {
      writeFileSync(course.path("out/decisions/ben.csv"), rows);
      await course.run("export");
      return course.report().submissions.flatMap(({ id, flags = [] }) => flags.map((flag) => `${id} ${flag}`));
    };

    const rows = copy.read("out/decisions/ben.csv");
    expect(await merge(rows)).toEqual(
      ["7 for style", "10 for design"].map((mark) => expect.stringMatching(`^${ROE} .*${mark}.*the work has changed`)),
    );
    await textOf(region(ana, "For staff")).toMatch(/7 for style.*the work has changed.*10 for design/s);
    expect(await merge(rows.replaceAll("Untidy", "Still untidy"))).toEqual([expect.stringContaining("10 for design")]);
    await textOf(region(ana, "For staff")).not.toContain("7 for style");
  });

  it("keep their own students when a late batch comes", async () => {
    const course = await gradedCourse();
    const takePart = async (name, part) => {
      const page = await openPage((await course.serve(name)).address);
      await page.getByLabel("Split the class in").selectOption("3");
      await page.getByLabel("My part").selectOption(part);
      await textOf(region(page, "Marker")).toContain(`marked in part ${part}`);
      return page;
    };
    const pages = await Promise.all([takePart("ana", "1"), takePart("ben", "2"), takePart("cy", "3")]);

    for (const name of ["901_main.js", "902_README.txt"]) {
      cpSync(course.path(`class/${DOE}_${name}`), course.path(`class/abeamy_4000_${name}`));
    }
    await course.grade();

    await textOf(region(pages[0], "Marker")).toContain("0 of 3 marked in part 1");
    for (const [i, first] of [/abeamy/, /Loe, Lee/, /Moe, Mary/].entries()) {
      await keys(pages[i], "n");
      await heading(pages[i]).toMatch(first);
    }
  });
});
