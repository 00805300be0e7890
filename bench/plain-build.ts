import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../harness/assignment/assignment.ts";
import { bundlePlugin } from "../harness/assignment/plugin/bundle.ts";
import type { LanguageName } from "../harness/assignment/plugin/types.ts";
import { installed } from "../harness/installation.ts";
import { findJdk } from "../harness/languages/java/jdk.ts";
import { jarOf } from "../harness/languages/java/jvm.ts";
import { line } from "../harness/languages/protocol.ts";
import { findPython, packageFolder, starting } from "../harness/languages/python/interpreter.ts";
import type { Payload } from "../harness/languages/script/runner/modules.ts";
import { asCommonJs } from "../harness/languages/script/top-level-await.ts";
import type { Member } from "./made-up-class.ts";

/** How a test script builds and starts a submission: the stock compiler and runtime, with their default flags. */
export interface PlainBuild {
  /** Starts our runner, for cases that are put to a driver or run in one process. */
  runner: string[];
  prelude: string;
  /** Starts the submission as a program. */
  program: string[];
}

export type Builder = (member: Member, out: string) => Promise<PlainBuild>;

export const plainBuilder = (assignment: Assignment, language: LanguageName): Promise<Builder> =>
  ({ java: javaBuilder, python: pythonBuilder, typescript: scriptBuilder, javascript: scriptBuilder })[language](
    assignment,
    language,
  );

async function pythonBuilder({ folder, drivers }: Assignment): Promise<Builder> {
  const python = await findPython();
  const runner = [python.executable, ...starting(await packageFolder("runner", python), "main")];
  const driver = drivers?.python ? line("driver", readFileSync(join(folder, drivers.python))) : "";
  return async (member) => {
    const entries = Object.entries(member.work.entries).map(
      ([part, path]) => [part, join(member.folder, path)] as const,
    );
    return {
      runner,
      prelude: entries.map(([part, path]) => line("entry", part, path)).join("") + driver,
      program: [python.executable, entries[0]?.[1] ?? ""],
    };
  };
}

async function javaBuilder({ folder, supplied, drivers }: Assignment): Promise<Builder> {
  const jdk = await findJdk();
  const jar = await jarOf("runner", jdk);
  const ours = [
    ...supplied.java.map(({ path }) => join("supplied", "java", path)),
    ...(drivers?.java ? [drivers.java] : []),
  ];
  const className = (path: string): string => path.replace(/\.\w+$/, "").replaceAll(sep, ".");
  const isOurs = (name: string): boolean => ours.some((path) => name.split(/[$.]/)[0] === basename(path, ".java"));

  return async (member, out) => {
    const sources = [
      ...member.work.files.map(({ path }) => join(member.folder, path)),
      ...ours.map((path) => join(folder, path)),
    ];
    await execa(jdk.tool("javac"), ["-cp", jar, "-d", out, ...sources]);
    const classes = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".class"));
    const list = (paths: string[]): string =>
      paths.map((path) => `${className(path)},${readFileSync(join(out, path), "base64")}`).join();
    const lists = `${list(classes.filter((path) => !isOurs(path)))} ${list(classes.filter(isOurs))}`;
    const entries = Object.entries(member.work.entries);
    return {
      runner: [jdk.tool("java"), "-cp", jar, "gradehound.Runner"],
      prelude: entries
        .map(([part, path]) => `part ${part} ${className(path)} ${basename(drivers?.java ?? "", ".java")} ${lists}\n`)
        .join(""),
      program: [jdk.tool("java"), "-cp", out, className(entries[0]?.[1] ?? "")],
    };
  };
}

async function scriptBuilder(assignment: Assignment, language: LanguageName): Promise<Builder> {
  const driver = assignment.drivers?.script && (await bundlePlugin(assignment, assignment.drivers.script));
  return async ({ folder, work }, out) => {
    cpSync(folder, out, { recursive: true });
    if (assignment.supplied[language].length > 0)
      cpSync(join(assignment.folder, "supplied", language), out, { recursive: true });
    const isModule = work.files.some(({ text }) => /\bawait\b|import\.meta/.test(text));
    const extension = isModule ? "mjs" : "cjs";
    const flags = [
      "--bundle",
      "--platform=node",
      `--format=${isModule ? "esm" : "cjs"}`,
      `--out-extension:.js=.${extension}`,
      "--outdir=.",
    ];
    const entries = Object.entries(work.entries).map(
      ([part, path]) => [part, `built-${part}.${extension}`, `built-${part}=${path}`] as const,
    );
    await execa(installed("node_modules", ".bin", "esbuild"), [...entries.map((entry) => entry[2]), ...flags], {
      cwd: out,
    });
    const modules: Payload["modules"] = {};
    for (const [, path] of entries) {
      const built = readFileSync(join(out, path), "utf8")
        .replace(/^#!/, "//")
        .replaceAll("import.meta", "__gradehoundMeta");
      const code = isModule ? (await asCommonJs(built, NO_MAP)).code : built;
      modules[path] = { source: path, code, map: NO_MAP, awaits: isModule };
    }
    const payload: Payload = {
      entries: Object.fromEntries(entries.map(([part, path]) => [part, { path, source: path }])),
      modules,
      driver,
    };
    return {
      runner: [process.execPath, installed("dist", "runner.cjs")],
      prelude: `load ${JSON.stringify(payload)}\n`,
      program: [process.execPath, join(out, entries[0]?.[1] ?? "")],
    };
  };
}

const NO_MAP = '{"version":3,"sources":[],"mappings":""}';
