import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import judge from "../../cases/treasure/judge.ts";
import { extraCreditClaims } from "../../cases/treasure/judging/extra-credit.ts";
import { openCaseFile } from "../../harness/assignment/case-file.ts";

const folder = "cases/treasure/public";
const cases = readdirSync(folder)
  .filter((name) => name.endsWith(".treasure") && !name.startsWith("large"))
  .map((name) => {
    const golden = openCaseFile(`${folder}/${name.replace(".treasure", ".golden")}`);
    const [only] = judge.cases(judge.read(openCaseFile(`${folder}/${name}`)), golden);
    return { golden: golden.text, run: only.run };
  });

/** The findings for a program whose output is the golden's, rewritten. */
async function findingsFor({ history = (text) => text, quiet = (text) => text }) {
  const traces = cases.map(({ golden, run }) =>
    run({ run: async ({ args }) => ({ text: args.includes("-h") ? history(golden) : quiet(golden) }) }),
  );
  return judge.judge(await Promise.all(traces));
}

const wrongIn = (findings) => findings.flat().filter((finding) => finding.kind === "wrong");
const charged = async (program) => [...new Set(wrongIn(await findingsFor(program)).flatMap((wrong) => wrong.groups))];
const TREE = /^[\s\S]*?(?=Player value)/;

describe("what is not graded", () => {
  it.each([
    [
      "the order of the items at a position",
      (t) => t.replace(/(?<=^At .*\n)( {3}.*\n)+/gm, (b) => b.match(/.*\n/g).reverse().join("")),
    ],
    ["blank lines, trailing spaces and CRLF", (t) => t.replaceAll("\n", " \t\r\n\r\n")],
    ["a missing last newline", (t) => t.trimEnd()],
    ["headings around the tree", (t) => t.replace(TREE, "Proj4: a 2-d tree\nIt's 13 values deep:\n$&-- k = 2 --\n")],
    ["the tree after the moves", (t) => t.replace(TREE, "") + t.match(TREE)[0]],
    ["the tree once more at the end", (t) => (t.includes("\nAt ") ? t + t.match(TREE)[0] : t)],
    ["a heading that names a position", (t) => `Tree rooted at ${t.match(/(?<=At )\S+(?=:)/) ?? "1,2"}\n${t}`],
    ["a heading of six numbers", (t) => `Run on 2007/11/21 at 23:59:00\n${t}`],
    ["a line for each insert, before the tree", (t) => t.match(TREE)[0].replace(/^ *(?=\w)/gm, "inserted ") + t],
    ["colours", (t) => t.replace(/^Player.*/gm, "\u001b[1;32m$&\u001b[0m")],
    ["a closing line", (t) => `${t}Game over after 7 moves\n`],
    ["the last value once more", (t) => t + t.match(/.*\n$/)[0]],
    ["25 for 25.0", (t) => t.replace(/\.0\b/g, "")],
    ["25.00 for 25.0", (t) => t.replace(/\.\d/g, "$&0")],
    ["the form of a hazard whose type is g", (t) => t.replace(/^ {3}g (\d+) (\d+) (-.*)/gm, "   g $3 at $1,$2")],
  ])("%s", async (_, history) => {
    expect(cases.some(({ golden }) => history(golden) !== golden)).toBe(true);
    expect(wrongIn(await findingsFor({ history }))).toEqual([]);
  });

  it.each([
    ["silence", () => ""],
    ["a count that is also the value of an item", (t) => `17 item(s) were looked at\n${t}`],
    ["other words", (t) => `After 3 moves: ${t.match(/[\d.]+/)[0]} points. Thanks for playing Proj4!`],
    ["colours", (t) => `\u001b[32m${t.trim()}\u001b[0m`],
    ["dashes around the value", (t) => `-----${t.match(/[\d.]+/)[0]}-----`],
    ["the items that were in range", (t) => `   g 31.0 at 150,160\n${t}`],
  ])("without -h, %s", async (_, quiet) => {
    expect(wrongIn(await findingsFor({ quiet }))).toEqual([]);
  });
});

