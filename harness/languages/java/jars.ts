import { rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { readSources } from "../../assignment/load.ts";
import { cached } from "../../build/cache.ts";
import { GraderError } from "../../errors.ts";
import { installed } from "../../installation.ts";
import type { Jdk } from "./jdk.ts";

/** Compiles our own Java, "runner" or "compiler", once for each JDK. Resolves to the jar's path. */
export async function jarOf(name: string, jdk: Jdk): Promise<string> {
  const source = installed("harness", "languages", "java", name);
  const files = readSources(source);
  const folder = await cached(
    `java-${name}`,
    [jdk.home, jdk.version, ...files.map((file) => file.text)],
    async (draft) => {
      const classes = join(draft, "classes");
      const paths = files.map((file) => join(source, file.path));
      await runTool(jdk, "javac", [
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-XDstringConcat=inline",
        "-d",
        classes,
        ...paths,
      ]);
      await runTool(jdk, "jar", [
        "--create",
        "--no-compress",
        "--file",
        join(draft, `${name}.jar`),
        "-C",
        classes,
        ".",
      ]);
      rmSync(classes, { recursive: true });
    },
  );
  return join(folder, `${name}.jar`);
}

async function runTool(jdk: Jdk, tool: string, args: readonly string[]): Promise<void> {
  const result = await execa(jdk.tool(tool), args, { reject: false });
  if (result.failed) throw new GraderError(`The JDK's ${tool} failed: ${result.stderr || result.shortMessage}`);
}
