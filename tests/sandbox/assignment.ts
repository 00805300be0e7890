import { recorded } from "../built-once.ts";

/** Full marks for printing "quiet". Anything else that a submission prints shows in its report. */
export function quietAssignment(limits = {}) {
  return recorded({
    "assignment.json": JSON.stringify({
      version: 1,
      name: "quiet",
      title: "Quiet",
      kind: "program",
      parts: [{ id: "main", title: "Main", entry: "main" }],
      rubric: [{ id: "quiet", title: "Quiet", points: 100, groups: [{ id: "quiet", title: "Quiet" }] }],
      limits: { seconds: 60, ...limits },
      reference: "reference",
      generatedCases: false,
    }),
    "reference/typescript/main.ts": 'console.log("quiet");',
    // With any input, each failure would be run once more with that typed.
    "public/quiet.in": "",
  });
}
