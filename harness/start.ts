#!/usr/bin/env node
/** Runs the bundle of cli.ts. Compiling it takes a third of a short command's time, so V8's code is cached. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { installed } from "./installation.ts";
import { keepIfPossible, keptBytes } from "./sandbox/cache.ts";
import { digestOf } from "./text/digest.ts";

declare const BUNDLE_DIGEST: string;

const filename = installed("dist", "cli.cjs");
// V8 checks only the source's length, hence the digest. It compiles only what runs, so each command has its own cache.
const ingredients = JSON.stringify([BUNDLE_DIGEST, process.version, process.arch, process.argv[2]]);
const name = `code-${digestOf(ingredients).slice(0, 16)}`;
const cachedData = keptBytes(name);
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });

process.on("exit", (status) => {
  // A run that only gave help, or was refused, has compiled little.
  const hasWorked = status < 2 && !process.argv.includes("--help");
  if (hasWorked && (!cachedData || script.cachedDataRejected)) keepIfPossible(name, script.createCachedData());
});
script.runInThisContext()(createRequire(filename), import.meta.url);
