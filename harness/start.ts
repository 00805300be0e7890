#!/usr/bin/env node
/** Runs the bundle of cli.ts. Compiling it takes a third of a short command's time, so V8's code is cached. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { installed } from "./installation.ts";
import { keepIfPossible, keptBytes } from "./sandbox/cache.ts";

const filename = installed("dist", "cli.cjs");
const bundle = readFileSync(filename);
// V8 checks only the source's length, hence the hash. It compiles only what runs, so each command has its own cache.
const ingredients = JSON.stringify([process.version, process.arch, process.argv[2]]);
const name = `code-${createHash("sha256").update(ingredients).update(bundle).digest("hex").slice(0, 16)}`;
const cachedData = keptBytes(name);
const script = new Script(`(require, bundleUrl) => {${bundle}\n}`, { filename, cachedData });

process.on("exit", (status) => {
  // A run that only gave help, or was refused, has compiled little.
  const hasWorked = status < 2 && !process.argv.includes("--help");
  if (hasWorked && (!cachedData || script.cachedDataRejected)) keepIfPossible(name, script.createCachedData());
});
script.runInThisContext()(createRequire(filename), import.meta.url);
