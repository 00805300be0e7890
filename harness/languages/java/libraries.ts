import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../../assignment/assignment.ts";
import { GraderError, InputError } from "../../errors.ts";
import { cached } from "../cache.ts";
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

export async function joinLibraries({ folder, libraries = [] }: Assignment, jdk: Jdk): Promise<Libraries> {
  if (libraries.length === 0) return { classes: new Set() };
  const paths = libraries.map((path) => resolve(folder, path));
  const digests = paths.map((path) => createHash("sha256").update(readFileSync(path)).digest("hex"));
  const joined = await cached("java-libraries", [await jarOf("compiler", jdk), ...digests], async (draft) => {
    writeFileSync(join(draft, "classes.txt"), await runJars(jdk, ["join", join(draft, "libraries.jar"), ...paths]));
  });
  const classes = new Set(readFileSync(join(joined, "classes.txt"), "utf8").split("\n"));
  return { jar: join(joined, "libraries.jar"), classes };
}

/** These jars, and those that their manifests put on the class path. */
export const withClassPaths = async (paths: readonly string[]): Promise<string[]> =>
  (await runJars(await findJdk(), ["list", ...paths])).split("\n");

async function runJars(jdk: Jdk, args: readonly string[]): Promise<string> {
  const command = ["-cp", await jarOf("compiler", jdk), "gradehound.compiler.Jars", ...args];
  const { exitCode, stdout, stderr, shortMessage } = await execa(jdk.tool("java"), command, TOOL_OPTIONS);
  if (exitCode === 0) return stdout;
  throw exitCode === 2
    ? new InputError(stderr)
    : new GraderError(`The libraries could not be read: ${stderr || shortMessage}`);
}

/**
 * The work less its copies of the libraries' classes. One in no package may be the student's own, of the same name by
 * chance: it gives way only if the tests use that name.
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
