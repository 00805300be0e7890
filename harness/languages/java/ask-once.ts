import type { LibraryFile } from "../survey.ts";
import { findJdk, releaseFor } from "./jdk.ts";
import { startCompiler } from "./jvm.ts";
import { joinLibraries, type Libraries } from "./libraries.ts";
import { JVM } from "./machine.ts";

/** Asks the compiler something that needs no assignment. */
export async function askOnce<Result>(
  jars: readonly LibraryFile[],
  request: (libraries: Libraries) => string,
): Promise<Result> {
  const jdk = await findJdk();
  const libraries = await joinLibraries(jars, jdk);
  const compiler = await startCompiler(jdk, libraries.jar, releaseFor(jdk, JVM.defaultRelease));
  return compiler.compile<Result>(request(libraries)).finally(compiler.close);
}
