import { describe, expect, it } from "vitest";
import { BOTH, CAT, CLASS_FILE, DOG, entryTexts, find, java, pets, script, starterOf } from "./fixtures.ts";

describe("work that a person must decide on", () => {
  const newer = java("Cat", "int lives = 8;");
  const usesPaw = java("Cat", "Paw paw;");
  const importsPaw = script("Cat", 'import "./paw";');

  it.each([
    ["two versions", { ...BOTH, "Cat (1).java": newer }, "differing versions of one file: Cat (1).java and Cat.java"],
    [
      "two versions of a helper",
      { "Cat.java": usesPaw, "Paw.java": java("Paw"), "v2/Paw.java": java("Paw", ";") },
      "Paw.java and v2/Paw.java",
    ],
    [
      "two projects that differ in a helper",
      { "a/Cat.js": importsPaw, "a/paw.js": "1", "b/Cat.js": importsPaw, "b/paw.js": "2" },
      "a/paw.js and b/paw.js",
    ],
    [
      "two versions of a helper that is named with its package",
      {
        "Cat.java": java("Cat", "toy.Ball ball;"),
        "toy/Ball.java": `package toy; ${java("Ball")}`,
        "v2/toy/Ball.java": `package toy; ${java("Ball", ";")}`,
      },
      "toy/Ball.java and v2/toy/Ball.java",
    ],
    ["two languages", { ...BOTH, "Cat.ts": script("Cat") }, "two languages"],
    [
      "a part that is only a class file",
      { "Cat.java": CAT, "Dog.class": CLASS_FILE },
      "class files with no source: Dog.class",
    ],
    ["a helper that is only a class file", { ...BOTH, "Cat.java": usesPaw, "Paw.class": CLASS_FILE }, "Paw.class"],
    ["a class file renamed as a source", { "Cat.java": CAT, "Dog.java": CLASS_FILE }, "Dog.java is not plain text"],
    ["a part in a word processor's file", { "Cat.java": CAT, "Dog.docx": "PK" }, "Dog.docx may be the work"],
    ["a misspelt part", { "Cat.java": CAT, "Dogg.java": java("Dogg") }, "Dogg.java may be the work"],
    ["Ruby beside the untouched starter", { ...starterOf("java"), "cat.rb": "nil" }, "cat.rb is in a language"],
  ])("holds %s, with the marks so far", async (_, files, cause) => {
    const found = await find(files);

    expect(found.holds).toEqual([expect.stringContaining(cause)]);
    expect(found.work.entries.cat).toBeDefined();
  });

  it.each([
    ["class files alone", { "Cat.class": CLASS_FILE, "Dog.class": CLASS_FILE }, "class files with no source"],
    ["nothing recognisable", { "essay.pdf": "%PDF-" }, "recognisable as Cat and Dog. It holds essay.pdf."],
    ["clutter alone", { ".DS_Store": "" }, "It holds no files."],
    ["Python", { "main.py": "pass" }, "main.py is in a language that the assignment does not allow"],
  ])("holds %s", async (_, files, cause) => {
    expect(await find(files)).toEqual({ holds: [expect.stringContaining(cause)], notes: [] });
  });

  it("holds a language that this assignment leaves out", async () => {
    const found = await find({ ...starterOf("java"), "Cat.ts": script("Cat") }, { ...pets, languages: ["java"] });

    expect(found.work).toBeUndefined();
    expect(found.holds).toEqual(["Cat.ts is in a language that the assignment does not allow. It takes Java."]);
  });

  const oneProgram = { ...pets, kind: "program", parts: pets.parts.slice(0, 1) };

  it.each([
    ["a backup", { "Cat.java": CAT, "old/Cat.java": newer }, "Cat.java", "differing versions"],
    ["a backup by its name", { "Cat_old.java": newer, "Cat.java": CAT }, "Cat.java", "differing versions"],
    ["a class that has moved", { "Pets.java": CAT, "old/Cat.java": newer }, "Pets.java", "differing versions"],
    ["a later version", { "Cat.js": "1", "Cat_final2.js": "2" }, "Cat.js", "Cat_final2.js may be the work"],
    [
      "another name",
      { "index.js": 'require("./paw")', "paw.js": "1", "eslint.config.js": "2" },
      "index.js",
      "asks for the name Cat",
    ],
    ["another name and a backup", { "lab.js": "1", "old/Cat.js": "2" }, "lab.js", "lab.js and old/Cat.js"],
  ])("holds work with %s only if it loses marks", async (_, files, entry, cause) => {
    const { work, holds, onLoss } = await find(files, oneProgram);

    expect([work.entries.cat, holds, onLoss[0]]).toEqual([entry, [], expect.stringContaining(cause)]);
  });

  it("takes no folder for a backup because its name starts alike, and no driver for a later version", async () => {
    const files = { "Oldham/Cat.js": "1", "CatDriver.js": "2", "Oldham/Cat3.js": "3" };

    expect(await find(files, oneProgram)).toMatchObject({ holds: [], used: ["Oldham/Cat.js"], onLoss: undefined });
  });

  it("gives the marks so far for the later copy, and not for a backup", async () => {
    expect(entryTexts(await find({ ...BOTH, "Cat-2.java": newer }))).toEqual([newer, DOG]);
    expect(entryTexts(await find({ "backup/Cat.java": CAT, "src/main/Cat.java": newer }))).toEqual([newer]);
  });
});
