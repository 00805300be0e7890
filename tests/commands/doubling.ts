import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect } from "vitest";
import { installed } from "../../harness/installation.ts";
import { recorded } from "../built-once.ts";
import { folderWith, gradehound } from "../gradehound.ts";

const printing = (expression) =>
  `const n = Number(require("node:fs").readFileSync(0, "utf8"));\nconsole.log(${expression});\n`;

export const RIGHT = printing("2 * n");
export const NO_NEGATIVES = printing("Math.abs(2 * n)");
export const ONE_SLIP = printing("2 + n");
export const ONLY_PUBLIC = printing("n > 1000 ? 0 : 2 * n");

/** An assignment that is quick to grade: print twice the number that is read. */
export function doublingAssignment(
  manual = [{ id: "display", title: "Display", points: 5, extra: true }],
  settings = {},
) {
  const item = (id, points) => ({ id, title: id, points, groups: [{ id, title: id }] });
  return recorded({
    "assignment.json": JSON.stringify({
      version: 1,
      name: "doubling",
      title: "Doubling",
      kind: "program",
      languages: ["javascript"],
      parts: [{ id: "main", title: "Main", entry: "main" }],
      documents: [{ name: "README", required: true }],
      rubric: [item("positive", 60), item("negative", 40)],
      manual,
      reference: "reference",
      ...settings,
    }),
    "reference/javascript/main.js": RIGHT,
    "public/positive.in": "4\n",
    "public/negative.in": "-4\n",
    "hidden/positive.in": "424242\n",
  });
}

/** For the tests that grade wrong work again and again, and never look at its faulty line. */
export const unsearchedDoubling = () => doublingAssignment(undefined, { search: false, generatedCases: false });

export const handedIn = (folder, code) => ({ [`${folder}/main.js`]: code, [`${folder}/README`]: "Read me." });

const validate = new Ajv({ allowUnionTypes: true }).compile(
  JSON.parse(readFileSync(installed("schemas", "report.schema.json"), "utf8")),
);

/** An instructor's working folder, with the class in class/ and the results in out/. */
export function desk(assignment, files) {
  const folder = folderWith(files);
  const path = (...parts) => join(folder, ...parts);
  const read = (...parts) => readFileSync(path(...parts), "utf8");
  const args = ["grade", assignment, "class", "--out", "out"];
  const report = (out = "out") => {
    const value = JSON.parse(read(out, "report.json"));
    validate(value);
    expect(validate.errors).toBeNull();
    return value;
  };
  return {
    path,
    read,
    args,
    report,
    grade: (...flags) => gradehound([...args, ...flags], { cwd: folder }),
    decide: (...rows) =>
      writeFileSync(path("out/decisions/ta.csv"), ["student,decision,item,value,reason", ...rows].join("\n")),
    scores: (out = "out") =>
      Object.fromEntries(report(out).submissions.map(({ id, score, status }) => [id, score ?? status])),
  };
}
