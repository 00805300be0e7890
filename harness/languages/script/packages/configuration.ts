/** The files of an instructor's project that their test framework reads, beside the tests and the solution. */
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pick } from "es-toolkit";
import { pathsBelow } from "../../../assignment/folders.ts";
import { PROJECT } from "../../../assignment/libraries.ts";
import { asJson } from "../../../text/json.ts";
import { wayDown } from "../../../text/paths.ts";
import type { NewFiles, TestedProject } from "../../library-support.ts";
import { MANIFEST, readPackageFile } from "./listed.ts";

export const CONFIGURATION =
  /^(\.mocharc\..+|(jest|vitest|vite|babel)\.config\..+|\.babelrc.*|\.swcrc|[jt]sconfig.*\.json)$/;
const SETTINGS = ["type", "imports", "jest", "mocha", "babel", "browserslist"];
const PATH = /[\w@./-]+/g;
const ENDINGS = ["", ".js", ".cjs", ".mjs", ".ts"];
/** A configuration may name any solution file, say for coverage. Only files matching this belong to the tests. */
const SETS_UP = /set-?up|polyfill|__mocks__/i;

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

export function configurationOf({ root, tests, solution }: TestedProject): NewFiles {
  const own = readPackageFile(join(root, MANIFEST));
  const manifest = {
    ...pick<Record<string, unknown>, string>({ ...own }, SETTINGS),
    scripts: { test: own.scripts?.test },
  };
  const files = new Map<string, Buffer | string>([[MANIFEST, asJson(manifest)]]);
  const add = (file: string): void => {
    const path = wayDown(root, file);
    if (!path || files.has(path) || /(^|\/)(node_modules\/|\.env|\.npmrc|package-lock)/.test(path) || !isFile(file))
      return;
    const real = realpathSync(file);
    const isSolution = solution.includes(real) && !CONFIGURATION.test(path) && !SETS_UP.test(path);
    if (!tests.includes(real) && !isSolution) files.set(path, readFileSync(file));
  };

  for (const name of readdirSync(root).filter((one) => CONFIGURATION.test(one))) add(join(root, name));
  for (const path of pathsBelow(join(root, "__mocks__"))) add(join(root, "__mocks__", path));
  for (const file of solution.filter((one) => /[/\\]__mocks__[/\\]/.test(one))) add(file);
  for (const [path, content] of files) {
    for (const word of String(content).replaceAll("<rootDir>", ".").match(PATH) ?? []) {
      const isPath = /^\.|\w\.\w+$/.test(word) && word.length < 200 && !/\.\w+\//.test(word);
      for (const ending of isPath ? ENDINGS : []) add(join(root, dirname(path), word + ending));
    }
  }
  return new Map([...files].map(([path, content]) => [`${PROJECT}/${path}`, content]));
}
