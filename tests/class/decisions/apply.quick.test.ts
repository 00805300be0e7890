import { describe, expect, it } from "vitest";
import { applyDecisions } from "../../../harness/class/decisions/apply.ts";
import { attemptThatCounts } from "../../../harness/class/decisions/attempt.ts";
import { checkTimes, latenessOf } from "../../../harness/class/decisions/lateness.ts";
import { readPolicy } from "../../../harness/class/decisions/policy.ts";
import { reviewDecisions } from "../../../harness/class/decisions/review.ts";
import { readRuling } from "../../../harness/class/decisions/ruling.ts";
import { forStudent } from "../../../harness/grading/report/for-student.ts";
import { listChanges } from "../../../harness/views/changes.ts";
import { rubric, submissionReport } from "../../views/reports.ts";

const DUE = "2026-03-07 23:59 America/New_York";
const row = (decision, value = "", item = "", reason = "agreed") => ({
  ...readRuling({ decision, item, value, reason }, { ...rubric, manual: [...rubric.manual, design] }, (cause) => {
    throw new Error(cause);
  }),
  row: "a.csv:2",
});
const design = { id: "design", title: "Design", points: 10 };

function decide(facts, decisions = [], { before, manual = rubric.manual, ...texts } = {}) {
  const found = submissionReport(facts);
  const policy = readPolicy(texts);
  const circumstances = {
    rubric: { ...rubric, manual },
    decisions,
    policy,
    lateness: latenessOf(found, decisions, policy),
  };
  return { ...applyDecisions(found, circumstances), ...reviewDecisions(found, before, circumstances) };
}
const held = { status: "held", score: null, reasons: ["No README."] };
const empty = { ...held, language: null, items: [], reasons: ["Only class files."] };

describe("decisions", () => {
  it("change an item and add extra credit, and leave the automatic marks in view", () => {
    const result = decide({}, [row("mark", "35", "moves"), row("mark", "5", "display")]);

    expect(result).toMatchObject({ score: 100, maxScore: 100, items: [{ score: 60 }, { score: 20 }] });
    expect(result.adjusted).toMatchObject({ rawScore: 80, adjustments: [{ points: 15 }, { points: 5 }] });
  });

  it("give exactly the final mark, whatever the lateness or the hold", () => {
    const late = { ...empty, submittedAt: "2026-03-09T12:00" };

    expect(decide(late, [row("mark", "42,5")], { due: DUE, late: "10" })).toMatchObject({
      status: "graded",
      score: 42.5,
    });
  });

  it("hold work until an item within the maximum has been marked by hand", () => {
    expect(decide({}, [row("release")], { manual: [design] })).toMatchObject({ status: "held", score: null });
    expect(decide({}, [row("mark", "7", "design")], { manual: [design] })).toMatchObject({ score: 87, maxScore: 110 });
  });

  it("release a hold", () => {
    expect(decide(held)).toMatchObject({ status: "held", score: null });
    expect(decide(held, [row("release")])).toMatchObject({ status: "graded", score: 80, reasons: [] });
    expect(decide({}, [row("release")]).flags).toEqual([expect.stringContaining("no hold to release")]);
  });

  it("never release a zero for work that was not run", () => {
    const failed = { ...empty, status: "error", reasons: ["No JDK."] };

    expect(decide(empty, [row("release")])).toMatchObject({
      score: null,
      flags: [expect.stringContaining("no effect")],
    });
    expect(decide(failed, [row("release"), row("mark", "5", "moves")])).toMatchObject({ status: "error", score: null });
  });

  it("keep an extension's reason and the flags from the student", () => {
    const result = decide({}, [row("extension", "2 days", "", "in hospital")]);

    expect(JSON.stringify(result)).toMatch(/in hospital.*no effect/);
    expect(JSON.stringify(forStudent({ title: "", cases: "all" }, result))).not.toMatch(/hospital|no effect|a\.csv/);
  });
});

