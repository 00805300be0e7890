/** Gives each file of a student's tests the helpers and the data that it may use. */
import { posix } from "node:path";
import { uniqBy } from "es-toolkit";
import type { Assignment, SourceFile } from "../../assignment/assignment.ts";
import { dataFilesOf, foldersAbove } from "../../languages/data-files.ts";
import { plainStem, sameName, wordsIn } from "../../languages/file-names.ts";
import { languageOf } from "../../languages/languages.ts";
import type { StudentTests } from "../../languages/toolchain.ts";
import type { Work } from "../../languages/work.ts";

/** `tested` are the files of the code under test. No namesake of one is a helper, since it would hide that code. */
export async function studentTestsIn(
  work: Work,
  tested: readonly { path: string }[],
  assignment: Assignment,
): Promise<StudentTests[]> {
  const { files = [], others = [] } = work.tests ?? {};
  const { isNamedForClass, scan, unitTests } = languageOf(work.language);
  const code = [...tested, ...Object.values(assignment.supplied).flat()].map(({ path }) => plainStem(path));
  const isSetUp = ({ path }: SourceFile): boolean => unitTests.setUpFiles?.test(path) ?? false;
  const offered = [...others, ...files, ...(assignment.tests?.public ?? [])].filter(
    (one) => isSetUp(one) || !code.some((name) => sameName(name, stemOf(one))),
  );

  function helpersOf(file: SourceFile): SourceFile[] {
    const isAbove = ({ path }: SourceFile): boolean => file.path.startsWith(foldersAbove(path)[0] ?? "");
    const used = new Set([
      file,
      ...uniqBy(
        offered.filter((one) => isSetUp(one) && isAbove(one)),
        ({ path }) => path,
      ),
    ]);
    const isTaken = (one: SourceFile): boolean => [...used].some((other) => stemOf(other) === stemOf(one));
    for (const user of used) {
      const words = wordsIn(user.text);
      for (const one of offered) {
        const names = [plainStem(one.path), ...(isNamedForClass ? scan(one.text).declares : [])];
        if (!isTaken(one) && names.some((name) => words.has(name))) used.add(one);
      }
    }
    return [...used].slice(1);
  }

  const data = await dataOf(work, files, assignment);
  return files.map((file) => ({ file, helpers: helpersOf(file), data }));
}

const stemOf = ({ path }: SourceFile): string => posix.parse(path).name;

/** A test may look for a file in the working folder, or beside itself. */
async function dataOf(work: Work, files: SourceFile[], { layout }: Assignment): Promise<Map<string, Uint8Array>> {
  const entries = Object.fromEntries(files.map(({ path }) => [path, path]));
  const data = await dataFilesOf({ ...work, files, entries, suppliedData: undefined });
  const beside = [...data].filter(([path]) => work.data?.some((one) => one.path === path));
  return new Map([...data, ...beside.map(([path, bytes]) => [posix.join(layout?.tests ?? ".", path), bytes] as const)]);
}
