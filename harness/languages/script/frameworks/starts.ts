import { pathToFileURL } from "node:url";
import { mapValues, once } from "es-toolkit";
import type { Fault } from "../../../assignment/plugin/types.ts";
import { testDataOf } from "../../../assignment/unit-tests/data.ts";
import { dataFilesOf } from "../../data-files.ts";
import { inFolders } from "../../in-folders.ts";
import { fileLines } from "../../protocol.ts";
import type { Build } from "../../toolchain.ts";
import type { RankedFile, Work } from "../../work.ts";
import { mentionsCrypto } from "../plain-build.ts";
import type { Project, Script } from "../project.ts";
import type { Link, QuickPayload } from "../runner/frameworks/payload.ts";
import type { Modules } from "../runner/modules.ts";
import { functionsIn, readAmong, runsText } from "./as-text.ts";
import { fileAt, type TestFile, type TestFiles } from "./files.ts";
import { type InstalledFramework, quickFrameworkOf } from "./framework.ts";
import type { Target, TestLinks } from "./links.ts";
import { importsOf } from "./links.ts";
import { linked, placesOf } from "./places.ts";
import { padded } from "./secret-code.ts";

export interface TestedWork {
  work: Work;
  project: Project;
  scripts: readonly Script[];
  modules: Modules;
  /** Of the files that the tests import, those that do not compile. */
  faults: ReadonlyMap<RankedFile, Fault>;
}

const keyOf = ({ visibility, path }: TestFile): string => `${visibility}/${path}`;

export const unbuiltIn = ({ faults }: TestedWork): Record<string, Fault> =>
  Object.fromEntries([...faults].map(([{ path }, fault]) => [path, fault]));

/** For the quick runner. A file is sent when its turn comes, with only the helpers that it imports. */
export function testStarts(
  { assignment, files, areStudents = false }: TestFiles,
  { targets }: TestLinks,
  tested: TestedWork,
  runner: string,
  installed?: InstalledFramework,
): Build["tests"] {
  const { work, project, modules, faults } = tested;
  const args = [`--test-reporter=${pathToFileURL(runner)}`, runner];
  const linkTo = (target: Target): Link => {
    if ("test" in target) return { test: keyOf(target.test) };
    if ("missing" in target) return { missing: target.missing };
    return faults.has(target.work) ? { missing: target.work.path } : { work: project.laidPath(target.work) };
  };

  const { layout = { tests: ".", solution: "." } } = assignment;
  const read = areStudents ? [] : readAmong(tested.scripts, placesOf(assignment, tested), files);
  const isRun = read.length > 0 && runsText(files);
  const sources = read.map(([{ file, reading }, place]): [string, string] => [
    place,
    isRun ? linked(reading, place, () => undefined) : file.text,
  ]);
  const ownData = once(() => dataFilesOf(work));
  return async (visibility, path) => {
    const file = fileAt(files, visibility, path);
    const { needed, used } = importsOf([file], targets);
    const imported = used.flatMap((target) => ("work" in target && !faults.has(target.work) ? target.work : []));
    const linksOf = (one: TestFile): Record<string, Link> =>
      Object.fromEntries([...(targets.get(one) ?? [])].map(([specifier, target]) => [specifier, linkTo(target)]));
    const framework = quickFrameworkOf(needed.map(({ text }) => text).join("\n"), installed);
    const payload: QuickPayload = {
      path: keyOf(file),
      ...(framework === "mocha" ? { framework: "jest", needs: framework } : { framework }),
      tests: Object.fromEntries(needed.map((one) => [keyOf(one), one.module])),
      work: areStudents ? mapValues(modules, (one) => ({ ...one, code: padded(one.code) })) : modules,
      layout,
      runsText: isRun,
      functions: functionsIn(tested.scripts),
      links: Object.fromEntries(needed.map((one) => [keyOf(one), linksOf(one)])),
      awaiting: inOrderOfNeed(imported, tested.scripts)
        .map((one) => project.laidPath(one))
        .filter((one) => modules[one]?.awaits),
      usesCrypto: mentionsCrypto(work),
      isWorkSecret: areStudents,
    };
    const data = inFolders(testDataOf(assignment, visibility), layout.tests);
    return {
      job: { args, files: await ownData() },
      prelude: `${fileLines([...sources, ...data])}load ${JSON.stringify(payload)}\n`,
      unbuilt: unbuiltIn(tested),
    };
  };
}

/** These files and all that they certainly import, each after its own imports. */
function inOrderOfNeed(roots: readonly RankedFile[], scripts: readonly Script[]): RankedFile[] {
  const [seen, order] = [new Set<RankedFile>(), [] as RankedFile[]];
  const visit = (file: RankedFile | undefined): void => {
    if (!file || seen.has(file)) return;
    seen.add(file);
    const links = scripts.find((script) => script.file === file)?.links ?? [];
    for (const { targets, isOptional } of links) if (!isOptional) visit(targets[0]);
    order.push(file);
  };
  for (const root of roots) visit(root);
  return order;
}
