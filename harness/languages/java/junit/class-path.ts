/** Runs a file of tests as Maven does: with every class on the JVM's own class path. That costs a JVM for each run. */
import { delimiter } from "node:path";
import type { Assignment, SourceFile } from "../../../assignment/assignment.ts";
import type { Job } from "../../../sandbox/sandbox.ts";
import type { Classes } from "../compiler.ts";
import { codeOf } from "../scan.ts";
import type { JavaSetup } from "../setup.ts";
import { CODE, jarOf } from "../starts.ts";

/** The time to start a JVM and run a small file on a modest machine. */
export const JVM_MILLISECONDS = 400;

const SYSTEM_LOADER = /\bgetSystem(ClassLoader|Resource)/;
/** Files that could configure JUnit, or register an extension with it or another library. */
const SETTINGS = /(^|\/)(junit-platform\.properties|META-INF\/services\/org\.[^/]*)$/;
const RESOURCE_FOLDERS = ["resources", ".", "src/main/resources"];

export const needsClassPath = ({ tests, runsPlain }: Assignment, used: readonly SourceFile[]): boolean =>
  tests !== undefined &&
  (runsPlain === true ||
    [...used, ...tests.public].some(({ text }) => SYSTEM_LOADER.test(text) && SYSTEM_LOADER.test(codeOf(text))));

export async function jobOnClassPath(
  classes: Classes,
  data: ReadonlyMap<string, Uint8Array | string>,
  { classPath, libraries }: JavaSetup,
): Promise<Job> {
  // The class-data archive works only if the class path starts with the one that it was built with.
  const hasNamesake = Object.keys(classes).some((name) => libraries.classes.has(name));
  const jars = hasNamesake ? [CODE, classPath] : [classPath, CODE];
  return {
    args: ["-ea", "-cp", [...jars, ...RESOURCE_FOLDERS].join(delimiter), "gradehound.Runner"],
    files: new Map([...[...data].filter(([path]) => !SETTINGS.test(path)), [CODE, await jarOf(classes)]]),
  };
}