describe("a changed mark", () => {
  const decisions = [row("mark", "90")];
  const first = decide({}, decisions);

  it("is flagged once the work changes, until its reason is edited", () => {
    const changed = { workDigest: "new" };
    const second = decide(changed, decisions, { before: first });
    const third = decide(changed, decisions, { before: second });

    expect(first.flags).toBeUndefined();
    expect(third).toMatchObject({ score: 90, flags: [expect.stringMatching(/a\.csv:2.*work has changed/)] });
    expect(decide(changed, [row("mark", "90", "", "seen again")], { before: third }).flags).toBeUndefined();
  });

  it("is flagged when it was written for the last report and the work has changed since", () => {
    expect(decide({ workDigest: "new" }, decisions, { before: decide({}) }).flags).toHaveLength(1);
  });

  it("is flagged when the automatic marks overtake it", () => {
    const items = first.items.map((item) => ({ ...item, score: item.maxScore }));

    expect(decide({ items }, decisions, { before: first }).flags).toEqual([expect.stringContaining("from 80 to 100")]);
  });
});

describe("lateness", () => {
  const daysLate = (submittedAt, decisions) => decide({ submittedAt }, decisions, { due: DUE, late: "5" }).daysLate;

  it("begins when the due minute has ended, in the due date's zone", () => {
    expect(daysLate("2026-03-07T23:59:59")).toBeUndefined();
    expect(daysLate("2026-03-08T04:59:30Z")).toBeUndefined();
    expect(daysLate("2026-03-08T05:00:00Z")).toBe(1);
  });

  it("counts calendar days across a change of the clocks", () => {
    expect(daysLate("2026-03-08T23:59:30")).toBe(1);
    expect(daysLate("2026-03-09T00:10")).toBe(2);
  });

  it("runs from an extension, but never from before the due date", () => {
    expect(daysLate("2026-03-09T20:00", [row("extension", "2 days")])).toBeUndefined();
    expect(daysLate("2026-03-09T20:00", [row("extension", "8 March 2026")])).toBe(1);
    expect(daysLate("2026-03-07T20:00", [row("extension", "2026-03-01")])).toBeUndefined();
  });

  it("shows the penalty apart from the raw marks, and stops at zero", () => {
    const late = (submittedAt) => decide({ submittedAt }, [], { due: DUE, late: "10%" });

    expect(late("2026-03-09T12:00")).toMatchObject({
      score: 60,
      adjusted: { rawScore: 80, adjustments: [{ points: -20 }] },
    });
    expect(late("2026-04-09T12:00").score).toBe(0);
  });

  it("holds later work when the date is firm, by the platform's late flag if there is no time", () => {
    expect(decide({ submittedAt: "2026-03-08T00:00" }, [], { due: DUE }).reasons[0]).toContain("1 day late");
    expect(decide({ markedLate: true }, [], { due: DUE }).status).toBe("held");
    expect(decide({ markedLate: false }, [], { late: "firm" }).status).toBe("graded");
  });

  it("flags an older release that now lets late work through", () => {
    const work = { ...held, submittedAt: "2026-03-09T12:00" };
    const before = decide(work, [row("release")]);

    expect(decide(work, [row("release")], { due: DUE, before }).flags).toEqual([
      expect.stringContaining("2 days late"),
    ]);
  });

  it("is an error when a firm date cannot be checked", () => {
    const check = (facts) => () => checkTimes([{ id: "doe", ...facts }], () => [], readPolicy({ due: DUE }));

    expect(check({})).toThrow(/none for doe.*\n.*--times.*--roster/);
    expect(check({ markedLate: true })).not.toThrow();
    expect(check({ absent: true })).not.toThrow();
  });

  it("holds the work whose penalty lacks a time, until it has one or is released", () => {
    const daily = (facts, ...decisions) => decide(facts, decisions, { due: DUE, late: "5" });

    expect(daily({}).reasons).toEqual(["The late penalty needs the time of submission."]);
    expect(daily({ markedLate: true }).status).toBe("held");
    expect(daily({ markedLate: false }).score).toBe(80);
    expect(daily({ markedLate: true }, row("submitted", "2026-03-08 10:00")).score).toBe(75);
    expect(daily({ markedLate: true }, row("release")).score).toBe(80);
  });

  it("begins each late day after the grace period, which follows an extension too", () => {
    const late = (submittedAt, ...decisions) => decide({ submittedAt }, decisions, { due: DUE, grace: "15 min" });

    expect(late("2026-03-08T00:14:59").status).toBe("graded");
    expect(late("2026-03-08T00:15").reasons[0]).toMatch(/1 day late.*with 15 minutes of grace/);
    expect(late("2026-03-09T00:14").daysLate).toBe(1);
    expect(late("2026-03-09T00:14", row("extension", "1 day")).status).toBe("graded");
    expect(readPolicy({ due: DUE, grace: "1.5H" }).graceMinutes).toBe(90);
  });

  it("takes no more than the cap", () => {
    const late = (submittedAt, lateCap) => decide({ submittedAt }, [], { due: DUE, late: "10%", lateCap });

    expect(late("2026-03-09T12:00", "25").score).toBe(60);
    expect(late("2026-03-19T12:00", "25").score).toBe(55);
    expect(late("2026-03-19T12:00", "30%").adjusted.adjustments).toMatchObject([
      { points: -30, reason: expect.stringContaining("a day, and at most 30% of the maximum.") },
    ]);
  });

  it.each([
    [{ due: "2026-03-07 23:59" }, "time zone"],
    [{ late: "5" }, "needs --due"],
    [{ due: DUE, late: "-5" }, "not a policy"],
    [{ grace: "15m" }, "needs --due"],
    [{ due: DUE, grace: "15" }, "minutes (15m) or hours"],
    [{ due: DUE, lateCap: "30" }, "needs a penalty for each day"],
    [{ due: DUE, late: "5", lateCap: "130%" }, "not a cap"],
  ])("refuses %j", (texts, cause) => {
    expect(() => readPolicy(texts)).toThrow(cause);
  });

  it("falls back on the last attempt that was on time, only when the date is firm", async () => {
    const attempt = (submittedAt, previous) => ({
      id: "doe",
      submittedAt,
      previous,
      open: async () => ({ notes: [] }),
    });
    const latest = attempt("2026-03-08T09:00", attempt("2026-03-07T09:00", attempt("2026-03-06T09:00")));
    const counted = attemptThatCounts(latest, [], readPolicy({ due: DUE }));

    expect(counted.submittedAt).toBe("2026-03-07T09:00");
    expect((await counted.open()).notes[0]).toContain("not the latest");
    expect(attemptThatCounts(latest, [row("extension", "1 day")], readPolicy({ due: DUE }))).toBe(latest);
    expect(attemptThatCounts(latest, [], readPolicy({ due: DUE, late: "5" }))).toBe(latest);
  });
});

describe("the list of marks that moved", () => {
  const before = decide({});
  const causes = (now) => listChanges([before], [now]).flatMap((change) => change.causes);
  const items = [{ ...before.items[0], score: 30 }, before.items[1]];

  it("distinguishes new work from new cases", () => {
    expect(causes(before)).toEqual([]);
    expect(causes(decide({ items, workDigest: "new" }))).toEqual(["the work changed: finds 60 -> 30"]);
    expect(causes(decide({ items }))).toEqual([expect.stringMatching(/^same work.*finds 60 -> 30/)]);
  });

  it("names the row or the penalty", () => {
    expect(causes(decide({}, [row("mark", "90")]))).toEqual(["final mark 90 (a.csv:2: agreed)"]);
    expect(causes(decide({ submittedAt: "2026-03-08T09:00" }, [], { due: DUE, late: "5" }))).toEqual([
      "late penalty 0 -> 5 (1 day late)",
    ]);
  });

  it("names those who joined or left", () => {
    expect(listChanges([before], [{ ...before, id: "roe" }])).toMatchObject([
      { id: "roe", from: "not listed", to: "80" },
      { id: "doe", from: "80", to: "not listed" },
    ]);
  });
});
