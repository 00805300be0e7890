import { join } from "node:path";
import { expect, it } from "vitest";
import { succeed } from "../../authoring/folders.ts";
import { projectUsing } from "../../unit-tests/packages.ts";
import { newCommand } from "../../unit-tests/projects.ts";
import { gradeClass } from "../grading.ts";

const shelf = (sign: string, imports = "", item = "item") => ({
  "shelf.js": `${imports}
export class Shelf {
  items = [];
  add(item) { this.items.push(${item}); }
  above(least) { return this.items.filter((item) => item ${sign} least); }
}`,
});

/** The alias makes the lab run on the instructor's own vitest. */
async function labWith(lastAssertion: string) {
  const cwd = projectUsing(["vitest"], {
    "vitest.config.mjs":
      'export default { resolve: { alias: { "@own": process.cwd() + "/src" } }, test: { setupFiles: ["./prepare.js"] } };',
    "prepare.js": "globalThis.PREPARED = true;",
    "src/shelf.js": shelf(">")["shelf.js"],
    "test/shelf.test.js": `import { expect, it } from "vitest";
import { Shelf } from "../src/shelf.js";
it.each([1, 2, 3])("above %i", (least) => {
  const shelf = new Shelf();
  for (const item of [1, 2, 3]) shelf.add(item);
  expect(shelf.above(least)).toEqual([1, 2, 3].slice(least));
  ${lastAssertion}
});`,
  });
  await succeed(newCommand(["node_modules"]), { cwd });
  return join(cwd, "lab");
}

const LINE = [{ file: "shelf.js", line: 5 }];

it("finds the line under an installed framework, whether or not the quick runner can run the work", async () => {
  const aliased = {
    ...shelf(">=", 'import { same } from "@own/same";', "same(item)"),
    "same.js": "export const same = (item) => item;",
  };

  const reports = await gradeClass(await labWith(""), { plain: shelf(">="), aliased });

  expect([reports.plain.suspects, reports.aliased.suspects]).toEqual([LINE, LINE]);
});

it("finds the line where only right work gets as far as what the quick runner lacks", async () => {
  const { work } = await gradeClass(await labWith("expect(PREPARED).toBe(true);"), { work: shelf(">=") });

  expect(work.suspects).toEqual(LINE);
});
