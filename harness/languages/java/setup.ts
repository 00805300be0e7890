import { delimiter, join } from "node:path";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import type { Runtime } from "../../sandbox/sandbox.ts";
import { releaseOf } from "../machine.ts";
import { line } from "../protocol.ts";
import { readLibraries } from "../survey.ts";
import type { Compiler } from "../warm-compiler.ts";
import { findJdk, releaseFor } from "./jdk.ts";
import { compileAdapters } from "./junit/frameworks.ts";
import { jarOf, runnerRuntime, startCompiler } from "./jvm.ts";
import { joinLibraries, type Libraries } from "./libraries.ts";
import { JVM } from "./machine.ts";
import { scanJava } from "./scan.ts";

/** What all the Java work of one assignment shares. */
export interface JavaSetup {
  compiler: Compiler;
  runtime: Runtime;
  /** The runner's jar and, for unit tests, the frameworks'. */
  classPath: string;
  libraries: Libraries;
  release: number;
  /** The supplied files that use the student's classes, and so are compiled with them. */
  dependents: SourceFile[];
}

export async function setUpJava(assignment: Assignment): Promise<JavaSetup> {
  const jdk = await findJdk();
  const [runnerJar] = await Promise.all([jarOf("runner", jdk), jarOf("compiler", jdk)]);
  const libraries = await joinLibraries(readLibraries(assignment), jdk);
  const visible = [runnerJar, libraries.jar ?? []].flat();
  const { tests } = assignment;
  const adapters = tests && (await compileAdapters(assignment, libraries, runnerJar, jdk));
  const classPath = adapters ? [...visible, adapters.jar] : [runnerJar];
  const release = releaseFor(jdk, releaseOf(JVM, assignment));
  const [compiler, runtime] = await Promise.all([
    startCompiler(jdk, libraries.jar, release, setUpLinesFor(assignment)),
    runnerRuntime(jdk, { classPath, libraries: libraries.jar, warmUp: adapters?.warmUp }, assignment),
  ]);
  const supplied = tests ? assignment.supplied.java : [];
  const aside = supplied.length > 0 ? await compiler.compile<{ paths: string[] }>(line("dependents")) : undefined;
  const dependents = supplied.filter(({ path }) => aside?.paths.includes(path));
  return { compiler, runtime, classPath: classPath.join(delimiter), libraries, release, dependents };
}

function setUpLinesFor({ folder, supplied, drivers, tests }: Assignment): string {
  const driver = drivers?.java ? [{ path: drivers.java, text: readText(join(folder, drivers.java)) }] : [];
  return [
    ...[...supplied.java, ...driver].map(({ path, text }) =>
      line("supplied", path, text, String(scanJava(text).packageName !== "")),
    ),
    ...Object.entries(tests ?? {}).flatMap(([visibility, files]) =>
      files.map(({ path, text }) => line("test", visibility, path, text)),
    ),
    tests ? line("aside") : "",
    line("warm"),
  ].join("");
}
