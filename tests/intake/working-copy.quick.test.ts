import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readSubmission } from "../../harness/intake/single.ts";
import { folderWith } from "../gradehound.ts";
import { BOTH, CAT, DOG, entryTexts, fileWith, find, java, open, pets, starterOf, tarGz, zip } from "./fixtures.ts";

describe("a working copy", () => {
  const stale = () => zip({ "Cat.java": java("Cat", "int stale;"), "Dog.java": DOG });

  it("is checked by its loose files, though an earlier jar and the kit lie there", async () => {
    const folder = folderWith({
      ...BOTH,
      "P11.jar": await stale(),
      "old.zip": "damaged",
      ".gradehound/Cat.java": "x",
      "verdict.json": "{}",
    });
    const found = await open(readSubmission(folder, pets));

    expect(found.holds).toEqual([]);
    expect(entryTexts(found)).toEqual([CAT, DOG]);
  });

  it("is held for the same jar once it is handed in", async () => {
    expect((await find({ ...BOTH, "P11.jar": await stale() })).holds).toEqual([
      expect.stringContaining("Cat.java and P11.jar/Cat.java"),
    ]);
  });

  it("takes from an archive what is not loose", async () => {
    const found = await open(readSubmission(folderWith({ ...starterOf("java"), "P11.jar": await zip(BOTH) }), pets));

    expect(entryTexts(found)).toEqual([CAT, DOG]);
  });

  it("may be an archive", async () => {
    const submission = readSubmission(fileWith("doe.tar.gz", await tarGz(BOTH)), pets);

    expect(submission.id).toBe("doe");
    expect(entryTexts(await submission.open())).toEqual([CAT, DOG]);
  });

  it("must exist", () => {
    expect(() => readSubmission(join(folderWith({}), "typo"), pets)).toThrow("there is no such file or folder");
  });
});
