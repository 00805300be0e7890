/** Small reports whose every figure can be checked by eye. */

export const SOURCE = { path: "Sum.java", text: "class Sum {\n  int of(int[] all) {\n    return all[9];\n  }\n}\n" };

export function submission(id, name, score, more = {}) {
  return {
    id,
    student: { name },
    language: "java",
    status: "graded",
    reasons: [],
    score,
    maxScore: 100,
    items: [
      { id: "header", title: "Header", score: 5, maxScore: 5 },
      { id: "adding", title: "Adding", score: (score ?? 5) - 5, maxScore: 95 },
    ],
    failures: [],
    diagnoses: [],
    unexplained: {},
    remarks: [],
    notes: [],
    sources: [SOURCE],
    ...more,
  };
}

export const report = (submissions, more = {}) => ({
  version: 1,
  assignment: "sum",
  title: "Sums",
  cases: "all",
  isolation: "none",
  submissions,
  mistakes: [],
  alike: [],
  similar: [],
  ...more,
});

const crash = {
  where: "short-list",
  summary: "Your program stopped early.",
  fault: { kind: "crash", message: "Index 9 is out of bounds.", place: { file: "Sum.java", line: 3 } },
  diff: [
    { kind: "gap", text: "4 lines left out" },
    { kind: "expected", text: "total 6" },
    { kind: "actual", text: "total" },
  ],
};

const passage = (line, lastLine) => ({ file: "Sum.java", line, lastLine });

export const smallClass = report(
  [
    submission("roe", "Richard Roe", 9, {
      diagnoses: [{ id: "far", part: "sum", title: "Reads past the end", hint: "Count again.", example: crash }],
      failures: [
        { item: "adding", group: "short", title: "Short lists", example: crash },
        { item: "adding", group: "long", title: "Long lists", hiddenExample: { where: "secret-list", summary: "No." } },
      ],
    }),
    submission("doe", "Jane Doe", 100, { flags: ["The work changed under a changed mark."] }),
    submission("perez", "Juan Pérez", 95, {
      score: 85,
      daysLate: 1,
      remarks: ["The README claims extra credit."],
      decisions: [{ row: "decisions/marks.csv:2", summary: "Adding set to 90", reason: "Appeal upheld" }],
      adjusted: {
        rawScore: 95,
        adjustments: [{ kind: "late-penalty", title: "Late penalty", points: -10, reason: "1 day late" }],
      },
    }),
    submission("major", "Mary Major", null, { status: "held", reasons: ["There is no README."] }),
    submission("stiles", "John Stiles", null, { status: "error", reasons: ["The disk is full."], items: [] }),
  ],
  {
    lateness: "Each day late costs 10 points.",
    mistakes: [{ id: "far", title: "Reads past the end", students: ["roe"] }],
    alike: [{ part: "sum", students: ["perez", "major"] }],
    similar: [
      {
        left: "doe",
        right: "last term",
        rightSources: [{ path: "Sum.java", text: "// Older\nclass Total {\n  int at(int[] each) {\n  }\n}\n" }],
        similarity: 0.9,
        matches: [
          { left: passage(1, 1), right: passage(2, 2) },
          { left: passage(2, 3), right: passage(3, 4) },
        ],
      },
    ],
  },
);
