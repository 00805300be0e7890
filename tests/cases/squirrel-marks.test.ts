import { beforeAll, describe, expect, it } from "vitest";
import { loadSuite } from "../../harness/assignment/suite.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { filesOf, gradeEach, lostItems } from "../grading/grading.ts";

const script = (...edits) => filesOf("reference/squirrel/typescript", ...edits.map((edit) => ["Animal.ts", ...edit]));
const java = (...edits) => filesOf("reference/squirrel/java", ...edits);
const named = (report) => report.diagnoses.map(({ part, id }) => `${part} ${id}`).sort();

const FINDING = {
  "last-of-a-tie": ["distance < smallest", "distance <= smallest"],
  "manhattan-distance": [
    "Math.sqrt((row - this.row) ** 2 + (col - this.col) ** 2)",
    "Math.abs(row - this.row) + Math.abs(col - this.col)",
  ],
  "smallest-never-updated": ["smallest = distance;", ""],
  "scan-skips-the-start": ["let row = 0", "let row = 1"],
};
const MOVING = {
  "goes-round-again": ["MOVES.slice(first)", "[...MOVES.slice(first), ...MOVES]"],
  "never-tries-down-left-again": ["DOWN, DOWN_LEFT];", "DOWN];"],
  "one-past-the-edge": ["row >= this.field.length", "row > this.field.length"],
};
const PAIRS = Object.keys(FINDING).flatMap((finding) => Object.keys(MOVING).map((moving) => [finding, moving]));

describe("two mistakes", () => {
  it("names one in finding and another in moving, for each animal", async () => {
    const reports = await gradeEach(
      "squirrel",
      Object.fromEntries(PAIRS.map(([a, b]) => [`${a} ${b}`, script(FINDING[a], MOVING[b])])),
    );

    for (const pair of PAIRS) {
      expect(named(reports[pair.join(" ")])).toEqual(
        ["squirrel", "terrier"].flatMap((part) => pair.map((id) => `${part} ${id}`)).sort(),
      );
    }
  });

  it("names one in each animal", async () => {
    const files = java(["Squirrel.java", " || cell == 'D'", ""], ["Terrier.java", " || cell == 'T'", ""]);
    const { one } = await gradeEach("squirrel", { one: files });

    expect(named(one)).toEqual(["squirrel walks-into-a-terrier", "terrier terrier-enters-fences-or-trees"]);
    expect(lostItems(one)).toEqual(["squirrel-obstacles", "terrier-obstacles"]);
  });
});

