import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { builtInNames } from "../../harness/assignment/load.ts";
import { loadSuite } from "../../harness/assignment/suite.ts";
import { toExample } from "../../harness/grading/example.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { splitOutput } from "../../harness/languages/protocol.ts";

const MARKER = "\x1fmark";

function read(pieces) {
  const heard = { printed: "", answers: [] };
  const take = splitOutput(MARKER, {
    printed: (text) => (heard.printed += text),
    answered: (answer) => heard.answers.push(answer),
  });
  for (const piece of pieces) take(piece);
  return heard;
}

describe("a runner's output", () => {
  it("gives the same prints and answers wherever it is cut", () => {
    const exchange = fc.tuple(fc.string({ unit: fc.constantFrom(..."\x1fma\n !") }), fc.nat(), fc.string());
    fc.assert(
      fc.property(fc.array(exchange), fc.integer({ min: 1, max: 9 }), (exchanges, size) => {
        const output = exchanges.map(([printed, steps, text]) => `${printed}${MARKER}${steps} ${text}\n`).join("");

        expect(read(output.match(new RegExp(`.{1,${size}}`, "gs")) ?? [])).toEqual({
          printed: exchanges.map(([printed]) => printed).join(""),
          answers: exchanges.map(([, steps, text]) => ({ steps, text })),
        });
      }),
      { seed: 1 },
    );
  });

  it("gives one answer for each damaged line", () => {
    const damage = fc.string({ unit: fc.constantFrom("!", "last", " ", "7", "-", "=", "é", "crash") });
    fc.assert(
      fc.property(damage, (line) => {
        expect(read([`${MARKER}${line}\n`]).answers).toMatchObject([
          { steps: expect.any(Number), text: expect.any(String) },
        ]);
      }),
      { seed: 2 },
    );
  });
});

describe.each(builtInNames())("the judge of %s", (name) => {
  it("asks the same questions of damaged replies, and can explain each wrong answer", async () => {
    const { judge, cases } = await loadSuite(loadAssignment(name), "public");
    const words = [
      "0",
      "1",
      "-1",
      "99",
      "1e999",
      "NaN",
      ",",
      ";",
      " ",
      "\n",
      "\t",
      "|",
      ":",
      "[",
      "null",
      "g",
      "At",
      "0,0;",
      "2,3;",
      "1.5",
    ];
    const reply = fc.record({
      text: fc.string({ unit: fc.constantFrom(...words), maxLength: 14 }),
      fault: fc.constantFrom(undefined, undefined, { kind: "crash", message: "x" }, { kind: "timeout", message: "x" }),
    });
    const own = cases.filter((one) => one.part === cases[0].part);
    const counts = new Set();
    let explained = 0;

    await fc.assert(
      fc.asyncProperty(fc.array(reply, { minLength: 1, maxLength: 7 }), async (replies) => {
        let count = 0;
        const next = () => replies[count++ % replies.length];
        const traces = [];
        for (const one of own)
          traces.push(await one.run({ ask: async (requests) => requests.map(next), run: async () => next() }));
        const results = judge.judge(traces);
        counts.add(results.map((findings) => findings.length).join());
        for (const findings of results) {
          for (const finding of findings.filter(({ kind }) => kind === "wrong").slice(0, 8)) {
            expect(toExample(finding.explain()).summary).not.toMatch(/undefined|^$/);
            explained++;
          }
        }
      }),
      { seed: 3, numRuns: 25 },
    );
    expect(counts.size).toBe(1);
    expect(explained).toBeGreaterThan(0);
  });
});
