import { posix } from "node:path";
import { sameName } from "../../source-names.ts";
import type { RankedFile } from "../../work.ts";
import { importedName } from "../imports.ts";
import type { Project } from "../project.ts";
import type { TestFile, TestFiles } from "./files.ts";
import { atExactly, isOwnFile, nearest } from "./paths.ts";

export type Target = { test: TestFile } | { work: RankedFile } | { missing: string };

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
  function targetOf(specifier: string, from: TestFile): Target {
    const others = files
      .filter((one) => one !== from && [from.visibility, "public"].includes(one.visibility))
      .toReversed();
    const helper = atExactly(specifier, from.path, others);
    if (helper) return { test: helper };
    const part = assignment.parts.find(({ entry }) => sameName(entry, importedName(specifier)));
    const given = part ? entries.get(part.id) : nearest(specifier, project.supplied, ({ location }) => location);
    if (given) return { work: given };
    const moved = part ? undefined : nearest(specifier, others, ({ path }) => path);
    if (moved) return { test: moved };
    const own = nearest(specifier, [...entries.values(), ...project.files], ({ location }) => location);
    return own ? { work: own } : { missing: posix.basename(specifier) };
  }

  const targets = new Map(
    files.map((file) => [file, new Map(file.specifiers.filter(isOwnFile).map((one) => [one, targetOf(one, file)]))]),
  );
  const all = [...targets.values()].flatMap((some) => [...some.values()]);
  return { targets, imported: all.flatMap((target) => ("work" in target ? target.work : [])) };
}
