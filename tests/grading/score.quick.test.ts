import { describe, expect, it } from "vitest";
import { score } from "../../harness/grading/score.ts";

const right = (group, count = 1) => Array(count).fill({ kind: "right", groups: [group] });
const wrong = (group, where = "", size = 0) => [
  { kind: "wrong", answer: "", groups: [group], size, explain: () => ({ where, summary: "" }) },
];
const item = (points, ...groups) => ({ id: groups[0].id, title: "", points, groups });
const results = (open, hidden = []) => [
  { visibility: "public", findings: open },
  { visibility: "hidden", findings: hidden },
];
const marks = (rubric, ...findings) => score({ rubric }, results(...findings)).items.map((one) => one.score);

describe("marks", () => {
  it("lose half of a group for one slip in thousands, and nothing of the other groups", () => {
    expect(
      marks([item(10, { id: "a" }, { id: "b", weight: 4 })], [...right("a", 9999), ...wrong("a"), ...right("b")]),
    ).toEqual([9]);
  });

  it("never round up to full", () => {
    expect(marks([item(1, { id: "a" }, { id: "b", weight: 999 })], [...wrong("a"), ...right("b")])).toEqual([0.99]);
  });

  it("are nothing for public answers alone, however many", () => {
    expect(marks([item(10, { id: "a" })], right("a", 500), wrong("a"))).toEqual([0]);
  });

  it("for doing nothing come only beside right answers", () => {
    const rubric = [item(10, { id: "a" }), item(5, { id: "header", needs: ["a"] })];

    expect(marks(rubric, [...wrong("a"), ...right("header")])).toEqual([0, 0]);
    expect(marks(rubric, [...wrong("a"), ...right("a", 3), ...right("header")])).toEqual([2.5, 5]);
  });

  it("that build on other work grow with it, and with no jump", () => {
    const rubric = [
      item(0, { id: "a" }),
      item(20, { id: "b", buildsOn: ["a"] }),
      item(20, { id: "c", buildsOn: ["a"], paysFrom: 0.6 }),
    ];
    const withRight = (count) => {
      const base = [...right("a", count), ...Array(10 - count).fill(wrong("a")[0])];
      return marks(rubric, [...base, ...right("b"), ...right("c")])
        .slice(1)
        .join(" ");
    };

    expect([2, 3, 4, 5, 6, 8, 10].map(withRight)).toEqual(["0 0", "5 0", "10 0", "15 0", "20 0", "20 10", "20 20"]);
    expect(marks(rubric, [...right("a", 9), ...right("b")], wrong("a"))[1]).toBe(0);
  });
});

describe("failures", () => {
  it("show the smallest public example, and keep a hidden one apart", () => {
    const rubric = [item(5, { id: "a" }), item(5, { id: "b" })];
    const open = [...wrong("a", "large", 9), ...wrong("a", "small", 1), ...right("b")];

    expect(score({ rubric }, results(open, [...wrong("a", "secret"), ...wrong("b", "secret")])).failures).toMatchObject(
      [
        { example: { where: "small" } },
        { note: expect.stringContaining("hidden"), hiddenExample: { where: "secret" } },
      ],
    );
  });

  it("say that the public cases pass only when all of them do", () => {
    const rubric = [item(5, { id: "a" }), item(5, { id: "b" })];
    const noteAfter = (open) => score({ rubric }, results([...open, ...right("b")], wrong("b"))).failures.at(-1).note;

    expect(noteAfter(right("a"))).toContain("The public cases pass");
    expect(noteAfter(wrong("a"))).toContain("Fix the public failures first");
  });

  it("leave out an item that the instructor has set to zero", () => {
    expect(score({ rubric: [item(0, { id: "a" })] }, results(wrong("a"))).failures).toEqual([]);
  });
});
