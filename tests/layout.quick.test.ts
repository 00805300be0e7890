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
    const textsOf = (...labels) =>
      tokens.filter(({ type }) => labels.includes(type.label)).map(({ value }) => value.pattern ?? value);
    const strings = textsOf("string");
    const imports = strings.filter((text) => /^\.\.?\/.*\.tsx?$/.test(text));
    return {
      path,
      strings,
      imports: imports.map((text) => posix.join(posix.dirname(path), text)),
      literals: textsOf("string", "template", "regexp").filter((text) => !imports.includes(text)),
    };
  });

const placeOf = (path) => ORDER.indexOf(path.split("/")[0]);

it("has just the folders that the architecture lists", () => {
  expect(readdirSync(installed("harness")).sort()).toEqual(ORDER.toSorted());
});

it("imports from no folder that comes later, not even a type", () => {
  const imports = sources.flatMap(({ path, imports }) => imports.map((to) => [path, to]));

  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([from, to]) => placeOf(to) > placeOf(from) || placeOf(to) < 0)).toEqual([]);
});

it("has no circle of imports", () => {
  const importsOf = new Map(sources.map(({ path, imports }) => [path, imports]));
  const isInCircle = ({ path, imports }) => {
    const all = new Set(imports);
    for (const one of all) for (const next of importsOf.get(one) ?? []) all.add(next);
    return all.has(path);
  };

  expect(sources.filter(isInCircle).map(({ path }) => path)).toEqual([]);
});

/** They hold gradehound's own small programs, in JavaScript, Perl and the shell. */
const HAS_OWN_PROGRAMS = /^sandbox\/|^handout\/gradescope\/scripts/;

// Each is looked for in strings, templates and regular expressions.
it.each([
  ["comments", /(?<!:)\\\/\\\/[.|]|\\\/\\\*/, []],
  ["operators", /^(&&|\|\||[=!]==?|\+\+|[-+]=)$/, []],
  ["statements", /\b(break|continue|return);|\bif \(|\) \? \(|else \{|\b(if|for)\|(for|while)\b/, []],
  ["braces", /^ [{}]$|\[;[{}]|\[\{\}\]/, []],
  ["imports", /\b(import|package|require)(\\b|\\\(|\[\\w)|\(\?:import\|/, []],
  ["library", /\b(println|indexOf|parseInt|toUpperCase|System\.)/, []],
  ["errors", /\w(Exception|Error)\b|\)Exception|ENOENT\[/, []],
  // An assignment's folder is read before any language is known. Canvas cannot show some kinds of file.
  ["compiled files", /\.\(?class\b|\|class\b/, ["assignment/folders.ts", "lms/canvas/feedback.ts"]],
  ["extensions and build files", /\.\(\?:java|\|java\||\[jt\]s|pom\\?\.xml|gradle/, []],
  // An example in the help, and gradehound itself, which is an npm package.
  ["package folders", /node_modules/, ["commands/new.ts", "handout/assignment-files.ts"]],
])("has a language's %s only under languages/", (_, syntax, excused) => {
  const found = sources.filter(({ literals }) => literals.some((text) => syntax.test(text))).map(({ path }) => path);
  const isInside = (path) => path.startsWith("languages/");

  expect(found.some(isInside)).toBe(true);
  expect(found.filter((path) => !isInside(path) && !HAS_OWN_PROGRAMS.test(path))).toEqual(excused);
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
  const { languages, drivers, releases } = schema("assignment").properties;

  const original = LANGUAGES.filter(({ isLateArrival }) => !isLateArrival).map(({ name }) => name);

  expect([languages.items.enum, languages.default.toSorted()]).toEqual([names, original.toSorted()]);
  expect(Object.keys(drivers.properties)).toEqual([...new Set(LANGUAGES.map(({ family }) => family))]);
  expect(Object.keys(releases.properties)).toEqual([...new Set(LANGUAGES.map(({ machine }) => machine.key))]);
  expect(JSON.stringify(schema("report"))).toContain(JSON.stringify(names).slice(0, -1));
});
