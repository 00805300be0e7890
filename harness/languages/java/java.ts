import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { type Build, compileFault, type Toolchain } from "../../build/toolchain.ts";
import type { Work } from "../../intake/submission.ts";
import { line } from "../../run/protocol.ts";
import type { Runtime } from "../../sandbox/sandbox.ts";
import { type Classes, type Compiled, warmCompiler } from "./compiler.ts";
import { jarOf } from "./jars.ts";
import { findJdk, type Jdk, jdkFiles } from "./jdk.ts";

// Short runs gain nothing from the optimising compiler. Scanner and printf follow the locale, so it is fixed.
const JVM_FLAGS = [
  ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2"],
  ...["-XX:+DisableAttachMechanism", "-Xrs", "-Xshare:auto", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"],
  ...["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"],
];

export async function openJava(assignment: Assignment): Promise<Toolchain> {
  const jdk = await findJdk();
  const [runnerJar, compilerJar] = await Promise.all([jarOf("runner", jdk), jarOf("compiler", jdk)]);
  const driver = assignment.drivers?.java;
  const supplied = [...assignment.supplied.java.filter((file) => file.path.endsWith(".java"))];
  if (driver) supplied.push({ path: driver, text: readText(join(assignment.folder, driver)) });
  const compiler = warmCompiler(
    [
      jdk.tool("java"),
      ...JVM_FLAGS,
      "-Xms64m",
      "-Xmx256m",
      "-Xss16m",
      "-XX:+ExitOnOutOfMemoryError",
      "-cp",
      compilerJar,
      "gradehound.compiler.Server",
      runnerJar,
    ],
    supplied.map((file) => line("supplied", basename(file.path, ".java"), file.text)).join(""),
  );

  return {
    runtime: runnerRuntime(jdk, runnerJar, assignment.limits.memoryMegabytes),
    async build(work) {
      const parts = assignment.parts.filter((part) => part.id in work.entries);
      const request = [
        ...work.files.map((file) => line("source", file.path, file.text)),
        ...parts.map((part) => line("entry", work.entries[part.id] ?? "", part.entry)),
        line("build"),
      ];
      const compiled = await compiler.compile(request.join(""));
      return toBuild(
        compiled,
        parts.map((part) => part.id),
        basename(driver ?? "", ".java"),
        work,
      );
    },
    close: compiler.close,
  };
}

function runnerRuntime(jdk: Jdk, jar: string, memoryMegabytes: number): Runtime {
  const flags = ["-Xms32m", `-Xmx${memoryMegabytes}m`, "-Djava.awt.headless=true", "-Djava.io.tmpdir=."];
  const libraries = ["server/libjvm.so", "libjava.so", "libzip.so", "libnio.so", "libawt.so"];
  return {
    command: [jdk.tool("java"), ...JVM_FLAGS, ...flags, "-cp", jar, "gradehound.Runner"],
    reads: [...jdkFiles(jdk), dirname(jar)],
    binaries: [jdk.tool("java"), ...libraries.map((name) => join(jdk.home, "lib", name))].filter(existsSync),
    memoryMegabytes,
  };
}

function toBuild(compiled: Compiled, partIds: readonly string[], driver: string, work: Work): Build {
  const build: Build = {
    unbuilt: {},
    prelude: "",
    outlines: compiled.outlines,
    // The compiler numbers the files in the order in which it got them.
    locate: (place) => ({ ...place, file: work.files[Number.parseInt(place.file, 10)]?.path ?? "" }),
  };
  const list = (classes: Classes): string => Object.entries(classes).flat().join(",");
  for (const [i, { entry, outcome, package: pkg }] of compiled.parts.entries()) {
    const id = partIds[i] ?? "";
    if ("errors" in outcome) build.unbuilt[id] = compileFault(outcome.errors);
    else if (!entry) build.unbuilt[id] = { kind: "unbuilt", message: `${work.entries[id]} holds no class.` };
    else {
      const driverClass = pkg ? `${pkg}.${driver}` : driver;
      build.prelude += `part ${id} ${entry} ${driverClass} ${list(outcome.classes)} ${list(outcome.supplied)}\n`;
    }
  }
  return build;
}
