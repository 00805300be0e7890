import type { LibraryFile } from "../survey.ts";
import { warmCompiler } from "../warm-compiler.ts";
import { findJdk } from "./jdk.ts";
import { compilerCommand, jarOf } from "./jvm.ts";
import { joinLibraries, type Libraries } from "./libraries.ts";
import { JVM } from "./machine.ts";

/** Starts a compiler for one request, which needs no assignment. */
export async function askOnce<Result>(
  jars: readonly LibraryFile[],
  request: (libraries: Libraries) => string,
): Promise<Result> {
  const jdk = await findJdk();
  const [runnerJar, libraries] = await Promise.all([jarOf("runner", jdk), joinLibraries(jars, jdk)]);
  const release = Math.min(Number.parseInt(jdk.version, 10), Number(JVM.defaultRelease));
  const compiler = warmCompiler(
    "Java",
    await compilerCommand(jdk, [runnerJar, libraries.jar ?? []].flat(), release),
    "",
  );
  return compiler.compile<Result>(request(libraries)).finally(compiler.close);
}
