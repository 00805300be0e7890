import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Assignment } from "../harness/assignment/assignment.ts";
import { findJdk } from "../harness/languages/java/jdk.ts";
import { GRADEHOUND, medianOf } from "./measure.ts";

const RUNS = 9;
const gradehound = (...args: string[]) => execa(GRADEHOUND[0], [GRADEHOUND[1], ...args]);

const javaFilesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".java"))
    .map((path) => join(folder, path));

const javaReference = ({ folder, reference = "" }: Assignment): string => join(folder, reference, "java");

/** Median milliseconds, on the Java reference. */
export async function timeJavac(assignment: Assignment, scratch: string): Promise<number> {
  const supplied = assignment.supplied.java.map(({ path }) => join(assignment.folder, "supplied", "java", path));
  const args = ["-d", join(scratch, "classes"), ...javaFilesIn(javaReference(assignment)), ...supplied];
  const jdk = await findJdk();
  return medianOf(RUNS, () => execa(jdk.tool("javac"), args));
}

export async function timeCheck(
  assignment: Assignment,
  scratch: string,
): Promise<{ javac: number; check: number; watch: number }> {
  const work = join(scratch, "work");
  cpSync(javaReference(assignment), work, { recursive: true });
  const own = javaFilesIn(work);
  const javac = await timeJavac(assignment, scratch);
  const check = await medianOf(RUNS, () => gradehound("check", assignment.folder, work));

  const watcher = gradehound("check", assignment.folder, work, "--watch");
  const answered = async (): Promise<void> => {
    while (!String(await once(watcher.stdout, "data")).includes("100 out of 100"));
  };
  await answered();
  const watch = await medianOf(RUNS, () => {
    appendFileSync(own[0] ?? "", "// saved again\n");
    return answered();
  });
  watcher.kill();
  await watcher.catch(() => {});
  return { javac, check, watch };
}

/** Milliseconds to play the largest treasure case, and a field with ten times the items and the positions. */
export async function timeTenfoldField(
  treasure: Assignment,
  scratch: string,
): Promise<{ once: number; tenfold: number }> {
  const play = (copies: number): Promise<number> => {
    const paths = ["treasure", "positions"].map((kind) => {
      const text = readFileSync(join(treasure.folder, "public", `large.${kind}`), "utf8");
      const moved = (copy: number): string =>
        text.replace(/^((?:[a-z]\S* )?)(-?\d+)/gm, (_, type, x) => `${type}${Number(x) + copy * 1e6}`);
      writeFileSync(join(scratch, kind), Array.from({ length: copies }, (_, copy) => moved(copy)).join(""));
      return join(scratch, kind);
    });
    return medianOf(3, () => gradehound("play", treasure.folder, "-h", ...paths));
  };
  return { once: await play(1), tenfold: await play(10) };
}
