import { posix } from "node:path";
import type { RankedFile } from "../../work.ts";
import type { Project } from "../project.ts";
import type { TestFile, TestFiles } from "./files.ts";
import { atExactly, isOwnFile, nearest } from "./paths.ts";

export type Target = { test: TestFile } | { work: RankedFile } | { missing: string };

interface Offer {
  path: string;
  target: Target;
}

/** What the tests' imports lead to in one submission. */
export interface TestLinks {
  targets: Map<TestFile, Map<string, Target>>;
  imported: RankedFile[];
}

/** The student's own files come last, so that none can stand in for a helper of the tests. */
export function linkTests(
  { assignment, files }: TestFiles,
  entries: ReadonlyMap<string, RankedFile>,
  project: Project,
): TestLinks {
  const offer = (some: readonly RankedFile[]): Offer[] =>
    some.map((work) => ({ path: work.location, target: { work } }));
  const parts = assignment.parts.map(({ id, entry, folder = "" }): Offer => {
    const [path, work] = [posix.join(folder, entry), entries.get(id)];
    return { path, target: work ? { work } : { missing: path } };
  });

  function targetOf(specifier: string, from: TestFile): Target {
    const others = files
      .filter((one) => one !== from && [from.visibility, "public"].includes(one.visibility))
      .toReversed();
    const helper = atExactly(specifier, from.path, others);
    if (helper) return { test: helper };
    const known = [
      ...parts,
      ...offer(project.supplied),
      ...others.map((test) => ({ path: test.path, target: { test } })),
    ];
    const found = nearest<Offer>(specifier, from.path, known) ?? nearest(specifier, from.path, offer(project.files));
    return found?.target ?? { missing: posix.basename(specifier) };
  }

  const targets = new Map(
    files.map((file) => [file, new Map(file.specifiers.filter(isOwnFile).map((one) => [one, targetOf(one, file)]))]),
  );
  const all = [...targets.values()].flatMap((some) => [...some.values()]);
  return { targets, imported: all.flatMap((target) => ("work" in target ? target.work : [])) };
}

/** These files with the helpers that they import, and all that any of them imports. */
export function importsOf(
  roots: readonly TestFile[],
  targets: TestLinks["targets"],
): { needed: TestFile[]; used: Target[] } {
  const [needed, used] = [new Set(roots), [] as Target[]];
  for (const file of needed) {
    for (const target of targets.get(file)?.values() ?? []) {
      used.push(target);
      if ("test" in target) needed.add(target.test);
    }
  }
  return { needed: [...needed], used };
}
