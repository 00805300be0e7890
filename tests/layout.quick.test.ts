import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { parse } from "@babel/parser";
import { expect, it } from "vitest";
import { pathsBelow } from "../harness/assignment/folders.ts";
import { installed } from "../harness/installation.ts";
import { LANGUAGES } from "../harness/languages/languages.ts";

const architecture = readFileSync(installed("docs", "architecture.md"), "utf8");
const FOLDERS = [...architecture.matchAll(/^\| `(\w+)\/` \|/gm)].map(([, name]) => name);
const ORDER = ["errors.ts", "installation.ts", "cleanup.ts", ...FOLDERS, "plugin.ts", "cli.ts", "start.ts"];

const sources = pathsBelow(installed("harness"))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const options = {
      sourceType: "module",
      plugins: ["typescript", ...(path.endsWith("x") ? ["jsx"] : [])],
      tokens: true,
    };
    const { tokens } = parse(readFileSync(installed("harness", path), "utf8"), options);
    return { path, strings: tokens.filter(({ type }) => type.label === "string").map(({ value }) => value) };
  });

const placeOf = (path) => ORDER.indexOf(path.split("/")[0]);

it("has just the folders that the architecture lists", () => {
  expect(readdirSync(installed("harness")).sort()).toEqual(ORDER.toSorted());
});

it("imports from no folder that comes later, not even a type", () => {
  const imports = sources.flatMap(({ path, strings }) =>
    strings
      .filter((text) => /^\.\.?\/.*\.tsx?$/.test(text))
      .map((text) => [path, posix.join(posix.dirname(path), text)]),
  );

  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([from, to]) => placeOf(to) > placeOf(from) || placeOf(to) < 0)).toEqual([]);
});

it("names a language only under languages/, and in the type of their names", () => {
  const words = LANGUAGES.flatMap(({ name, title, extensions }) => [name, title, extensions[0]]);
  const naming = sources.filter(
    ({ path, strings }) => !path.startsWith("languages/") && strings.some((text) => words.includes(text)),
  );

  // Page bundling picks esbuild's output by its ending.
  expect(naming.map(({ path }) => path)).toEqual(["assignment/plugin/types.ts", "views/pages/bundle.ts"]);
});

it("has the same languages in its schemas", () => {
  const schema = (name) => JSON.parse(readFileSync(installed("schemas", `${name}.schema.json`), "utf8"));
  const names = LANGUAGES.map(({ name }) => name);
  const { languages, drivers } = schema("assignment").properties;

  expect([languages.items.enum, languages.default.toSorted()]).toEqual([names, names.toSorted()]);
  expect(Object.keys(drivers.properties)).toEqual([...new Set(LANGUAGES.map(({ family }) => family))]);
  expect(JSON.stringify(schema("report"))).toContain(JSON.stringify(names).slice(0, -1));
});
