import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { everyHash, hashCode } from "../../../harness/class/copying/hashes.ts";
import { rankPairs } from "../../../harness/class/copying/rank.ts";

/** Code of its own for each seed, five nodes to a line. */
const code = (seed, length = 200) =>
  fc.sample(fc.noBias(fc.constantFrom(..."abcdefghijklmnop")), { seed, numRuns: length });
const outlines = (kinds) => [{ file: "main.js", tokens: { kinds, lines: kinds.map((_, i) => Math.floor(i / 5) + 1) } }];
const work = (name, ...pieces) => ({ name, language: "javascript", code: hashCode(outlines(pieces.flat())) });
const names = (leads) => leads.map(({ left, right }) => `${left} ${right}`);

describe("similar code", () => {
  it("is reported with the lines on both sides", async () => {
    const [lead, ...others] = await rankPairs(
      [work("a", code(1), code(2)), work("b", code(3), code(1)), work("c", code(4))],
      [],
      [],
    );

    expect(others).toEqual([]);
    expect(lead).toMatchObject({ left: "a", right: "b", similarity: expect.closeTo(0.5, 0.8) });
    expect(lead.matches).toMatchObject([{ left: { line: 1, lastLine: 40 }, right: { line: 41, lastLine: 80 } }]);
  });

  it("sets each file beside its own copy, across a changed line, and leaves out scraps", async () => {
    const files = (name, ...contents) => ({
      name,
      language: "javascript",
      code: hashCode(contents.map((kinds, i) => ({ ...outlines(kinds)[0], file: `${name}${i}.js` }))),
    });
    const [shared, scrap] = [code(1), code(9, 20)];
    const changed = code(3).with(100, "z");
    const [{ matches }] = await rankPairs(
      [
        files("a", [...shared, ...code(2)], [...shared, ...code(3)]),
        files("b", [...shared, ...code(2)], [...shared, ...changed]),
      ],
      [],
      [],
    );
    const wide = (kinds) => [
      { file: "main.js", tokens: { kinds, lines: kinds.map((_, i) => Math.floor(i / 10) + 1) } },
    ];
    const [lead] = await rankPairs(
      [4, 5].map((seed) => ({ ...work(`s${seed}`), code: hashCode(wide([...scrap, ...code(seed, 50), ...shared])) })),
      [],
      [],
    );

    expect(matches).toMatchObject(
      [0, 1].map((i) => ({
        left: { file: `a${i}.js`, line: 1, lastLine: 80 },
        right: { file: `b${i}.js`, line: 1, lastLine: 80 },
      })),
    );
    expect(lead.matches.map(({ left }) => left.line)).toEqual([8]);
  });

  it("counts a team's work once, and is never between its members", async () => {
    const team = (name, seed) => [1, 2, 3].map((n) => ({ ...work(`${name}${n}`, code(seed)), team: name }));
    const fixed = { ...work("c4", code(2), code(3, 20)), team: "c" };

    expect(names(await rankPairs([...team("a", 1), ...team("b", 1), ...team("c", 2), fixed], [], []))).toEqual([
      "a1 b1",
    ]);
  });

  it("leaves out the starter", async () => {
    const students = [work("a", code(1), code(2)), work("b", code(1), code(3))];

    expect(await rankPairs(students, [], [])).toHaveLength(1);
    expect(await rankPairs(students, [], everyHash(outlines(code(1))))).toEqual([]);
  });

  it("leaves out what most of the class shares, and still finds the pair among them", async () => {
    const common = code(0, 600);
    const students = Array.from({ length: 60 }, (_, i) => work(`s${i}`, common, code(i === 50 ? 8 : i + 1)));

    const [shared, ...pairs] = await rankPairs(students, [], []);

    expect(names(pairs)).toEqual(["s7 s50"]);
    expect(shared.group).toEqual({ kind: "common", students: students.map(({ name }) => name) });
    expect(shared.matches).toMatchObject([{ left: { line: 1 }, right: { line: 1 } }]);
    expect(names(await rankPairs(students, [], everyHash(outlines(common))))).toEqual(["s7 s50"]);
  });

  it("counts identical submissions among those who share a solution", async () => {
    const original = { ...work("a", code(0, 600)), copies: [..."bcdef"] };
    const others = [work("g", code(0, 600), code(1, 50)), work("h", code(2)), work("i", code(3))];

    expect((await rankPairs([original, ...others], [], []))[0].group.students).toEqual([..."abcdefg"]);
    expect(await rankPairs([original, ...others.slice(1)], [], [])).toEqual([]);
  });

  it("is no lead where the class shares only a few usual lines", async () => {
    const students = Array.from({ length: 60 }, (_, i) => work(`s${i}`, code(0, 150), code(i + 1, 600)));

    expect(await rankPairs(students, [], [])).toEqual([]);
  });

  it("sets a lone file beside its copy, and not beside a like file of the other student's", async () => {
    const files = (name, contents) => ({
      name,
      language: "javascript",
      code: hashCode(Object.entries(contents).map(([file, kinds]) => ({ ...outlines(kinds)[0], file }))),
    });
    const squirrel = [...code(1, 400), ...code(2, 60), ...code(3, 100)];
    const terrier = [...squirrel.slice(0, -10), ...code(4, 10)];
    const [{ matches }] = await rankPairs(
      [
        files("a", { "Terrier.js": terrier, "Squirrel.js": squirrel.with(200, "z") }),
        files("b", { "Squirrel.js": squirrel }),
      ],
      [],
      [],
    );

    expect(new Set(matches.map(({ left }) => left.file))).toEqual(new Set(["Squirrel.js"]));
  });

  it("names everyone in a large ring of copies, without listing every pair", async () => {
    const students = Array.from({ length: 100 }, (_, i) => work(`s${i}`, code(i < 40 ? 0 : i)));
    const leads = await rankPairs(students, [], []);

    expect(new Set(leads.flatMap(({ left, right }) => [left, right])).size).toBe(40);
    expect(leads.length).toBeLessThanOrEqual(40);
  });

  it("is not a few shared lines, nor a match between two outside works", async () => {
    const outside = [work("x", code(5)), work("y", code(5))];

    expect(await rankPairs([work("a", code(1, 25)), work("b", code(1, 25))], outside, [])).toEqual([]);
  });
});