describe("one slip is charged to one group", () => {
  it.each([
    ["a word in the value line", "value-lines", (t) => t.replaceAll("Player value now", "Score:")],
    ["no value where nothing was found", "value-lines", (t) => t.replace(/^(At .*\n)Player.*\n/gm, "$1")],
    ["a position line with no box", "position-lines", (t) => t.replace(/: items.*/g, "")],
    ["no position lines", "position-lines", (t) => t.replace(/^At .*\n/gm, "")],
    [
      "the box's corners in another order",
      "position-lines",
      (t) => t.replace(/within (\S+),(\S+) to (\S+),/g, "within $1,$3 to $2,"),
    ],
    ["a tab before an item", "white-space", (t) => t.replace(/^ {3}(?=\S)/gm, "\t")],
    ["a no-break space", "white-space", (t) => t.replaceAll(" at ", "\u00a0at ")],
    ["treasure with no place", "item-lines", (t) => t.replace(/ at \S+/g, "")],
    [
      "the tree after every move",
      "other-lines",
      (t) => t.replace(/(?<=^At .*\n(?: .*\n)*)Player.*\n/gm, `$&${t.match(TREE)[0]}`),
    ],
    ["a debugging line", "other-lines", (t) => t.replace(/^At .*\n/gm, "$&visited 4 nodes\n")],
    ["a line that announces the move", "other-lines", (t) => t.replace(/^At (\S+):/gm, "Moving to $1\n$&")],
    [
      "a debugging line with the position",
      "other-lines",
      (t) => t.replace(/^At (\S+),(\S+):.*\n/gm, "$&[ '$1', '$2' ]\n"),
    ],
    [
      "a debugging line with the box",
      "other-lines",
      (t) => t.replace(/^At (\S+): items within (.*)\n/gm, "$&search $1 $2\n"),
    ],
    [
      "a debugging line with an item",
      "other-lines",
      (t) => t.replace(/^At .*\n/gm, `$&visiting ${t.match(/.*/)[0]}\n`),
    ],
    ["other words where nothing was found", "position-lines", (t) => t.replace(/items(?= .*\nPlayer)/g, "nothing")],
    ["no newline after a position", "white-space", (t) => t.replace(/^(At .*)\n/gm, "$1")],
    ["no newline after a value", "white-space", (t) => t.replace(/^(Player.*)\n/gm, "$1")],
    ["no newline in the tree", "white-space", (t) => t.replace(TREE, (tree) => `${tree.replaceAll("\n", "")}\n`)],
    ["the position after its items", "position-lines", (t) => t.replace(/^(At .*\n)((?: .*\n)*)/gm, "$2$1")],
    ["the position after its value", "position-lines", (t) => t.replace(/^(At .*\n)((?: .*\n)*Player.*\n)/gm, "$2$1")],
    ["a hazard listed without its sign", "item-lines", (t) => t.replace(/^( {3}\w+ -?\d+ -?\d+ )-/gm, "$1")],
    ["the last move made twice", "positions", (t) => t.replace(/(At .*\n)(?: {3}.*\n)*(Player.*\n)$/, "$&$1$2")],
    ["hazards that count but are not listed", "hazard-found", (t) => t.replace(/^ {3}\w+ \S+ -?\d+ -.*\n/gm, "")],
  ])("%s", async (_, group, history) => {
    expect(await charged({ history })).toEqual([group]);
  });

  it("a wrong final value without -h", async () => {
    expect(await charged({ quiet: () => "You scored 1" })).toEqual(["quiet"]);
  });
});

