import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  BOTH,
  CAT,
  CLASS_FILE,
  DOG,
  entryTexts,
  find,
  java,
  script,
  starterOf,
  tarGz,
  textsOf,
  under,
  zip,
} from "./fixtures.ts";

const UUID = "0b9d5c1e-7a44-4f0e-9c1b-3f2a6d8e9a10";

describe("work that is packed or named in another way", () => {
  it("needs no note in its clean form", async () => {
    expect(await find(BOTH)).toEqual({
      work: {
        language: "java",
        files: [
          { path: "Cat.java", text: CAT },
          { path: "Dog.java", text: DOG },
        ],
        entries: { cat: "Cat.java", dog: "Dog.java" },
        documents: {},
      },
      used: ["Cat.java", "Dog.java"],
      holds: [],
      notes: [],
    });
  });

  it.each([
    ["a jar", async () => ({ "P11.jar": await zip({ ...BOTH, "Cat.class": CLASS_FILE }) }), "P11.jar"],
    ["a jar in a zip", async () => ({ "a.zip": await zip({ "b/P11.jar": await zip(BOTH) }) }), "a.zip"],
    ["a tar.gz", async () => ({ "work.tar.gz": await tarGz(under("./lab/", BOTH)) }), "work.tar.gz"],
    ["a tar.gz that Canvas renamed", async () => ({ "a.tar-1.gz": await tarGz(BOTH) }), "a.tar-1.gz"],
    ["a tar.gz called zip", async () => ({ "a.zip": await tarGz(BOTH) }), "a.zip"],
    ["loose files beside the same in a jar", async () => ({ ...BOTH, "P11.jar": await zip(BOTH) }), "P11.jar/Cat.java"],
    ["a lower-case name", () => ({ "cat.java": CAT, "Dog.JAVA": DOG }), "cat.java was read as Cat.java"],
    ["a browser's copy", () => ({ "Cat (1).java": CAT, "Dog(2).java": DOG }), "Cat (1).java was read as Cat.java"],
    ["Canvas's suffixes", () => ({ "Cat (1)-2.java": CAT, [`Dog-${UUID}.java`]: DOG }), "read as Dog.java"],
    ["Notepad's extension", () => ({ "Cat.java.txt": CAT, "Dog - Copy.java": DOG }), "Cat.java.txt"],
    ["a file named for its author", () => ({ "Doe_Cat.java": CAT, "Dog.java": DOG }), "Cat was found in Doe_Cat.java"],
    ["a copy of a supplied file", () => ({ ...BOTH, "Pet-1.java": "broken" }), "Pet-1.java"],
    ["an untouched starter beside it", () => ({ ...under("src/", BOTH), ...starterOf("java") }), "found in src/"],
    [
      "untouched starters in other languages",
      () => ({ ...BOTH, ...starterOf("typescript"), ...starterOf("javascript") }),
      "",
    ],
    [
      "unrelated files that differ",
      () => ({ ...BOTH, "a/Main.java": "class Main {", "b/Main.java": "class Main {}" }),
      "",
    ],
    ["an unrelated file too large to read", () => ({ ...BOTH, "bundle.js": "x".repeat(3e6) }), "bundle.js"],
    ["a broken library", () => ({ ...BOTH, "lib/junit.jar": "not a jar" }), ""],
    [
      "an Eclipse project zipped on a Mac",
      async () => ({
        "lab.zip": await zip({
          ...under("lab/src/", BOTH),
          "lab/bin/Cat.class": CLASS_FILE,
          "lab/.git/Cat.java": "old",
          "lab/node_modules/x/Cat.js": "x",
          "__MACOSX/lab/src/._Cat.java": "\0\0",
        }),
      }),
      "lab.zip",
    ],
  ])("finds it in spite of %s", async (_, files, note) => {
    const found = await find(await files());

    expect(found.holds).toEqual([]);
    expect(found.work.language).toBe("java");
    expect(entryTexts(found)).toEqual([CAT, DOG]);
    expect(found.notes.join()).toContain(note);
    expect(Object.keys(textsOf(found)).join()).not.toMatch(/Pet/);
  });

  const text = "// Zoë “Z” Doe\nclass Cat {}\n";
  const crlf = text.replaceAll("\n", "\r\n");
  it.each([
    ["UTF-8 with a mark and CRLF", Buffer.from(`\ufeff${crlf}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${crlf}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(crlf.replace("“", "\x93").replace("”", "\x94"), "latin1")],
  ])("reads %s as the same text", async (_, bytes) => {
    expect(textsOf(await find({ "Cat.java": bytes }))).toEqual({ "Cat.java": text });
  });

  it("notes an added package line", async () => {
    const found = await find({ ...BOTH, "Cat.java": `package p11; import java.util.*; ${CAT}` });

    expect(found).toMatchObject({ holds: [], notes: ["The work was compiled in its own package, p11."] });
  });

  it("gives a Java helper the name of its class", async () => {
    const found = await find({ ...BOTH, "Cat.java": java("Cat", "Paw paw;"), "paw-2.java": java("Paw") });

    expect(Object.keys(textsOf(found))).toEqual(["Cat.java", "Dog.java", "Paw.java"]);
  });

  it("finds a script's helper wherever an upload form has put it, and leaves a real suffix alone", async () => {
    const imports = 'import "./lib/paw.js"; require("./part-1"); import "./part";';
    const found = await find({
      "Cat-1.ts": script("Cat", imports),
      "Paw-2.ts": "1",
      "part-1.js": "2",
      "part.mjs": "3",
    });

    expect(found.holds).toEqual([]);
    expect(found.work.language).toBe("typescript");
    expect(found.used).toEqual(["Cat.ts", "Paw-2.ts", "part-1.js", "part.mjs"]);
  });

  it("takes a file that is imported under a copy's name, or by a path from the top, for a helper", async () => {
    const files = {
      "Cat.js": script("Cat", 'import "./Cat-2"; import "/lab/paw.js";'),
      "Cat-2.js": "1",
      "paw.js": "2",
    };

    expect(await find(files)).toMatchObject({ holds: [], used: ["Cat-2.js", "Cat.js", "paw.js"] });
  });

  it("keeps helpers of one name in two folders apart", async () => {
    const files = {
      "Cat.js": script("Cat", 'import "./a"; import "./b/index.js";'),
      "a/index.js": "1",
      "b/index.js": "2",
    };
    const found = await find(files);

    expect(found.holds).toEqual([]);
    expect(textsOf(found)).toEqual(files);
  });

  const typed = "export class Cat { lives: number = 9; purr(times: number): boolean { return times > this.lives; } }";
  it.each([
    ["its place", { "dist/Cat.js": "var stale" }],
    ["a source map", { "src/Cat.js": "var stale\n//# sourceMappingURL=Cat.js.map" }],
    ["the compiler's preamble", { "src/Cat.js": 'Object.defineProperty(exports, "__esModule", { value: true });' }],
    ["its words", { "src/Cat.js": "export class Cat {\n  lives = 9\n  purr(times) { return times > this.lives }\n}" }],
  ])("ignores JavaScript that is shown to be compiled by %s", async (_, output) => {
    const found = await find({ "src/Cat.ts": typed, ...output });

    expect(found.holds).toEqual([]);
    expect(Object.keys(textsOf(found))).toEqual(["src/Cat.ts"]);
  });

  it.each([
    [
      "JavaScript beside TypeScript",
      { "Cat.ts": typed, "Cat.js": "export class Cat { lives = 9; purr(times) { return times >= this.lives } }" },
    ],
    ["Java in a folder called build", { "Cat.java": CAT, "build/Cat.java": java("Cat", "int lives = 8;") }],
  ])("does not take %s for a build's output without evidence", async (_, files) => {
    const { holds, onLoss = [] } = await find(files);

    expect([...holds, ...onLoss]).toEqual([expect.stringContaining("differing versions")]);
  });

  it.each([
    ["a comment", { "Cat.js": script("Cat", '// require("./paw")'), "a/paw.js": "1", "b/paw.js": "2" }],
    ["a string", { "Cat.js": script("Cat", `"import './paw'";`), "a/paw.js": "1", "b/paw.js": "2" }],
    [
      "a method's name",
      { "Cat.java": java("Cat", "void Paw() {}"), "a/Paw.java": java("Paw"), "b/Paw.java": java("Paw", ";") },
    ],
  ])("holds nobody for differing files that only %s mentions", async (_, files) => {
    expect((await find(files)).holds).toEqual([]);
  });

  it("takes JavaScript beside an untouched TypeScript starter as the work", async () => {
    const found = await find({ ...starterOf("typescript"), "Cat.js": script("Cat"), "Dog.js": script("Dog") });

    expect(found).toMatchObject({
      holds: [],
      work: { language: "javascript", entries: { cat: "Cat.js", dog: "Dog.js" } },
    });
  });

  it("holds nobody for another project's class of the same name", async () => {
    const found = await find({
      "p4/Cat.java": `package p4; ${java("Cat", "Node root; class Leaf {} Leaf leaf;")}`,
      "p4/Node.java": `package p4; ${java("Node")}`,
      "p3/Node.java": `package p3; ${java("Node", "int other;")}`,
      "a/Leaf.java": `package p4; ${java("Leaf", "int a;")}`,
      "b/Leaf.java": `package p4; ${java("Leaf", "int b;")}`,
    });

    expect(found.holds).toEqual([]);
  });

  it("grades one part when the other was not handed in", async () => {
    const found = await find({ "Cat.java": CAT, "DogTest.java": java("DogTest") });

    expect(found.holds).toEqual([]);
    expect(found.work.entries).toEqual({ cat: "Cat.java" });
    expect(found.notes).toEqual(["No source file for Dog was found, so its marks are lost."]);
  });

  it("finds the same whatever the order of an archive's entries", async () => {
    const entries = Object.entries({
      ...BOTH,
      "b/Cat.java": java("Cat"),
      "a/cat.java": java("Cat", ";"),
      "Dog-1.java": DOG,
    });
    const expected = await find({ "a.zip": await zip(entries) });
    expect(expected.work).toBeDefined();
    const orders = fc.shuffledSubarray(entries, { minLength: entries.length });

    await fc.assert(
      fc.asyncProperty(
        orders,
        async (order) => void expect(await find({ "a.zip": await zip(order) })).toEqual(expected),
      ),
      { seed: 4, numRuns: 15 },
    );
  });
});
