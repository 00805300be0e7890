import { readFileSync } from "node:fs";
import { join } from "node:path";
import { takeWhile } from "es-toolkit";
import type { Assignment } from "../../../assignment/assignment.ts";
import { pathsBelow } from "../../../assignment/folders.ts";
import { PROJECT } from "../../../assignment/libraries.ts";
import { listedBy, MANIFEST, readPackageFile } from "../packages/listed.ts";
import type { Framework } from "../runner/frameworks/payload.ts";

export interface InstalledFramework {
  name: Exclude<Framework, "node:test">;
  /** The arguments after the framework's name in the project's test script. */
  options: string[];
  /** For Node itself. */
  flags: string[];
  /** The configuration uses features that the quick runner does not support. */
  isNeeded: boolean;
}

/** Code that is specific to one framework. The first match wins. */
const PATTERNS: [Framework, RegExp][] = [
  ["node:test", /["']node:test["']/],
  ["vitest", /["']vitest["']|\bvi\.\w+\(/],
  ["jest", /["']@jest\/globals["']|\bjest\.\w+\(/],
  ["mocha", /(^|[;{}]) *(before|after|context|specify)\(\s*["'`(af]|\bthis\.(timeout|slow|retries)\(/m],
  ["vitest", /\.(toBeTypeOf|toBeOneOf|toSatisfy|toHaveBeenCalledOnce|skipIf|runIf)\(|\b(it|test)\.(for|fails)\(/],
];
const CHAI_STYLE = /\)\s*\.(to|not\.to)\.|\.should\./;
const BEYOND_QUICK =
  /\b(setupFiles\w*|globalSetup|moduleNameMapper|alias|(clear|reset|restore)Mocks|mockReset|resetModules|automock|fakeTimers|retry|jsdom|happy-dom)\b|__mocks__/;

const frameworkShownBy = (text: string): Framework | undefined =>
  PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];

/** Tests with nothing specific to one framework run on jest, or on vitest if they use chai's style. */
export function quickFrameworkOf(text: string, installed?: InstalledFramework): Framework {
  return frameworkShownBy(text) ?? installed?.name ?? (CHAI_STYLE.test(text) ? "vitest" : "jest");
}

export const configurationFiles = ({ folder }: Assignment): Map<string, Buffer> =>
  new Map(pathsBelow(join(folder, PROJECT)).map((path) => [path, readFileSync(join(folder, PROJECT, path))]));

/** The frameworks that could run these tests, likeliest first. node:test needs no installation. */
function candidatesFor(code: string): InstalledFramework["name"][] {
  const shown = frameworkShownBy(code);
  if (shown) return shown === "node:test" ? [] : [shown];
  return /\bexpect\(/.test(code) && !CHAI_STYLE.test(code) ? ["jest", "vitest"] : ["mocha", "vitest", "jest"];
}

/** The arguments that a shell script passes to this command. Undefined if the script does not run it. */
function optionsOf(command: string, script: string): string[] | undefined {
  const words = (script.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
  const start = words.findIndex((word) => new RegExp(`(^|[/_])${command}(\\.m?js)?$`).test(word));
  if (start < 0) return undefined;
  const own = takeWhile(words.slice(start + 1), (word) => !/^(&&|\|\|?|;|\d?>.*)$/.test(word));
  return own.filter((word) => !/^(-w|--watch)$/.test(word));
}

/** Undefined if the tests' framework is not among the assignment's packages. */
export function installedFrameworkOf(assignment: Assignment): InstalledFramework | undefined {
  const { dependencies } = listedBy(assignment) ?? {};
  if (!dependencies || !assignment.tests) return undefined;
  const tests = Object.values(assignment.tests).flatMap((files) => files.map(({ text }) => text));
  const candidates = candidatesFor(tests.join("\n")).filter((one) => one in dependencies);
  const script = readPackageFile(join(assignment.folder, PROJECT, MANIFEST)).scripts?.test ?? "";
  const name = candidates.find((one) => optionsOf(one, script)) ?? candidates[0];
  if (!name) return undefined;
  const configuration = [...configurationFiles(assignment)].flat().join("\n");
  return {
    name,
    options: optionsOf(name, script) ?? [],
    flags: script.match(/--experimental-vm-modules/)?.slice(0, 1) ?? [],
    isNeeded: name === "mocha" || BEYOND_QUICK.test(configuration),
  };
}
