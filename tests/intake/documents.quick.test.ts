import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadAssignment } from "../../harness/languages/languages.ts";
import { find, java } from "./fixtures.ts";

describe("documents", () => {
  const treasure = loadAssignment("treasure");
  const code = { "Proj4.java": java("Proj4") };

  it.each(["README", "ReadMe.txt", "docs/read_me.md", "README-1", "README (2).txt", "Doe README.txt"])(
    "takes %s as the README",
    async (name) => {
      const found = await find({ ...code, [name]: "No help.", "p4_output-1.txt": "25.0" }, treasure);

      expect(found.holds).toEqual([]);
      expect(found.work.documents).toEqual({ README: "No help.", "p4-output.txt": "25.0" });
    },
  );

  it("counts a README that is a PDF", async () => {
    expect(await find({ ...code, "README.pdf": "%PDF-1.7" }, treasure)).toMatchObject({
      holds: [],
      work: { documents: { README: "" } },
    });
  });

  it("does not take the assignment's own README for the student's", async () => {
    const found = await find({ ...code, "README.md": readFileSync(join(treasure.folder, "README.md")) }, treasure);

    expect(found.holds).toEqual(["No README was handed in, and the assignment requires one."]);
    expect(found.work).toBeDefined();
  });
});
