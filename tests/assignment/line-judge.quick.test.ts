import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { differencesByLine } from "../../harness/assignment/lines/line-up.ts";
import { graded, succeed } from "../authoring/folders.ts";
import { folderWith } from "../gradehound.ts";

const RIGHT = `const text = require("fs").readFileSync(process.argv[2] ?? 0, "utf8");
const numbers = text.trim().split(/\\s+/).map(Number);
console.log("first", numbers[0]);
console.log("different", new Set(numbers).size);
console.log("last", numbers.at(-1));
`;
const EDITS = {
  "no-sign": ["numbers[0]", "Math.abs(numbers[0])"],
  "no-last-zero": ['console.log("last"', 'if (numbers.at(-1)) console.log("last"'],
  slow: ["new Set(numbers).size", "numbers.filter((n, i) => numbers.findIndex((m) => m === n) === i).length"],
};
const making = (...ids) => ids.reduce((code, id) => code.replace(...EDITS[id]), RIGHT);

const BY_HAND = `import java.util.*;
public class Main {
    public static void main(String[] args) throws Exception {
        java.io.InputStream in = args.length > 0 ? new java.io.FileInputStream(args[0]) : System.in;
        List<Integer> numbers = new ArrayList<>();
        String word = "";
        for (int c = in.read(); c >= 0; c = in.read()) {
            if (c > ' ') word += (char) c;
            else { numbers.add(Integer.parseInt(word)); word = ""; }
        }
        System.out.print("first " + numbers.get(0) + "  \\r\\ndifferent " + new HashSet<>(numbers).size());
        System.out.print("\\nlast " + numbers.get(numbers.size() - 1) + "\\n\\n");
    }
}`;

describe("a program with no judge", () => {
  let results = {};
  const named = (id) => results[id].diagnoses.map((diagnosis) => diagnosis.id).sort();

  beforeAll(async () => {
    const item = (id, points) => ({ id, title: id, points, groups: [{ id, title: id }] });
    const mistakes = Object.entries(EDITS).map(([id, [find, replace]]) => ({
      id,
      title: id,
      hint: "Look again.",
      samples: [{ edits: [{ file: "Main.js", find, replace }] }],
    }));
    const assignment = folderWith({
      "assignment.json": JSON.stringify({
        version: 1,
        name: "ends",
        title: "Ends",
        kind: "program",
        parts: [{ id: "main", title: "Main", entry: "Main" }],
        rubric: [item("plain", 50), item("odd", 30), item("efficiency", 20)],
        reference: "reference",
      }),
      "mistakes.yaml": JSON.stringify(mistakes),
      "reference/javascript/Main.js": RIGHT,
      "public/plain-file.args": '"my numbers.txt"\r\n',
      "public/plain-redirected.args": '<"my numbers.txt"',
      "public/my numbers.txt": "1 2 2\n",
      "public/Odd_both.in": "-1 5 0\n",
      "public/efficiency.in": `${Array.from({ length: 2000 }, (_, i) => i + 1).join(" ")}\n`,
    });
    await succeed(["golden", assignment]);
    results = await graded(
      assignment,
      folderWith({
        "by-hand/Main.java": BY_HAND,
        "one/Main.js": making("no-sign"),
        "two/Main.js": making("no-sign", "no-last-zero"),
        "slow/Main.js": making("slow"),
        "unknown/Main.js": RIGHT.replace("numbers[0]", "Math.max(0, numbers[0])"),
        "crashes/Main.js": `${RIGHT}throw new Error("late");`,
      }),
    );
  });

  it("gives full marks to work that parses by hand and ends its lines untidily", () => {
    expect(results["by-hand"].score).toBe(100);
  });

  it("charges one mistake to its own group, and names it", () => {
    expect([results.one.score, named("one")]).toEqual([70, ["no-sign"]]);
  });

  it("names two mistakes that show in the same case", () => {
    expect([results.two.score, named("two")]).toEqual([70, ["no-last-zero", "no-sign"]]);
  });

  it("takes only the efficiency marks from work that is right but slow", () => {
    expect([results.slow.score, named("slow")]).toEqual([80, ["slow"]]);
  });

  it("names nothing where the same line is wrong in another way", () => {
    expect([results.unknown.score, named("unknown")]).toEqual([70, []]);
  });

  it("gives nothing for right output that ends in a crash", () => {
    expect([results.crashes.score, named("crashes")]).toEqual([0, []]);
  });
});

it("finds a difference exactly when two texts differ, in slots that depend only on the expected text", () => {
  const text = fc
    .array(fc.constantFrom("a", "b", ""), { maxLength: 250, size: "max" })
    .map((lines) => lines.join("\n"));
  fc.assert(
    fc.property(text, fc.nat(500), fc.nat(3), fc.constantFrom("", "a", "\n", "c\n"), (expected, at, cut, put) => {
      const actual = expected.slice(0, at) + put + expected.slice(at + cut);
      const places = differencesByLine(expected, actual);

      expect(places).toHaveLength(differencesByLine(expected, expected).length);
      expect(places.some((instead) => instead !== undefined)).toBe(actual !== expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});
