import { renameSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { RIGHT } from "../../commands/doubling.ts";
import { accessFaults, describeInBrowser, LOOKS, openPage, press, textOf, textsOf } from "../../views/pages/browser.ts";
import { DOE, gradedCourse, HOSTILE, LOE, MOE, POE, ROE, ZOE } from "./course.ts";
import { fill, heading, items, keys, region, score, tabTo, use, visit } from "./page.ts";

describeInBrowser("marking by hand", () => {
  it("takes two markers through a whole round, by keyboard alone", async () => {
    const course = await gradedCourse();
    const [first, second] = [await course.serve("Ana"), await course.serve("ben")];
    const [ana, ben] = [await openPage(first.address, { allowed: /ERR_CONNECTION/ }), await openPage(second.address)];

    await textOf(region(ana, "Awaits marking (3)")).toContain("100 automatic marks. To mark: Style and Design.");
    await textsOf(region(ana, "Needs a person").getByRole("link")).toEqual(["Loe, Lee", "Moe, Mary", "Zoe, Sam"]);
    await region(ana, "Spread of automatic marks").getByRole("button", { name: "Full marks: 2 students" }).waitFor();
    for (const page of [ana, ben]) await tabTo(page, page.getByLabel("Split the class in"), "ArrowDown");
    await textOf(region(ben, "Marker")).toContain("0 of 3 marked in part 1");
    await tabTo(ben, ben.getByLabel("My part"), "ArrowDown");
    await textOf(region(ben, "Marker")).toContain("0 of 2 marked in part 2");

    await keys(ana, "n");
    await heading(ana).toBe("Doe, Jane");
    await textOf(region(ana, "Files that were graded")).toContain(HOSTILE);
    await textOf(region(ana, "Files that were graded")).toContain("Doubling is adding twice.");
    await fill(ana, "d", "3", "Name your constants");
    await fill(ana, "d", "1", "=Indent the body");
    await fill(ana, "c", "3", `Why not n + n? ${HOSTILE}`);
    await keys(ana, "2", "j", "0");
    await items(ana).toEqual(["7 / 10", "10 / 10"]);
    await keys(ana, "n");
    await heading(ana).toBe("Moe, Mary");
    await textOf(region(ana, "Differing versions")).toMatch(/main \(1\)\.js earns 60[\s\S]*main\.js earns 100/);
    await use(ana, "Choose main.js");
    await keys(ana, "1", "2", "j", "0");
    await score(ana).toBe("116 / 120");

    await keys(ben, "n", "1", "j", "0", "r");
    await heading(ben).toBe("Loe, Lee");
    await ben.locator("dialog input:focus").waitFor();
    await keys(ben, "Enter");
    await score(ben).toBe("117 / 120");
    await use(ben, "Change: Name your constants");
    await ben.locator("dialog input:focus").waitFor();
    await keys(ben, "2", "Enter");
    await score(ben).toBe("118 / 120");
    await score(ana).toBe("117 / 120");
    await keys(ben, "n", "0", "0");
    await fill(ben, "a", "5");
    await heading(ben).toBe("Poe, Pat");
    await score(ben).toBe("115 / 120");
    await textOf(region(ben, "Near miss").getByRole("heading")).toBe("Accepted. Near miss: it would score 100");

    await keys(ana, "n", "2");
    await items(ana).toEqual(["9 / 10", "– / 10"]);
    await first.kill();
    await keys(ana, "j", "0", "n");
    await textOf(ana.getByRole("alert")).toContain("Not saved. The server does not answer.");
    await items(ana).toEqual(["9 / 10", "– / 10"]);
    const again = await openPage((await course.serve("ana")).address);
    await visit(again, "Awaits marking", "Roe, Richard");
    await items(again).toEqual(["9 / 10", "– / 10"]);
    await fill(again, "m", "4", "One long function");
    await fill(again, "t", "-5", "We fixed your method's name");
    await score(again).toBe("108 / 120");
    await again.reload();
    await score(again).toBe("108 / 120");
    await keys(again, "u", "u");
    await items(again).toEqual(["9 / 10", "– / 10"]);
    await keys(again, "0");
    await score(again).toBe("119 / 120");
    await visit(again, "Needs a person", "Zoe, Sam");
    await fill(again, "f", "0", "Handed in nothing");
    await score(again).toBe("0 / 120");

    const marks = { [DOE]: 118, [LOE]: 118, [MOE]: 117, [POE]: 115, [ROE]: 119, [ZOE]: 0 };
    expect(await course.grade()).toMatchObject({ exitCode: 0 });
    expect(course.scores()).toEqual(marks);
    expect(course.report().submissions.flatMap(({ flags }) => flags ?? [])).toEqual([]);
    await visit(again, "Students", "Doe, Jane");
    await fill(again, "t", "-1", "No name in the README");
    await score(again).toBe("117 / 120");

    renameSync(course.path("class"), course.path("gone"));
    expect(await course.run("export", "gradebook.csv")).toMatchObject({ exitCode: 0 });
    const expected = Object.values({ ...marks, [DOE]: 117 }).map(String);
    const gradebook = course.table("gradebook-filled.csv").slice(1);
    expect(gradebook.map((row) => row["Doubling (77)"])).toEqual(expected);
    expect(course.table("out/grades.csv").map((row) => row.score)).toEqual(expected);
    expect(course.table("out/grades.csv")[0]).toMatchObject({ style: "8", design: "10", "changed marks": "-1" });
    expect(course.read("out/decisions/ana.csv")).toContain("'=Indent the body");
    expect(course.read(`out/feedback/${MOE}.txt`)).toMatch(
      /Style +7 \/ 10\n +-2 {2}Name your constants\n +-1 {2}=Indent the body\n/,
    );
    expect(course.read(`out/feedback/${DOE}.txt`)).toContain(
      "COMMENT  main.js, line 3\n  > console.log(2 * n);\n  Why",
    );

    const own = await openPage(course.path(`out/feedback/${DOE}.html`));
    await score(own).toBe("117 / 120");
    await textOf(region(own, "Marks")).toMatch(/Style\s+8 \/ 10\s+−2 {2}Name your constants/);
    await textOf(own.locator('.line[data-gutter="3"]')).toMatch(/console\.log\(2 \* n\);\s+Why not n \+ n\? <img/);
    expect(await accessFaults(own)).toEqual([]);
    await textOf(region(await openPage(course.path(`out/feedback/${ZOE}.html`)), "Marks")).toContain(
      "Handed in nothing",
    );
  });

  it("holds a student over whom two files conflict, until one row is kept", async () => {
    const course = await gradedCourse();
    course.decide("doe1,mark,style,6,Untidy", "doe1,mark,design,10,");
    const theirs = `student,decision,item,value,reason\n${DOE},mark,style,9,Nearly tidy\n`;
    writeFileSync(course.path("out/decisions/ben.csv"), theirs);
    const page = await openPage((await course.serve("ana")).address, { hash: `#student=${DOE}` });

    await textOf(region(page, "For staff")).toContain("ta.csv:2 (mark 6 for style) conflicts with ben.csv:2");
    await score(page).toBe("No mark yet");
    await press(page, "Keep mark 6 for style, by ta");

    await score(page).toBe("116 / 120");
    await textsOf(region(page, "Decisions").locator("s")).toEqual(["mark 9 for style"]);
    expect(course.read("out/decisions/ben.csv")).toBe(theirs);
  });

  it("flags the marks on work that was handed in again, until they are confirmed", async () => {
    const course = await gradedCourse();
    const page = await openPage((await course.serve("ana")).address, { hash: `#student=${ROE}` });
    await heading(page).toBe("Roe, Richard");
    await keys(page, "0", "0");
    await score(page).toBe("120 / 120");
    writeFileSync(course.path(`class/${ROE}_911_main.js`), `// Second try\n${RIGHT}`);
    await course.grade();

    await textOf(region(page, "For staff")).toContain("the work has changed since");
    await textOf(region(page, "Files that were graded")).toContain("Second try");
    await press(page, "Confirm these decisions");
    await textsOf(region(page, "For staff")).toEqual([]);
    expect(await course.grade()).toMatchObject({ exitCode: 0 });
    expect(course.report().submissions.flatMap(({ flags }) => flags ?? [])).toEqual([]);
  });

  it("hides names, in the code and the address too, and still marks the right student", async () => {
    const course = await gradedCourse();
    const page = await openPage((await course.serve("ana")).address);
    const names = /\b[dlmprz]oe|jane|mary|richard/i;
    await visit(page, "Students", "Doe, Jane");
    await page.getByRole("link", { name: "Whole class" }).click();
    await press(page, "Hide names");
    await textOf(page.locator("main")).not.toMatch(/[DLMPRZ]oe,/);
    await page.goBack();
    await expect.poll(() => page.url()).toMatch(/#class$/);
    course.decide("Jane Do,release,,,Fine");
    await textOf(region(page, "Decisions that cannot be read")).toContain("Show the names");

    for (let marked = 1; marked <= 5; marked++) {
      await keys(page, "n", "0", "0");
      await textOf(region(page, "Marker")).toContain(`${marked} of 5 marked`);
      await heading(page).toMatch(/^Student \w+$/);
      expect(`${page.url()} ${await page.locator("main").innerText()}`.replaceAll("does", "")).not.toMatch(names);
    }
    await keys(page, "n", "m");
    await textOf(region(page, "Marker")).toContain("Nobody else in your part is unmarked.");
    await heading(page).toBe("Doubling");
    course.decide();
    await course.run("export");
    expect(course.scores()).toMatchObject({ [DOE]: 120, [LOE]: "held", [POE]: 20, [ROE]: 120 });
  });

  it("loses no key that comes before the server has answered", async () => {
    const course = await gradedCourse();
    const page = await openPage((await course.serve("ana")).address, { hash: `#student=${DOE}` });
    await heading(page).toBe("Doe, Jane");
    let answer = () => {};
    const typed = new Promise((resolve) => {
      answer = resolve;
    });
    await page.route("**/*", (route) => typed.then(() => route.continue()));

    await keys(page, ..."00nm1.7", "Backspace", "5", "Tab", ..."none", "Enter", ..."jd2", "Tab", ..."Long", "Enter");
    answer();

    await heading(page).toBe("Loe, Lee");
    await items(page).toEqual(["1.5 / 10", "8 / 10"]);
  });

  it("flags marks that were given for another version than the one that is chosen", async () => {
    const course = await gradedCourse();
    const page = await openPage((await course.serve("ana")).address, { hash: `#student=${MOE}` });
    await heading(page).toBe("Moe, Mary");
    await keys(page, "0", "0");
    await press(page, "Choose main (1).js");
    await score(page).toBe("80 / 120");
    await textsOf(region(page, "For staff")).toEqual([]);

    await press(page, "Choose main.js");
    await textOf(region(page, "For staff")).toContain("the work has changed since");
    expect((await course.run("export", "gradebook.csv")).stdout).toMatch(/Flagged.*\n {2}Moe, Mary/);
  });

  it("closes a form when Back leads to another student", async () => {
    const page = await openPage((await (await gradedCourse()).serve("ana")).address, { hash: `#student=${DOE}` });
    await heading(page).toBe("Doe, Jane");
    await keys(page, "n", "m");
    await page.locator("dialog input:focus").waitFor();
    await page.goBack();

    await heading(page).toBe("Doe, Jane");
    await textsOf(page.locator("dialog")).toEqual([]);
  });

  it("keeps what was typed when a decision is refused", async () => {
    const page = await openPage((await (await gradedCourse()).serve("ana")).address, { hash: `#student=${DOE}` });
    await heading(page).toBe("Doe, Jane");
    await fill(page, "m", "11", "Very tidy");

    await textOf(page.locator("dialog").getByRole("alert")).toBe(
      "Not saved. 11 is more than the 10 that style is worth.",
    );
    expect(await page.getByLabel("Reason, for the student").inputValue()).toBe("Very tidy");
  });

  it.each(LOOKS)("can be used by everyone, %s", async (_, look) => {
    const page = await openPage((await (await gradedCourse()).serve("ana")).address, look);
    await heading(page).toBe("Doubling");
    expect(await accessFaults(page)).toEqual([]);
    await visit(page, "Needs a person", "Moe, Mary");
    await fill(page, "d", "2", "Name your constants");
    await items(page).toEqual(["8 / 10", "– / 10"]);
    expect(await accessFaults(page)).toEqual([]);
    await press(page.locator("pre").first(), "Comment on line 2");
    expect(await page.getByLabel("Line", { exact: true }).inputValue()).toBe("2");
    expect(await accessFaults(page)).toEqual([]);
  });
});
