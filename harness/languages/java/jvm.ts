import { existsSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../../assignment/assignment.ts";
import { pathsBelow, readSources } from "../../assignment/folders.ts";
import { GraderError } from "../../errors.ts";
import { installed } from "../../installation.ts";
import { cached } from "../../sandbox/cache.ts";
import { LOCALE } from "../../sandbox/locale.ts";
import type { Runtime } from "../../sandbox/sandbox.ts";
import { line } from "../protocol.ts";
import { type Compiler, warmCompiler } from "../warm-compiler.ts";
import { findJdk, type Jdk, jdkFiles, TOOL_OPTIONS } from "./jdk.ts";

// Short runs gain nothing from the optimising compiler. Scanner and printf follow the locale, so it is fixed.
const FLAGS = [
  ...["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2"],
  ...["-XX:+DisableAttachMechanism", "-Xrs", "-Xshare:auto", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr"],
  ...["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"],
];

// Map the class-data archive at its original address, to avoid relocating it. Deep inlining never pays off.
const SHORT_RUN = [
  ...["-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions"],
  ...["-XX:ArchiveRelocationMode=0", "-XX:C1MaxInlineSize=15"],
];

/** Most of what a framework or a Scanner runs is over before compiling it pays. A module's cases are longer. */
const COMPILE_LATER = "-XX:CompileThresholdScaling=3";

const ARCHIVE = "classes.jsa";

export const sourceFolder = (name: string): string => installed("harness", "languages", "java", name);

interface RunnerJars {
  /** Every job's class path starts with these. */
  classPath: string[];
  libraries?: string;
  /** The main class, and arguments, of a run whose classes are archived. */
  warmUp?: string[];
}

/** The JVM for students' code. A job adds the class path and the main class. */
export async function runnerRuntime(jdk: Jdk, jars: RunnerJars, { kind, limits }: Assignment): Promise<Runtime> {
  const { memoryMegabytes } = limits;
  const { classPath, libraries: libraryJar, warmUp = ["gradehound.JdkWarmUp", "warm-up.txt"] } = jars;
  const flags = [
    ...(libraryJar ? [`-Dgradehound.libraries=${libraryJar}`] : []),
    ...setOrderFlags(jdk),
    ...(kind === "module" ? [] : [COMPILE_LATER]),
    "-Xms32m",
    `-Xmx${memoryMegabytes}m`,
    "-Djava.awt.headless=true",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
    "-Duser.name=student",
    // A test that expects "\n" after println must pass in a kit on Windows too.
    "-Dline.separator=\n",
  ];
  const encodings = ["stdin", "stdout", "sun.stdout"].map((stream) => `-D${stream}.encoding=UTF-8`);
  const libraries = ["server/libjvm.so", "libjava.so", "libzip.so", "libnio.so", "libawt.so"];
  const archive = await archiveOf(jdk, [...FLAGS, "-cp", classPath.join(delimiter), ...warmUp]);
  return {
    command: [jdk.tool("java"), ...archive.flags, ...FLAGS, ...SHORT_RUN, ...flags, ...encodings],
    reads: [...jdkFiles(jdk), ...LOCALE, ...[...classPath, libraryJar ?? []].flat().map(dirname), archive.folder],
    binaries: [jdk.tool("java"), ...libraries.map((name) => join(jdk.home, "lib", name))].filter(existsSync),
    memoryMegabytes,
  };
}

/** For SetOrder.java. An iterator JIT-compiled at start-up would keep the old order, and later JDKs warn of Unsafe. */
const setOrderFlags = ({ version }: Jdk): string[] => [
  "-XX:CompileCommand=quiet",
  ...["Set12", "SetN", "MapN"].map((kind) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${kind}$*::*`),
  ...(Number.parseInt(version, 10) >= 23 ? ["--sun-misc-unsafe-memory-access=allow"] : []),
];

/** Starts compiler/Server.java, which sees the runner and the libraries' jar. `setUp` are its first lines. */
export async function startCompiler(
  jdk: Jdk,
  libraries: string | undefined,
  release: number,
  setUp = "",
): Promise<Compiler> {
  const [runner, server] = await Promise.all([jarOf("runner", jdk), jarOf("compiler", jdk)]);
  const flags = [...FLAGS, ...SHORT_RUN, "-Xms128m", "-Xmn85m", "-Xmx256m", "-Xss16m", "-XX:+ExitOnOutOfMemoryError"];
  const args = [...flags, "-cp", server, "gradehound.compiler.Server", String(release)];
  const archive = await archiveOf(jdk, args, () => {
    const sources = readSources(sourceFolder("runner")).map((file) => line("source", file.path, file.text, "0"));
    return [line("jars", runner), ...sources, line("entry", "Runner.java", "Runner"), line("build")].join("");
  });
  const jars = line("jars", ...[runner, libraries ?? []].flat());
  return warmCompiler("Java", [jdk.tool("java"), ...archive.flags, ...args], jars + setUp);
}

/** Builds a class-data archive from one run, to speed up later JVMs. Gives no flags if the JDK cannot. */
async function archiveOf(
  jdk: Jdk,
  args: readonly string[],
  input = () => "",
): Promise<{ folder: string; flags: string[] }> {
  const folder = await cached("java-archive", args, async (cwd) => {
    await execa(jdk.tool("java"), [`-XX:ArchiveClassesAtExit=${ARCHIVE}`, ...args], {
      ...TOOL_OPTIONS,
      cwd,
      input: input(),
    });
  });
  const path = join(folder, ARCHIVE);
  return { folder, flags: existsSync(path) ? [`-XX:SharedArchiveFile=${path}`] : [] };
}

/** Shows that the compiler runs and that the cache can be written. */
export async function probeJdk(): Promise<{ version: string; place: string }> {
  const jdk = await findJdk();
  await jarOf("runner", jdk);
  return { version: jdk.version, place: jdk.home };
}

/** Compiles our own Java, once for each JDK. Resolves to the jar's path. */
export const jarOf = (name: "runner" | "compiler", jdk: Jdk): Promise<string> =>
  compileJar(
    name,
    pathsBelow(sourceFolder(name)).map((path) => join(sourceFolder(name), path)),
    [],
    jdk,
  );

export async function compileJar(
  name: string,
  paths: readonly string[],
  classPath: readonly string[],
  jdk: Jdk,
): Promise<string> {
  const inputs = [jdk.home, jdk.version, ...classPath, ...paths.map((path) => readFileSync(path, "utf8"))];
  const folder = await cached(`java-${name}`, inputs, async (draft) => {
    const classes = join(draft, "classes");
    const against = ["-cp", [classes, ...classPath].join(delimiter)];
    await runTool(jdk, "javac", ["-proc:none", "-XDstringConcat=inline", ...against, "-d", classes, ...paths]);
    await runTool(jdk, "jar", ["--create", "--no-compress", "--file", join(draft, `${name}.jar`), "-C", classes, "."]);
    rmSync(classes, { recursive: true, maxRetries: 5 });
  });
  return join(folder, `${name}.jar`);
}

async function runTool(jdk: Jdk, tool: string, args: readonly string[]): Promise<void> {
  // A tool ends before the optimising compiler could pay off.
  const result = await execa(
    jdk.tool(tool),
    ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", ...args],
    TOOL_OPTIONS,
  );
  if (result.failed) throw new GraderError(`The JDK's ${tool} failed: ${result.stderr || result.shortMessage}`);
}
