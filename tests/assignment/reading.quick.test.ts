import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import judge from "../../cases/squirrel/judge.ts";
import { openCaseFile } from "../../harness/assignment/case-file.ts";
import { InputError } from "../../harness/errors.ts";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { folderWith } from "../gradehound.ts";

const SETTINGS = `{
  "version": 1,
  "name": "sums",
  "title": "Sums",
  "kind": "program",
  "parts": [{ "id": "main", "title": "Main", "entry": "Main" }],
  "rubric": [
    {
      "id": "sums",
      "title": "Sums",
      "points": 10,
      "groups": [
        { "id": "small", "title": "Small" },
        { "id": "large", "title": "Large", "needs": ["small"] }
      ]
    }
  ]
}
`;
const CLEAN = {
  "assignment.json": SETTINGS,
  "a.txt": "2\n3\nS-T\n-FD\n",
  "a.turns": "# Two turns\nSquirrel 2,3 on 5x7 with D 0,1 F 2,3\nTerrier 0,0 on 2x2 with S 1,1\n",
  "a.sweep": "Terrier S\n",
};

const folder = folderWith();

function readAs(name, content) {
  writeFileSync(join(folder, name), content);
  if (name === "assignment.json") return loadAssignment(folder);
  const { file, ...input } = judge.read(openCaseFile(join(folder, name)));
  return input;
}

describe.each(Object.entries(CLEAN))("%s", (name, clean) => {
  it.each([
    ["CRLF and a byte order mark", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["tabs", clean.replace(/ {2}|(?<=[\dr]) /g, "\t")],
    ["blank lines and spaces at the ends of lines", `\n${clean.replaceAll("\n", " \n\n")}`],
    ["no last line end", clean.trimEnd()],
  ])("means the same with %s", (_, saved) => {
    expect(readAs(name, saved)).toEqual(readAs(name, clean));
  });

  it("gives a result, or its line and a cause, however it is damaged", () => {
    const piece = fc.oneof(
      fc.constantFrom(...'{}[]",:#*&!|>-?%@`\\\n\t\0 0xSD', "null", "1e999", "-1", "99999999999", "__proto__", "---\n"),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(8), piece), { minLength: 1, maxLength: 3 });
    const outcomes = new Set();
    fc.assert(
      fc.property(edits, (chosen) => {
        const text = chosen.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), clean);
        try {
          readAs(name, text);
          outcomes.add("read");
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(new RegExp(`${name}:[1-9]\\d*: \\S`));
          outcomes.add("refused");
        }
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(outcomes.size).toBe(2);
  });
});

it("reads squares in a turn as the feedback prints them", () => {
  expect(readAs("a.turns", "terrier (0, 0) on 2 x 2 with s (1,1)")).toEqual(
    readAs("a.turns", "Terrier 0,0 on 2x2 with S 1,1"),
  );
});

it.each([
  ["assignment.json", '"points": 10,', '"points": 10', /:1[12]: this is not JSON/],
  ["assignment.json", '"points": 10,', '"points": 10, "points": 5,', /:11: this setting is given twice/],
  ["assignment.json", '"points": 10', '"points": "10"', /:11: rubric\/0\/points: must be number/],
  ["assignment.json", '"points": 10', '"points": 1e999', /:11: rubric\/0\/points: must be number/],
  ["assignment.json", '"needs"', '"need"', /:14: .*need: no such setting/],
  ["assignment.json", '["small"]', '["smal"]', /:14: .*there is no group "smal"/],
  ["assignment.json", '"id": "large"', '"id": "small"', /:14: .*two groups are called "small"/],
  ["assignment.json", '"name": "sums"', '"name": "My Sums"', /:3: name: must be made of small letters/],
  ["assignment.json", '"entry": "Main"', '"entry": "Main.java"', /:6: .*without its folder and extension/],
  ["assignment.json", '"program"', '"module"', /:5: kind: a module needs a "judge"/],
  ["a.txt", "-FD", "-FX", /:4: "X" is not a cell/],
  ["a.txt", "S-T", "S-", /:3: .*the width is 3/],
  ["a.txt", "2", "21", /:1: the height must be from 1 to 20/],
  ["a.turns", "S 1,1", "S 2,1", /:3: 2,1 is off the board/],
  ["a.sweep", "\n", "\n\nSquirrel D\n", /:3: expected just an animal and an obstacle/],
  ["a.sweep", "S", "S quarter", /:1: an animal among its opponents needs every pattern/],
])("refuses %s with %s made into %s", (name, find, replace, message) => {
  expect(() => readAs(name, CLEAN[name].replace(find, replace))).toThrow(message);
});

it.each([
  ["too large", `${SETTINGS}${" ".repeat(2 ** 20)}`, /the limit is 1 MB/],
  ["nested too deeply", `${"[".repeat(20_000)}${"]".repeat(20_000)}`, /:1: this is nested too deeply/],
])("refuses settings that are %s", (_, text, message) => {
  expect(() => readAs("assignment.json", text)).toThrow(message);
});
