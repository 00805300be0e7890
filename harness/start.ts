#!/usr/bin/env node
/** Runs the bundle of cli.ts. Compiling it takes a third of a short command's time, so V8's code is cached. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { installed } from "./installation.ts";
import { keepIfPossible, keptBytes } from "./sandbox/cache.ts";
import { digestOf } from "./text/digest.ts";

declare const BUNDLE_DIGEST: string;

const LONG_RUN_SECONDS = 3;
const LEAST_GROWTH = 1.02;

const filename = installed("dist", "cli.cjs");
// V8 checks only the source's length, hence the digest. It compiles only what runs, so each command has its own cache.
const ingredients = JSON.stringify([BUNDLE_DIGEST, process.version, process.arch, process.argv[2]]);
const name = `code-${digestOf(ingredients).slice(0, 16)}`;
const cachedData = keptBytes(name);
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });

process.on("exit", (status) => {
  // A run that only gave help, or was refused, has compiled little.
  const hasWorked = status < 2 && !process.argv.includes("--help");
  const keptSize = script.cachedDataRejected ? 0 : (cachedData?.length ?? 0);
  // A long run may have used more, such as another language or the search, and can spare the time to look.
  if (!hasWorked || (keptSize > 0 && process.uptime() < LONG_RUN_SECONDS)) return;
  const compiled = script.createCachedData();
  if (compiled.length > LEAST_GROWTH * keptSize) keepIfPossible(name, compiled);
});
script.runInThisContext()(createRequire(filename), import.meta.url);
