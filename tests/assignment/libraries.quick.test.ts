import { join } from "node:path";
import { expect, it } from "vitest";
import { inLibFolder } from "../../harness/assignment/libraries.ts";
import { folderWith } from "../gradehound.ts";

it("gives each library a place of its own, whatever the names", () => {
  const jars = { "2-a.jar": "first", "x/a.jar": "second", "y/a.jar": "third" };
  const folder = folderWith(jars);

  const placed = new Map(inLibFolder(Object.keys(jars).map((path) => join(folder, path))));

  expect([...placed.values()].map(String)).toEqual(Object.values(jars));
});
