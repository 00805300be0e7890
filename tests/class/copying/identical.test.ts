import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { desk, handedIn, NO_NEGATIVES, RIGHT, unsearchedDoubling } from "../../commands/doubling.ts";
import { folderWith } from "../../gradehound.ts";

const STARTER = "// Print twice the number.\n";

it("lists exact copies as one group however many they are, unless they are the starter", async () => {
  const assignment = folderWith();
  cpSync(await unsearchedDoubling(), assignment, { recursive: true });
  mkdirSync(join(assignment, "starter/javascript"), { recursive: true });
  writeFileSync(join(assignment, "starter/javascript/main.js"), STARTER);
  const work = { a: RIGHT, b: RIGHT, c: RIGHT, d: RIGHT, e: RIGHT, f: NO_NEGATIVES, g: STARTER, h: STARTER };
  const at = desk(
    assignment,
    Object.assign({}, ...Object.entries(work).map(([id, code]) => handedIn(`class/${id}`, code))),
  );

  const { stdout } = await at.grade("--no-search");

  expect(at.report().similar).toMatchObject([
    {
      similarity: 1,
      group: { kind: "identical", students: [..."abcde"] },
      matches: [{ left: { file: "main.js", lastLine: 2 } }],
    },
  ]);
  expect(stdout).toMatch(/100% +5 identical submissions +a, b, c, d/);
});
