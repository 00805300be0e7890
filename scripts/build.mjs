import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Ajv } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const forNode = { absWorkingDir: root, bundle: true, platform: "node", target: "node20" };

const TESTS = join(root, "harness/languages/script/runner/frameworks");

/** The frameworks keep their matchers and their state on `globalThis`, where a student's code could change them. */
const withOwnGlobal = {
  name: "own-global",
  setup({ onLoad, onResolve }) {
    const ownGlobal = JSON.stringify(join(TESTS, "own-global.ts"));
    const changing = (filter, change) =>
      onLoad({ filter }, ({ path }) => ({ contents: change(readFileSync(path, "utf8")) }));
    changing(
      /@vitest[\\/](expect[\\/].*|utils[\\/]dist[\\/]timers)\.js$/,
      (code) => `import { ownGlobal as globalThis } from ${ownGlobal};\n${code}`,
    );
    changing(
      /[\\/]expect[\\/]build[\\/]index\.js$/,
      (code) => `const globalThis = require(${ownGlobal}).ownGlobal;\n${code}`,
    );
    changing(
      /jestAdapterInit\.js$/,
      (code) =>
        `module.exports = (globalThis) => { const module = {};\n${code.replace("require.resolve('jest-each')", '"jest-each"')}\nreturn module.exports; };`,
    );
    // So that this timer of vitest's is not taken for one that a test left running.
    changing(/@vitest[\\/]runner[\\/]dist[\\/]chunk.*\.js$/, (code) =>
      code.replace("pendingCall ??= setTimeout(", "pendingCall ??= getSafeTimers().setTimeout("),
    );
    // jest-circus does not export the file.
    onResolve({ filter: /^jest-circus\// }, ({ path }) => ({ path: join(root, "node_modules", path) }));
    onResolve({ filter: /^(jest-snapshot|@jest\/expect)$/ }, () => ({ path: join(TESTS, "jest/no-snapshots.ts") }));
  },
};

export async function setup() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  const [pages, command, scripts] = await Promise.all([
    // Preact stays outside, so that a page and an assignment's replay share one copy when they are joined.
    build({
      absWorkingDir: root,
      entryPoints: ["harness/views/pages/browser/entries/*.tsx"],
      outdir: "dist/pages",
      bundle: true,
      format: "esm",
      external: ["preact"],
      metafile: true,
    }),
    // Libraries are bundled: loading their hundreds of files one by one would take longer than a check does.
    build({
      ...forNode,
      entryPoints: ["harness/cli.ts"],
      outfile: "dist/cli.cjs",
      external: ["esbuild"],
      // start.ts runs it as a plain script, since Node 20 can keep the compiled code of no other kind.
      define: { "import.meta.url": "bundleUrl" },
      supported: { "dynamic-import": false },
      banner: { js: '(require, bundleUrl) => {"use strict";' },
      footer: { js: "}" },
      // Every command reads all of it. Names stay as they are, for stack traces.
      minifyWhitespace: true,
      lineLimit: 120,
      metafile: true,
    }),
    build({
      ...forNode,
      entryPoints: {
        runner: "harness/languages/script/runner/main.ts",
        plain: "harness/languages/script/runner/plain.ts",
        tests: "harness/languages/script/runner/frameworks/main.ts",
        jest: "harness/languages/script/runner/frameworks/jest/packages.ts",
        vitest: "harness/languages/script/runner/frameworks/vitest/packages.ts",
        modules: "harness/languages/script/runner/kept-modules/main.ts",
        parser: "harness/languages/script/parser-thread.ts",
      },
      outdir: "dist",
      outExtension: { ".js": ".cjs" },
      external: ["internal/*"],
      plugins: [withOwnGlobal],
      metafile: true,
    }),
    ...readdirSync(join(root, "schemas")).map(compileSchema),
    build({ ...forNode, entryPoints: ["harness/plugin.ts"], outfile: "dist/plugin.js", format: "esm" }),
    promisify(execFile)(process.execPath, [
      join(root, "node_modules/typescript/bin/tsc"),
      "-p",
      join(root, "tsconfig.plugin.json"),
    ]),
  ]);
  await build({
    ...forNode,
    entryPoints: ["harness/start.ts"],
    outfile: "dist/gradehound.js",
    format: "esm",
    define: { BUNDLE_DIGEST: JSON.stringify(hash("sha256", readFileSync(join(root, "dist", "cli.cjs")))) },
  });
  writeFileSync(
    join(root, "dist", "LICENSES.txt"),
    licencesOf(Object.keys({ ...command.metafile.inputs, ...scripts.metafile.inputs })),
  );
  const own = `gradehound\n\n${readFileSync(join(root, "LICENSE"), "utf8")}`;
  const inPages = licencesOf(["node_modules/preact", ...Object.keys(pages.metafile.inputs)]);
  writeFileSync(join(root, "dist", "pages", "NOTICES.txt"), `${own}\n${inPages.trim()}`);
}

function compileSchema(file) {
  const ajv = new Ajv({ useDefaults: true, allowUnionTypes: true, code: { source: true } });
  const validate = ajv.compile(JSON.parse(readFileSync(join(root, "schemas", file), "utf8")));
  return build({
    ...forNode,
    stdin: { contents: standaloneCode(ajv, validate), resolveDir: root },
    outfile: `dist/schemas/${file.replace(".schema.json", ".cjs")}`,
    minify: true,
  });
}

function licencesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    const files = readdirSync(join(root, folder)).filter((file) => /^licen[cs]e/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(root, folder, file), "utf8")),
    ].join("\n\n");
  });
  return `The libraries that are bundled here.\n\n${notices.join("\n\n----\n\n")}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await setup();