describe("marks on all cases", () => {
  let reports: Awaited<ReturnType<typeof gradeEach>>;
  beforeAll(async () => {
    reports = await gradeEach(
      "squirrel",
      {
        throwsWithNoOpponent: script([
          "moveAnimal(): void {",
          'moveAnimal(): void { if (this.closestRow < 0) throw new Error("none");',
        ]),
        hypot: script([FINDING["manhattan-distance"][0], "Math.hypot(row - this.row, col - this.col)"]),
        wrecksTheField: script([
          "this.col += move[1];",
          'this.col += move[1]; this.field.reverse()[0].fill("T").push("x"); this.field.pop();',
        ]),
        packaged: Object.fromEntries(
          Object.entries(java()).map(([path, text]) => [`src/p11/${path}`, `package p11; import java.util.*; ${text}`]),
        ),
        keepsTheFirstField: java(
          ["Animal.java", "private final char[][] field", "private static char[][] field"],
          ["Animal.java", "this.field = field;", "if (Animal.field == null) Animal.field = field;"],
        ),
        keepsTheFirstWidth: script(
          ["export abstract", "let width: number | undefined;\nexport abstract"],
          ["return this.field[0]?.length ?? 0;", "return (width ??= this.field[0].length);"],
        ),
        brokenTerrier: java(["Terrier.java", "return cell", "retrun cell"]),
        otherConstructor: java([
          "Terrier.java",
          "Terrier(int row, int col, char[][] field)",
          "Terrier(char[][] field, int row, int col)",
        ]),
        misnamedInScript: script(["getClosestCol()", "getClosestColumn()"]),
        alwaysThrows: script(["moveAnimal(): void {", 'moveAnimal(): void { throw new Error("todo");']),
        sharedPosition: java(["Animal.java", "private int currentRow", "private static int currentRow"]),
        neverEnds: java([
          "Animal.java",
          "previousRow = currentRow;",
          "while (currentRow >= 0) try { findClosest(); } catch (Throwable t) {}",
        ]),
        recurses: java(["Animal.java", "if (row < 0 ||", "if (isValid(row, col) ||"]),
        textForNumbers: script(["return this.closestRow;", "return String(this.closestRow);"]),
        noHeader: script([/^.*/.exec(script()["Animal.ts"])[0], ""]),
        empty: { "Squirrel.js": "", "Terrier.js": "" },
        tableOfAnswers: await tableOfPublicAnswers(),
      },
      "all",
    );
  });

  it.each(["throwsWithNoOpponent", "hypot", "wrecksTheField", "packaged", "keepsTheFirstField", "keepsTheFirstWidth"])(
    "are full for %s",
    (id) => {
      expect(reports[id].score).toBe(100);
    },
  );

  it("keep all of the Squirrel's when the Terrier does not compile", () => {
    expect(lostItems(reports.brokenTerrier).every((id) => id.startsWith("terrier-"))).toBe(true);
    expect(reports.brokenTerrier.score).toBe(52);
    expect(reports.brokenTerrier.feedback).toMatch(/Terrier\.java:\d+: /);
  });

  it("come with the signature expected and the one found", () => {
    expect(reports.otherConstructor.feedback).toContain(
      "needs the constructor Terrier(int, int, char[][]). Found: Terrier(char[][], int, int)",
    );
    expect(reports.misnamedInScript.feedback).toMatch(
      /needs the method getClosestCol\(\)\. Found: .*getClosestColumn\(\)/,
    );
  });

  it.each(["alwaysThrows", "neverEnds", "recurses"])(
    "for finding stay when the move %s, and no mistake is named",
    (id) => {
      expect(lostItems(reports[id])).not.toContain("squirrel-closest");
      expect(lostItems(reports[id])).toContain("squirrel-direction");
      expect(reports[id].diagnoses).toEqual([]);
    },
  );

  it("come with what a getter gave, where that is no number", () => {
    expect(reports.textForNumbers.feedback).toMatch(/gave "\d" and \d from getClosestRow\(\)/);
  });

  it("for whole games alone go when animals share their position", () => {
    expect(lostItems(reports.sharedPosition)).toEqual(["squirrel-games", "terrier-games"]);
  });

  it("for the header alone go without a date", () => {
    expect(lostItems(reports.noHeader)).toEqual(["header"]);
  });

  it("are nothing for empty files, and next to nothing for a table of the public answers", () => {
    expect(reports.empty.score).toBe(0);
    expect(reports.tableOfAnswers.score).toBeLessThan(5);
    expect(reports.tableOfAnswers.failures.every((failure) => !failure.example?.replay)).toBe(true);
  });
});

async function tableOfPublicAnswers() {
  const { cases } = await loadSuite(loadAssignment("squirrel"), "public");
  const table = {};
  for (const one of cases) {
    const { sheet } = await one.run({ ask: async () => [] });
    for (const { turn } of sheet.questions)
      table[`${turn.animal}${turn.from}${turn.field.width}${turn.field.cells}`] = [...turn.closest, ...turn.to];
  }
  const animal = (name) => `import table from "./table.js";
    export class ${name} {
      constructor(row, col, field) { this.at = [row, col]; this.field = field; }
      findClosest() { this.answer = table["${name}" + this.at + this.field[0].length + this.field.flat().join("")] ?? [0, 0, ...this.at]; }
      moveAnimal() { this.was = this.at; this.at = this.answer.slice(2); }
      getClosestRow() { return this.answer[0]; } getClosestCol() { return this.answer[1]; }
      getCurrentRow() { return this.at[0]; } getCurrentCol() { return this.at[1]; }
      getPreviousRow() { return this.was[0]; } getPreviousCol() { return this.was[1]; }
    }`;
  return {
    "Squirrel.js": animal("Squirrel"),
    "Terrier.js": animal("Terrier"),
    "table.js": `export default JSON.parse(${JSON.stringify(JSON.stringify(table))});`,
  };
}
