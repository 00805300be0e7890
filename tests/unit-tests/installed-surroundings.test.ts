import { expect, it } from "vitest";
import { IS_NODE_20 } from "../../harness/languages/script/engine.ts";
import { labIn, verdictsHere } from "./no-goldens.ts";
import { projectUsing } from "./packages.ts";

const verdictsUnder = async (name, files) =>
  Object.fromEntries(await verdictsHere({ ...labIn(projectUsing([name], files), [name]), runsPlain: true }));

it.runIf(IS_NODE_20)("gives vitest its kept modules, and the work none of Node's internals", async () => {
  const tests = `import fs from "node:fs"; import { builtinModules } from "node:module"; import { expect, it } from "vitest";
const kept = () => process.execArgv[process.execArgv.indexOf("--require") + 1].replace("modules.cjs", "thread.kept");
it("has them", () => expect(fs.readFileSync(kept(), "latin1")).toContain("/@vitest/runner/"));
it("can change them", () => fs.appendFileSync(kept(), ""));
it("can require an internal", () => require("internal/modules/esm/loader"));
it("can require the rest", () => ["fs", "node:" + "test"].map(require));
it("lists an internal", () => expect(builtinModules.join()).toContain("internal/"));
it("has the bindings", () => expect(globalThis.internalBinding).toBeDefined());`;

  expect(await verdictsUnder("vitest", { "src/work.js": "exports.one = 1;", "test/a.test.js": tests })).toEqual({
    ...{ "has them": true, "can require the rest": true },
    ...{ "can change them": false, "can require an internal": false, "lists an internal": false },
    "has the bindings": false,
  });
});

it("lets the work require a file of its own that is named like a test", async () => {
  const files = {
    "src/work.js": 'exports.two = () => require("./sums").add(1, 1);',
    "src/sums.js": "exports.add = (a, b) => a + b;",
    "test/sums.js": 'it("adds", () => require("node:assert").equal(require("../src/work").two(), 2));',
  };

  expect(await verdictsUnder("mocha", files)).toEqual({ adds: true });
});