describe("values over a thousand", () => {
  const file = (name, text) => ({ name, text, sibling: (other) => file(other, "1 100\n50 60\n") });
  const golden = `g 1 100 1100.0
  h 50 60 -2500.5
Player value now 0.0
At 1,100: items within -4,95 to 6,105
   g 1100.0 at 1,100
Player value now 1100.0
At 50,60: items within 45,55 to 55,65
   h 50 60 -2500.5
Player value now -1400.5
`;

  it.each(["basic", "quiet"])("may have a comma, in a %s case", async (name) => {
    const field = judge.read(file(`${name}.treasure`, "g 1 100 1100\nh 50 60 -2500.5\n"));
    const [{ run }] = judge.cases(field, file("golden", golden));
    const text = golden.replace(/\d{4}\.\d/g, (number) => Number(number).toLocaleString("en-US"));
    const findings = judge.judge([await run({ run: async () => ({ text }) })]);
    expect(text).toContain("g 1,100 at 1,100");
    expect(wrongIn(findings)).toEqual([]);
  });
});

describe("the findings", () => {
  it("show as the student's only lines that were printed", async () => {
    const history = (t) => t.replace(/\.0\b/g, "").replace(/[27]/g, "3").replaceAll(" -", " ").replace("At", "at");
    const findings = await findingsFor({ history });
    const shown = cases.flatMap(({ golden }, index) =>
      wrongIn([findings[index]])
        .flatMap((wrong) => wrong.explain().comparison?.actual.split("\n") ?? [])
        .map((line) => ({ line, isPrinted: [...history(golden).split("\n"), golden.trim(), ""].includes(line) })),
    );
    expect(shown.length).toBeGreaterThan(50);
    expect(shown.filter(({ isPrinted }) => !isPrinted)).toEqual([]);
  });

  it.each([
    ["nothing", "", "prints nothing on standard output"],
    ["an apology", "Could not open file -h", "can be read as the tree or as a move"],
    ["moves to nowhere", "At NaN,5: items within NaN,0 to NaN,10", "can be read as the tree or as a move"],
  ])("give one explanation, with the output, for a program that prints %s", async (_, text, summary) => {
    const history = (golden) => (golden.startsWith("Player") ? "" : text);
    const evidence = wrongIn(await findingsFor({ history })).map((wrong) => wrong.explain());
    expect(new Set(evidence.map((one) => one.where + one.summary)).size).toBe(1);
    expect(evidence[0]).toMatchObject({ summary: expect.stringContaining(summary), comparison: { actual: text } });
  });

  it("take NaN for a wrong number, not for other wording", async () => {
    const groups = await charged({ history: (t) => t.replace(/(?<=^At [\s\S]*now ).*/gm, "NaN") });
    expect(groups).not.toEqual([]);
    expect(groups).not.toContain("value-lines");
  });

  it("are as many, whatever the program prints", async () => {
    const counts = async (history) => (await findingsFor({ history })).map((findings) => findings.length);
    const expected = await counts((text) => text);
    for (const history of [
      () => "",
      (t) => t + t,
      () => "1 2 3 4 5 6\n".repeat(999),
      (t) => t.slice(0, t.length / 2),
    ]) {
      expect(await counts(history)).toEqual(expected);
    }
  });

  it("show two texts that differ wherever they show a comparison", async () => {
    const history = (t) => t.replace(/[27]/g, "3").replaceAll(" at ", "\tat ");
    const comparisons = wrongIn(await findingsFor({ history })).flatMap((wrong) => wrong.explain().comparison ?? []);
    expect(comparisons.length).toBeGreaterThan(50);
    expect(comparisons.filter(({ expected, actual }) => expected === actual)).toEqual([]);
  });
});

describe("claims of extra credit in a README", () => {
  it.each([
    ["I added a GUI. Steer with the arrow keys in interactive mode.", ["-d", "-i"]],
    ["Extra credit: the display, but not the interactive part.", ["-d"]],
    ["I did both extra credits.", ["-d", "-i"]],
    ["I did not attempt the GUI display (-d) or interactive mode (-i).", []],
    ["Extra credit: none. My KD-tree can display itself.", []],
    ["I implemented the GUI with no known bugs.", ["-d"]],
  ])("%s", (readme, flags) => {
    expect(extraCreditClaims(readme).map((remark) => remark.match(/\((-.)\)/)[1])).toEqual(flags);
  });
});
