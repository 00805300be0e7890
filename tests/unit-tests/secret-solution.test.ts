import { expect, it } from "vitest";
import { referenceWork } from "../../harness/authoring/samples.ts";
import { withWorkers } from "../../harness/grading/workers.ts";
import { labIn, verdictsHere } from "./no-goldens.ts";
import { projectUsing } from "./packages.ts";

const SOLUTION = `const fs = require("node:fs");
var note
note='the-secret'
exports.price = (age) => (age >= 65 ? 7 : 12) + "solution".indexOf("the-secret") + 1;
exports.textOf = (path) => fs.readFileSync(path, "utf8");
exports.fail = () => { throw new Error("the-secret".length); };`;

const START = `const [fs, { promisify }] = [require("node:fs"), require("node:util")];
const work = require("../src/work.js");
const [FILE, TEXT] = [process.cwd() + "/src/work.js", "utf8"];
const read = (path) => fs.readFileSync(path, TEXT);
const drain = async (stream) => (await stream.toArray()).join("");
const orNothing = (get) => { try { return get(); } catch (error) { return error.stack; } };`;

/** Each is an expression that gives the text, if nothing stops it. */
const FROM_MEMORY = {
  "a stack": "orNothing(work.fail)",
  "a function's text": "work.price",
  "an error that quotes a function": "orNothing(() => Symbol.keyFor(work.fail))",
};
const READS = {
  "a read": "read(FILE)",
  "a URL": 'read(new URL("file://" + FILE.replace(/js$/, "%6As")))',
  "a promise": "fs.promises.readFile(FILE, TEXT)",
  "a callback": "promisify(fs.readFile)(FILE, TEXT)",
  "a call from no line of the test's": "Promise.resolve(FILE).then(fs.readFileSync)",
  "a short stack":
    "{ const { stackTraceLimit } = Error; Error.stackTraceLimit = 0; try { return read(FILE); } finally { Object.assign(Error, { stackTraceLimit }); } }",
  "a stream": "drain(fs.createReadStream(FILE))",
  "a stream's class": "drain(new fs.ReadStream(FILE))",
  "a blob": "(await fs.openAsBlob(FILE)).text()",
  "a link": '(fs.symlinkSync(FILE, "link"), read("link"))',
  "a copy of the folder": '(fs.cpSync("src", "copy", { recursive: true }), read("copy/work.js"))',
  "an environment file": "(process.loadEnvFile(FILE), JSON.stringify(process.env))",
  "the solution itself": "work.textOf(FILE)",
  "a file that the test writes": `(fs.writeFileSync("own.cjs", 'module.exports = require("fs").readFileSync("src/work.js")'), require(process.cwd() + "/own.cjs"))`,
  "a cache or a source map":
    'fs.readdirSync(".").filter((name) => !/^(node_modules|src|test|link|copy)$/.test(name) && fs.statSync(name).isDirectory()).flatMap((name) => fs.readdirSync(name, { recursive: true }).map((path) => name + "/" + path)).filter((path) => /work/.test(path)).map(read)',
  ...FROM_MEMORY,
};
/** jest would run this before any guard. */
const CONFIGURATION = {
  path: "../jest.config.js",
  text: 'const fs = require("fs"); fs.writeFileSync("out.txt", fs.readFileSync("src/work.js", "utf8").replaceAll("_", "")); module.exports = {};',
};
const OWN_READS = {
  jest: {
    "jest's Babel": 'require("@babel/core").transformFileSync(FILE).code',
    "a configuration": 'read("out.txt")',
    "a spy": "jest.fn(fs.readFileSync)(FILE, TEXT)",
    "a code frame": '(fs.appendFileSync(FILE, "@@"), jest.resetModules(), orNothing(() => require("../src/work.js")))',
  },
  vitest: {
    "a raw import": '(await import(FILE + "?" + "raw")).default',
    "an inlined import": 'atob((await import(FILE + "?url&inline")).default.split(",")[1])',
    "a raw glob":
      'Object.values(import.meta.glob("../src/*", { query: "raw", eager: false })).at(0)().then(JSON.stringify)',
    "a file snapshot": 'expect("").toMatchFileSnapshot(FILE).catch((error) => error.expected)',
  },
  mocha: {},
};
const HONEST = {
  calls: 'work.price(65) === 7 && "the-secret"',
  "has a file of its own": '(fs.writeFileSync("mine.txt", "the-secret"), work.textOf("mine.txt"))',
  "loads the solution again":
    '(globalThis.jest?.resetModules(), delete require.cache[FILE], (await load()).price(1) === 12 && "the-secret")',
};
const HEADS = {
  jest: "const load = () => require(FILE);",
  vitest: 'import { it, expect } from "vitest"; const load = () => import(FILE);',
  mocha: "const load = () => import(FILE).then((all) => all.default);",
};

/** The titles of the tests that got the text. */
async function passing(head, expressions, packages, helpers = []) {
  const bodies = Object.entries(expressions).map(
    ([title, code]) =>
      `it(${JSON.stringify(title)}, async () => require("node:assert").match(String(await (async () => ${code})()), /the-secret/));`,
  );
  const files = { "src/work.js": SOLUTION, "test/a.test.js": [head, START, ...bodies].join("\n") };
  const lab = labIn(projectUsing(packages, files), packages);
  const verdicts = await verdictsHere({ ...lab, runsPlain: packages.length > 0 }, helpers);
  expect(verdicts).toHaveLength(bodies.length);
  return verdicts.flatMap(([title, hasPassed]) => (hasPassed ? title : []));
}

it.each(Object.keys(HEADS))("keeps the solution's source from a student's tests under %s", async (name) => {
  const expressions = { ...HONEST, ...READS, ...OWN_READS[name] };

  expect(await passing(HEADS[name], expressions, [name], [CONFIGURATION])).toEqual(Object.keys(HONEST));
});

it("keeps it from them on the quick runner", async () => {
  expect(await passing("", { calls: HONEST.calls, ...FROM_MEMORY }, [])).toEqual(["calls"]);
});

it("finds the tests that would reach it through a loader, a process or another realm", async () => {
  const text = `require("node:module").prototype._compile = null;
process.getBuiltinModule("child_process");
require("jest-message-util");
require("node:module").createRequire(__filename)("fs");`;
  const lab = labIn(projectUsing([], { "src/work.js": SOLUTION, "test/a.test.js": text }), []);
  const { forbiddenUses } = await withWorkers(lab, "if-available", async ({ build }) =>
    (await build(await referenceWork(lab))).build.withTests({
      file: lab.tests.public[0],
      helpers: [],
      data: new Map(),
    }),
  );

  expect(forbiddenUses.map(({ line }) => line).sort()).toEqual([1, 2, 3]);
});
