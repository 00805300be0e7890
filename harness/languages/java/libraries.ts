import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { isJar } from "../../assignment/libraries.ts";
import { GraderError, InputError } from "../../errors.ts";
import { cached } from "../../sandbox/cache.ts";
import { digestOf } from "../../text/digest.ts";
import type { LibraryFile } from "../survey.ts";
import type { Work } from "../work.ts";
import { findJdk, type Jdk, TOOL_OPTIONS } from "./jdk.ts";
import { jarOf } from "./jvm.ts";
import { fullName, scanJava } from "./scan.ts";

export interface Libraries {
  /** All of the assignment's jars as one, where the sandbox can read it. Absent if it has none. */
  jar?: string;
  /** The full names of its top-level classes. */
  classes: ReadonlySet<string>;
}

export async function joinLibraries(files: readonly LibraryFile[], jdk: Jdk): Promise<Libraries> {
  const jars = files.filter(({ path }) => isJar(path)).map(({ path, read }) => ({ path, bytes: read() }));
  if (jars.length === 0) return { classes: new Set() };
  const digests = jars.map(({ bytes }) => digestOf(bytes));
  const joined = await cached("java-libraries", [await jarOf("compiler", jdk), ...digests], async (draft) => {
    // During `new`, the jars exist only in memory.
    const copies = jars.map(({ path, bytes }, i) => ({ path, bytes, copy: join(draft, `${i}.jar`) }));
    for (const { copy, bytes } of copies) writeFileSync(copy, bytes);
    const args = ["join", join(draft, "libraries.jar"), ...copies.map(({ copy }) => copy)];
    const withOwnPaths = (text: string): string =>
      copies.reduce((all, { copy, path }) => all.replace(copy, () => path), text);
    writeFileSync(join(draft, "classes.txt"), await runJars(jdk, args, withOwnPaths));
    for (const { copy } of copies) rmSync(copy);
  });
  const classes = new Set(readFileSync(join(joined, "classes.txt"), "utf8").split("\n"));
  return { jar: join(joined, "libraries.jar"), classes };
}

/** These jars, and those that their manifests put on the class path. */
export const withClassPaths = async (paths: readonly string[]): Promise<string[]> =>
  (await runJars(await findJdk(), ["list", ...paths])).split("\n").filter(Boolean);

async function runJars(jdk: Jdk, args: readonly string[], reword = (text: string): string => text): Promise<string> {
  const command = ["-cp", await jarOf("compiler", jdk), "gradehound.compiler.Jars", ...args];
  const { exitCode, stdout, stderr, shortMessage } = await execa(jdk.tool("java"), command, TOOL_OPTIONS);
  if (exitCode === 0) return stdout;
  throw exitCode === 2
    ? new InputError(reword(stderr))
    : new GraderError(`The libraries could not be read: ${stderr || shortMessage}`);
}

/**
 * The work without its copies of library classes. A class in the default package may be the student's own and share the
 * name by chance, so it is dropped only if the tests use that name.
 */
export function withoutLibraryCopies(work: Work, { classes }: Libraries, testWords: ReadonlySet<string>): Work {
  if (classes.size === 0) return work;
  const copies = work.files
    .filter(({ path, text }) => {
      const { packageName, declares } = scanJava(text);
      const isCopy = (type: string): boolean =>
        classes.has(fullName(packageName, type)) && (packageName !== "" || testWords.has(type));
      return declares.some(isCopy) && !Object.values(work.entries).includes(path);
    })
    .map(({ path }) => path);
  const isKept = ({ path }: { path: string }): boolean => !copies.includes(path);
  return { ...work, files: work.files.filter(isKept), ranks: work.ranks?.filter(isKept) };
}
