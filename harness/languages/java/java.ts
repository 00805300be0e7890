import { basename, join } from "node:path";
import type { Assignment, Part } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { type Build, compileFault, type Toolchain } from "../../build/toolchain.ts";
import type { Work } from "../../intake/submission.ts";
import { line } from "../../run/protocol.ts";
import { type Classes, type Compiled, warmCompiler } from "./compiler.ts";
import { findJdk } from "./jdk.ts";
import { compilerCommand, jarOf, runnerRuntime } from "./jvm.ts";

export async function openJava(assignment: Assignment): Promise<Toolchain> {
  const jdk = await findJdk();
  const [runnerJar, compilerJar] = await Promise.all([jarOf("runner", jdk), jarOf("compiler", jdk)]);
  const driver = assignment.drivers?.java;
  const supplied = assignment.supplied.java.filter((file) => file.path.endsWith(".java"));
  if (driver) supplied.push({ path: driver, text: readText(join(assignment.folder, driver)) });
  const greeting = supplied.map((file) => line("supplied", basename(file.path, ".java"), file.text)).join("");
  const compiler = warmCompiler(await compilerCommand(jdk, compilerJar, runnerJar), greeting + line("warm"));

  const partsOf = (work: Work): Part[] => assignment.parts.filter((part) => part.id in work.entries);
  const ask = (word: "build" | "outline", work: Work): Promise<Compiled> => {
    const sources = work.files.map((file) => line("source", file.path, file.text));
    const entries = partsOf(work).map((part) => line("entry", work.entries[part.id] ?? "", part.entry));
    return compiler.compile([...sources, ...entries, line(word)].join(""));
  };
  return {
    runtime: runnerRuntime(jdk, runnerJar, assignment.limits.memoryMegabytes),
    build: async (work) => toBuild(await ask("build", work), partsOf(work), basename(driver ?? "", ".java"), work),
    outline: async (work) => (await ask("outline", work)).outlines,
    close: compiler.close,
  };
}

function toBuild(compiled: Compiled, parts: readonly Part[], driver: string, work: Work): Build {
  const build: Build = {
    unbuilt: {},
    prelude: "",
    outlines: compiled.outlines,
    // The compiler numbers the files in the order in which it got them.
    locate: (place) => ({ ...place, file: work.files[Number.parseInt(place.file, 10)]?.path ?? "" }),
  };
  const list = (classes: Classes): string => Object.entries(classes).flat().join(",");
  for (const [i, { entry, outcome, package: pkg }] of compiled.parts.entries()) {
    const id = parts[i]?.id ?? "";
    if ("errors" in outcome) build.unbuilt[id] = compileFault(outcome.errors);
    else if (!entry) build.unbuilt[id] = { kind: "unbuilt", message: `${work.entries[id]} holds no class.` };
    else {
      const driverClass = pkg ? `${pkg}.${driver}` : driver;
      build.prelude += `part ${id} ${entry} ${driverClass} ${list(outcome.classes)} ${list(outcome.supplied)}\n`;
    }
  }
  return build;
}
