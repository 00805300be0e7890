/** A lab whose `power` is under a rule, and work for it in each language. */
import { expect } from "vitest";
import { gradeEach, lab } from "../grading.ts";

export const java = (members, imports = "") => ({
  "Main.java": `${imports}public class Main { public static void main(String[] a) { var in = new java.util.Scanner(System.in); for (int i = 0; i < 1; i++) System.out.println(power(in.nextInt(), in.nextInt())); }\n${members}\n}`,
});
export const script = (code, name = "Main.js") => ({
  [name]: `const [base, exponent] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n${code}\nconsole.log(power(base, exponent));`,
});
export const python = (code) => ({
  "Main.py": `base, exponent = [int(word) for word in input().split()]\n${code}\nprint(power(base, exponent))\n`,
});

export const RECURSIVE = script("function power(x, n) { return n === 0 ? 1 : x * power(x, n - 1); }");
const CASES = { "public/answers-1.in": "2 3", "public/answers-2.in": "5 0", "hidden/answers-3.in": "3 4" };
export const RULE = { in: "power", uses: ["recursion"], avoids: ["loop", "Math.pow", "**"] };

export const rubricWith = (rule) => [
  { id: "answers", title: "Answers", points: 60, groups: [{ id: "answers", title: "Answers" }] },
  { id: "style", title: "Style", points: 40, groups: [{ id: "style", title: "The rule is kept", rule }] },
];
export const labWith = (rule, reference = RECURSIVE) => lab(reference["Main.js"], CASES, { rubric: rubricWith(rule) });

/** Each with its verdict: "kept", "undecided", or what the student is told. */
export async function expectVerdicts(rule, works, reference) {
  const reports = await gradeEach(
    await labWith(rule, reference),
    Object.fromEntries(Object.entries(works).map(([id, [files]]) => [id, files])),
    "all",
  );
  const verdictOf = ({ score, remarks, feedback }) =>
    score === 100 ? (remarks.length > 0 ? "undecided" : "kept") : `${score} ${feedback.replace(/\s+/g, " ")}`;
  const expected = ([, verdict]) =>
    typeof verdict === "string" ? verdict : expect.stringMatching(new RegExp(`^60 .*${verdict.source}`));
  const each = (all, make) => Object.fromEntries(Object.entries(all).map(([id, one]) => [id, make(one)]));
  expect(each(reports, verdictOf)).toEqual(each(works, expected));
}
