import { SourceMap } from "node:module";
import { expect, it } from "vitest";
import { compileForRunner } from "../../harness/languages/script/compile.ts";
import { readScript } from "../../harness/languages/script/syntax.ts";

async function compiled(text) {
  const file = { path: "main.ts", text, isTypeScript: true, hasLegacyDecorators: false, countsSteps: false };
  const { module, errors } = await compileForRunner({ ...file, reading: readScript(file) }, false);
  expect(errors).toEqual([]);
  return module;
}

it("makes CommonJS of a module that awaits at its top level, with imports and exports that stay live", async () => {
  const { code } = await compiled(`import { times, set } from "./times"
    export let all = 0
    outer: for await (const a of [1]) for await (const b of [await a]) { set(await await b + 1); continue outer }
    await using file = { async [await Symbol.asyncDispose]() {} }
    all = (await { times }).times * -await Promise.resolve(-21)`);
  const other = { times: 0, set: (times) => Object.assign(other, { times }) };
  const module = { exports: {} };

  await new (async () => {}).constructor("module", "require", code)(module, () => other);

  expect(module.exports.all).toBe(42);
});

it("keeps the student's lines in its source map", async () => {
  const { code, map } = await compiled("interface A {\n  a: 1;\n}\nawait 1;\n\nconst a = await fails();");
  const lines = code.split("\n");
  const line = lines.findIndex((text) => text.includes("fails"));

  expect(new SourceMap(JSON.parse(map)).findEntry(line, lines[line].indexOf("fails")).originalLine + 1).toBe(6);
});
