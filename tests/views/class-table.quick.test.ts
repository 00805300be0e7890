import { describe, expect, it } from "vitest";
import { renderClass } from "../../harness/views/class-table.ts";
import { submissionReport } from "./reports.ts";

const render = (submissions, more = {}) =>
  renderClass({
    title: "Lab",
    submissions: submissions.map(submissionReport),
    mistakes: [],
    alike: [],
    similar: [],
    ...more,
  });

describe("the class table", () => {
  it("lists what needs a person, apart from what failed in the grader", () => {
    const text = render([
      { id: "doe", flags: ["The work has changed."] },
      { id: "roe", status: "held", score: null, reasons: ["No README."] },
      { id: "poe", status: "error", score: null, items: [], reasons: ["No JDK."] },
    ]);

    expect(text).toContain("Needs a person\n  roe: No README.\n  doe: The work has changed.");
    expect(text).toContain("no score\n  poe: No JDK.");
    expect(text).toContain("1 graded (median 80), 1 held, 1 failed");
  });

  it("counts each mistake and names those who give the same wrong answers", () => {
    const students = ["doe", "roe"];
    const text = render([{}], {
      mistakes: [{ title: "Ties go right", students }],
      alike: [{ part: "tree", students }],
    });

    expect(text).toContain("2  Ties go right");
    expect(text).toContain("tree: doe, roe");
  });

  it("lists an unnamed cause before a named mistake that cost less, and a crash before both", () => {
    const item = (id, score) => ({ id, title: id, score, maxScore: 30 });
    const failure = (id, fault) => ({ item: id, group: id, title: id, example: { where: id, summary: "", fault } });
    const work = {
      items: [item("ties", 25), item("search", 15), item("empty", 29)],
      failures: [failure("ties"), failure("search")],
      diagnoses: [{ id: "ties-go-right", example: failure("ties").example }],
    };
    const crashes = { ...work, failures: [...work.failures, failure("empty", { kind: "crash", message: "" })] };

    expect(render([work])).toContain("search, ties-go-right");
    expect(render([crashes])).toContain("empty, search and 1 more");
  });

  it("lets no name steer the terminal or forge a row", () => {
    const text = render([{ id: "doe\u001b[2J", student: { name: "Doe\nroe 100/100" } }]);

    expect(text).not.toContain("\u001b");
    expect(text).toContain("Doe roe 100/100");
  });
});
