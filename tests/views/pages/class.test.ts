import { expect, it } from "vitest";
import { loadPages } from "../../../harness/views/pages/render.ts";
import {
  accessFaults,
  describeInBrowser,
  LOOKS,
  openPage,
  press,
  saved,
  textOf,
  textsOf,
  unfoldAll,
} from "./browser.ts";
import { report, smallClass, submission } from "./reports.ts";

const pages = await loadPages({ folder: "." });
const open = (shown = smallClass, options = {}) => openPage(saved(pages.classPage(shown)), options);
const names = (page) => textsOf(page.locator("tbody a"));
const region = (page, name) => page.getByRole("region", { name });

describeInBrowser("the class page", () => {
  it("starts with what needs a person: errors, held work, then flags", async () => {
    const page = await open();

    await textOf(page.locator("h2").first()).toBe("Needs a person (3)");
    await textOf(region(page, "Needs a person")).toMatch(/Stiles.*disk is full.*Major.*no README.*Doe.*work changed/s);
  });

  it("leaves work without a mark out of the figures", async () => {
    const page = await open();

    await textsOf(page.locator(".figures dd")).toEqual(["3 of 5", "85", "1"]);
    await textsOf(region(page, "Pass rate").getByRole("button")).toEqual(["Header\n100%", "Adding\n33%"]);
    const bands = region(page, "Spread of marks").getByRole("button", { disabled: false });
    expect(await bands.evaluateAll((all) => all.map((band) => band.ariaLabel))).toEqual([
      "From 0 to under 10: 1 student",
      "From 80 to under 90: 1 student",
      "Full marks: 1 student",
    ]);
  });

  it("sorts marks as numbers, with unmarked work last in both directions", async () => {
    const page = await open();

    await press(page, "Mark");
    await names(page).toEqual(["Richard Roe", "Juan Pérez", "Jane Doe", "John Stiles", "Mary Major"]);
    await page.keyboard.press("Enter");
    await names(page).toEqual(["Jane Doe", "Juan Pérez", "Richard Roe", "John Stiles", "Mary Major"]);
  });

  it("searches names, statuses and mistakes, whatever the accents, case and order of words", async () => {
    const page = await open();

    for (const [search, found] of [
      ["PEREZ, juan", ["Juan Pérez"]],
      ["past the end", ["Richard Roe"]],
      ["held", ["Mary Major"]],
      ["(.*", []],
    ]) {
      await page.getByRole("searchbox").fill(search);
      await names(page).toEqual(found);
    }
  });

  it("takes a few letters for a name, and finds the reason of a hold", async () => {
    const students = [
      submission("Wei Li_41", "Wei Li", 50),
      submission("roe", "Richard Roe", 50, { suspects: [{ file: "List.java", line: 3 }] }),
      submission("poe", "Pat Poe", null, { status: "held", reasons: ["work.zip is damaged."] }),
    ];
    const page = await open(report(students));

    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.type("li");
    await textsOf(page.locator("tbody th")).toEqual(["Wei Li 41"]);
    await page.getByRole("searchbox").fill("damaged");
    await names(page).toEqual(["Pat Poe"]);
  });

  it("comes back to its place after a reload or a bar, and prints every row", async () => {
    const page = await open(report(Array.from({ length: 200 }, (_, i) => submission(`s${i}`, `Student ${i}`, i / 2))));
    const scroll = () => expect.poll(() => page.evaluate(() => scrollY));
    await page.getByRole("button", { name: /^From 20 to/ }).click();
    await names(page).toHaveLength(20);
    await page.goBack();
    await names(page).toHaveLength(30);
    await scroll().toBe(0);

    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        document.title = `${document.querySelectorAll("tbody tr").length} printed`;
      }),
    );
    await page.pdf();
    expect(await page.title()).toBe("200 printed");

    await press(page, "Show all 200 students");
    await page.evaluate(() => scrollTo(0, 4000));
    await page.reload();
    await scroll().toBe(4000);
  });

  it("shows a near miss as two lines, every differing version, and a group of copies", async () => {
    const sources = (text) => [{ path: "Sum.java", text }];
    const version = (files) => ({ files, result: submission("doe", "Jane Doe", 50, { sources: sources(files) }) });
    const nearMiss = { score: 100, changes: [{ file: "Sum.java", line: 1, from: "a < b", to: "a > b" }] };
    const final = [{ row: "ta.csv:2", summary: "final mark 60", reason: "", basis: {} }];
    const students = [
      submission("doe", "Jane Doe", null, { status: "held", nearMiss, versions: ["old", "new"].map(version) }),
      submission("roe", "Richard Roe", 60, { nearMiss, decisions: final }),
      submission("poe", "Pat Poe", 60),
    ];
    const group = { kind: "identical", students: ["doe", "poe", "roe"] };
    const page = await open({
      ...report(students),
      similar: [{ left: "doe", right: "poe", similarity: 1, matches: [], group }],
    });

    await textsOf(region(page, "Near misses").locator("li")).toEqual([
      expect.stringMatching(/^Jane Doe.*\sa < b\s+would be\s+a > b$/s),
      expect.stringMatching(/^Nothing to gain Richard Roe/),
    ]);
    await page.getByRole("link", { name: "3 identical submissions: Jane Doe, Pat Poe" }).click();
    await region(page, "3 identical submissions").getByRole("link", { name: "Jane Doe" }).click();
    await textOf(region(page, "Differing versions")).toMatch(/old earns.*new earns/s);
  });

  it("lists the students behind a bar", async () => {
    const page = await open();

    await page.getByRole("button", { name: /^Adding/ }).click();
    await names(page).toEqual(["Juan Pérez", "Richard Roe"]);
    await page.getByRole("button", { name: /same wrong answers/ }).click();
    await names(page).toEqual(["Juan Pérez", "Mary Major"]);
  });

  it("searches the whole of a class that is too long to list at once", async () => {
    const page = await open(report(Array.from({ length: 200 }, (_, i) => submission(`s${i}`, `Student ${i}`, 50))));

    await page.getByRole("searchbox").fill("199");
    await names(page).toEqual(["Student 199"]);
    await page.getByRole("searchbox").fill("");
    await press(page, "Show all 200 students");
    await names(page).toHaveLength(200);
  });

  it("opens a student by keyboard, with the failing line marked, and comes back to the same search", async () => {
    const page = await open();
    await page.getByRole("searchbox").fill("roe");
    await names(page).toEqual(["Richard Roe"]);

    await page.locator("tbody a").press("Enter");
    await textOf(page.locator("h1:focus")).toBe("Richard Roe");
    await unfoldAll(page);
    await textOf(region(page, "Files that were graded").locator("mark")).toContain("return all[9];");
    await textOf(page.locator("article .line.expected")).toContain("total 6");
    await textOf(region(page, "Marks")).toMatch(/hidden case, staff only.*secret-list/s);

    await page.goBack();
    await names(page).toEqual(["Richard Roe"]);
    await textOf(page.locator("a:focus")).toBe("Richard Roe");
  });

  it("shows raw marks, the penalty and staff's decisions apart", async () => {
    const page = await open(smallClass, { hash: "#student=perez" });

    await textOf(region(page, "Marks").first()).toMatch(
      /Marks before changes\s+95\s+Late penalty.*−10\s+Final mark\s+85/s,
    );
    await textOf(region(page, "For staff")).toMatch(/marks.csv:2.*Appeal upheld/);
  });

  it("sets a similar pair side by side, and steps through its matches", async () => {
    const page = await open();

    await page.getByRole("link", { name: "Jane Doe and last term" }).click();
    await textsOf(page.locator(".listing .current")).toEqual([
      expect.stringContaining("class Sum"),
      expect.stringContaining("class Total"),
    ]);
    await press(page, "Next match");
    await textOf(page.locator(".listing .current").first()).toContain("int of(int[] all)");
  });

  it("finds names by plain letters, and a status or a language only whole", async () => {
    const page = await open(
      report([
        ...["Łukasz Sørensen", "Đức Yılmaz", "O’Brien Weiß"].map((name, i) =>
          submission(`s${i}`, name, 50, { language: "javascript" }),
        ),
        submission("slater", "Jane Slater", 50, { language: "javascript" }),
        submission("roe", "Richard Roe", null, { status: "held", daysLate: 1, language: "java" }),
      ]),
    );

    for (const [search, found] of [
      ["lukasz sorensen", "Łukasz Sørensen"],
      ["yilmaz duc", "Đức Yılmaz"],
      ["O'Brien weiss", "O’Brien Weiß"],
      ["late", "Richard Roe"],
      ["java", "Richard Roe"],
      ["later", "Jane Slater"],
    ]) {
      await page.getByRole("searchbox").fill(search);
      await names(page).toEqual([found]);
    }
  });

  it("keeps the search, filter, order and place through a reload", async () => {
    const page = await open(report(Array.from({ length: 200 }, (_, i) => submission(`s${i}`, `Student ${i}`, i / 4))));
    await page.getByRole("button", { name: /^From 20 to/ }).click();
    await page.getByRole("searchbox").fill("stud");
    await press(page, "Mark");
    await press(page, "Mark");
    await press(page, "Show all 40 students");
    await page.getByRole("link", { name: "Student 82" }).click();
    await textOf(page.locator("h1:focus")).toBe("Student 82");

    await page.reload();
    await page.goBack();
    await textOf(page.locator("a:focus")).toBe("Student 82");
    await page.reload();
    await textOf(page.locator("a:focus")).toBe("Student 82");
    await names(page).toEqual(Array.from({ length: 40 }, (_, i) => `Student ${119 - i}`));
    expect(await page.getByRole("searchbox").inputValue()).toBe("stud");
    expect((await page.locator("a:focus").boundingBox()).y).toBeLessThan(page.viewportSize().height);
  });

  it("keeps a focused row clear of the heading", async () => {
    const page = await open(report(Array.from({ length: 200 }, (_, i) => submission(`s${i}`, `Student ${i}`, 50))));
    await press(page, "Show all 200 students");
    await page.getByRole("link", { name: "Student 150" }).focus();

    for (let n = 0; n < 30; n++) {
      await page.keyboard.press("Shift+Tab");
      const heading = await page.locator("thead th").first().boundingBox();
      expect((await page.locator("a:focus").boundingBox()).y).toBeGreaterThanOrEqual(heading.y + heading.height);
    }
  });

  it("goes to the next student of the list that the reader came from, and back to that list", async () => {
    const page = await open();

    await region(page, "Needs a person").getByRole("link", { name: "John Stiles" }).click();
    await page.getByRole("link", { name: "Next student" }).click();
    await textOf(page.locator("h1:focus")).toBe("Mary Major");
    await page.getByRole("link", { name: "Whole class" }).click();
    await textOf(region(page, "Needs a person").locator("a:focus")).toBe("Mary Major");
  });

  it("leaves absent students' marks out of the pass rates", async () => {
    const absent = submission("loe", "Lee Loe", 0, { absent: true, language: null, items: [] });
    const page = await open({ ...smallClass, submissions: [...smallClass.submissions, absent] });

    await textsOf(region(page, "Pass rate").getByRole("button")).toEqual(["Header\n100%", "Adding\n33%"]);
  });

  it("distinguishes two students with the same name", async () => {
    const page = await open(report(["doe1", "doe2"].map((id) => submission(id, "Jane Doe", null, { status: "held" }))));

    await region(page, "Needs a person").getByRole("link", { name: "Jane Doe (doe2)" }).click();
    await textOf(page.locator("h1:focus")).toBe("Jane Doe (doe2)");
  });

  it("links a student's pairs, by an address that outlasts a regrade, and lets the reader choose the file", async () => {
    const page = await open(smallClass, { hash: "#student=doe" });
    await page.getByRole("link", { name: "Jane Doe and last term" }).click();
    const { hash } = new URL(page.url());
    const pair = smallClass.similar.find(({ rightSources }) => rightSources);
    const grown = { ...pair, rightSources: [...pair.rightSources, { path: "More.java", text: "class More {}" }] };

    const later = await open({ ...smallClass, similar: [{ ...pair, left: "roe" }, grown] }, { hash });
    await textOf(later.locator("h1:focus")).toBe("Jane Doe and last term");
    await later.getByLabel("File of last term").selectOption("More.java");
    await textOf(later.locator(".listing").last()).toContain("class More");
    await press(later, "Next match");
    await textOf(later.locator(".listing").last()).toContain("class Total");

    const gone = await open({ ...smallClass, similar: [] }, { hash });
    await textOf(gone.locator("main")).toContain("The pair in this link is not in this report.");
  });

  it("opens for a class in which nothing was graded", async () => {
    const page = await open(report([submission("doe", "Jane Doe", null, { status: "held", absent: true, items: [] })]));

    await textsOf(page.locator(".figures dd")).toEqual(["0 of 1", "–", "0"]);
    await textOf(page.locator("tbody")).toContain("absent");
  });

  it.each(LOOKS)("has no serious accessibility fault %s", async (_, options) => {
    for (const hash of ["", "#student=roe", "#student=major", "#pair=doe&with=last+term"]) {
      const page = await open(smallClass, { hash, ...options });
      await unfoldAll(page);

      expect(await accessFaults(page), hash).toEqual([]);
    }
  });
});
