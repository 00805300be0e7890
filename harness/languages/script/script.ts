import { join } from "node:path";
import { once } from "es-toolkit";
import pLimit from "p-limit";
import type { Assignment } from "../../assignment/assignment.ts";
import { bundlePlugin } from "../../assignment/plugin/bundle.ts";
import type { Fault, Outline } from "../../assignment/plugin/types.ts";
import { nodeRuntime } from "../../sandbox/node.ts";
import { compareText } from "../../text/compare.ts";
import { type Build, compileFault, type Toolchain, withDefaults } from "../toolchain.ts";
import { pathsImportedBy, type RankedFile, type Uses, type Work } from "../work.ts";
import { compileForRunner } from "./compile.ts";
import { engineFlags } from "./engine.ts";
import { FRAMEWORKS, forbiddenUsesIn } from "./forbidden-uses.ts";
import { showsFunctions } from "./frameworks/as-text.ts";
import { isDeclaration, needOfLoader, withUnimported } from "./frameworks/beyond-imports.ts";
import { readTestFiles, type TestFiles } from "./frameworks/files.ts";
import { installedStarts } from "./frameworks/installed-starts.ts";
import { linkTests } from "./frameworks/links.ts";
import { prepareFramework } from "./frameworks/prepare.ts";
import { testStarts } from "./frameworks/starts.ts";
import { studentTestsFor, type TestSetting } from "./frameworks/student-tests.ts";
import { importedName } from "./imports.ts";
import { packagesOf } from "./packages/installed.ts";
import { withPackages } from "./packages/linked.ts";
import { listedBy } from "./packages/listed.ts";
import { startParser } from "./parsers.ts";
import { type Launchers, mentionsCrypto, plainBuild } from "./plain-build.ts";
import { Project, type Script } from "./project.ts";
import type { Payload } from "./runner/modules.ts";
import { runnerFolder } from "./runner-folder.ts";
import { readTsconfig } from "./tsconfig.ts";
import { needsOfTests, needsUnderTests, unmetNeedsOf } from "./unmet-needs.ts";

/** For a framework's own code, and its compilers. */
const FRAMEWORK_MEGABYTES = 768;
/** As `Build.loading` counts, by what starts afresh for each run of a file. */
const LOADING = { quick: 1.5, jest: 60, vitest: 150, mocha: 200 };

/** TypeScript and JavaScript. */
export async function openScript(assignment: Assignment): Promise<Toolchain> {
  startParser();
  const listed = listedBy(assignment);
  const packages = listed && (await packagesOf(listed));
  const megabytes = assignment.limits.memoryMegabytes;
  const node = nodeRuntime(engineFlags(assignment.kind), [], megabytes);
  const folder = await runnerFolder(assignment.tests ? node.command : undefined);
  const { framework, reads } = await prepareFramework(assignment, packages, node.command);
  const driver = assignment.drivers?.script && (await bundlePlugin(assignment, assignment.drivers.script));
  const launchers: Launchers = {
    runner: join(folder, "runner.cjs"),
    plain: join(folder, "plain.cjs"),
    tests: join(folder, "tests.cjs"),
    driver,
  };
  const tests = await readTestFiles(assignment);
  const reading = {
    packages: Object.keys(listed?.dependencies ?? {}).filter((name) => !FRAMEWORKS.test(name)),
    keepsFunctions: !assignment.studentsWrite && showsFunctions(tests.files),
  };
  const projectOf = async (work: Work): Promise<Project> =>
    new Project(work, assignment.supplied[work.language], await readTsconfig(work), reading);

  return {
    runtime: {
      ...node,
      reads: [...node.reads, folder, ...reads, ...(packages ? [packages.folder] : [])],
      binaries: [...node.binaries, ...(packages?.binaries ?? [])],
      memoryMegabytes: megabytes + (framework ? FRAMEWORK_MEGABYTES : 0),
    },
    async build(work) {
      const built = await build(work, await projectOf(work), launchers, { ...tests, framework });
      return packages ? withPackages(built, packages) : built;
    },
    async outline(work) {
      const project = await projectOf(work);
      return outlinesOf(await project.reachedFrom([...entriesOf(work, project).values()]));
    },
  };
}

const entriesOf = ({ entries }: Work, { files }: Project): Map<string, RankedFile> =>
  new Map(
    Object.entries(entries).flatMap(([part, entry]) =>
      files.filter(({ path }) => path === entry).map((file) => [part, file] as const),
    ),
  );

type Tests = TestFiles & TestSetting;

async function build(work: Work, project: Project, launchers: Launchers, tests: Tests): Promise<Build> {
  const entries = entriesOf(work, project);
  const links = linkTests(tests, entries, project);
  const imported = [...entries.values(), ...links.imported];
  const isTested = tests.assignment.tests !== undefined;
  const need = isTested ? needOfLoader(await project.reachedFrom(imported), work) : undefined;
  const installed = tests.assignment.runsPlain || need ? tests.framework : undefined;
  // An installed framework may load a supplied file by a name that no import shows.
  const roots = new Set([...imported, ...(installed ? project.supplied : [])]);
  const reached = await project.reachedFrom([...roots]);
  const scripts = installed ? await withUnimported(reached, project, tests) : reached;
  const limit = pLimit(4);
  const compiled = new Map(
    await Promise.all(
      scripts.map((one) =>
        limit(async () => [one, await compileForRunner(project.linked(one, false), isTested)] as const),
      ),
    ),
  );

  const faults = new Map<RankedFile, Fault>();
  for (const root of roots) {
    const needed = await project.reachedFrom([root], true);
    const errors = needed.map((script) => compiled.get(script)?.errors ?? []).find((some) => some.length > 0);
    if (errors) faults.set(root, compileFault(errors));
  }

  const unbuilt: Build["unbuilt"] = {};
  const payload: Payload = { entries: {}, driver: launchers.driver, usesCrypto: mentionsCrypto(work) };
  const modules = Object.fromEntries([...compiled].map(([{ file }, { module }]) => [project.laidPath(file), module]));
  for (const [part, entry] of entries) {
    payload.entries[part] = { path: project.laidPath(entry), source: entry.path };
    const fault = faults.get(entry);
    if (fault) unbuilt[part] = fault;
  }

  const tested = { work, project, scripts, modules, faults };
  return withDefaults({
    unbuilt,
    errors: [...compiled.values()].flatMap(({ errors }) => errors).filter(({ file }) => !isDeclaration(file)),
    uses: usesOf(scripts),
    outlines: outlinesOf(scripts),
    runner: { job: { args: [launchers.runner] }, prelude: `load ${JSON.stringify({ ...payload, modules })}\n` },
    loading: LOADING[installed?.name ?? "quick"],
    plain: once(() => plainBuild(work, project, launchers)),
    tests: installed
      ? installedStarts(tests, links, tested, launchers.tests, installed)
      : testStarts(tests, links, tested, launchers.tests, tests.framework),
    withTests: studentTestsFor(tests, entries, tested, launchers.tests),
    forbiddenUses: forbiddenUsesIn(scripts, installed !== undefined),
    trees: () => project.treesOf(scripts),
    unmetNeeds: async (faults) => [
      ...unmetNeedsOf(scripts, project, faults),
      ...needsOfTests(tests, faults),
      ...(isTested ? needsUnderTests(scripts) : []),
      ...(need && !installed ? [`the tests' own framework installed, for ${need}`] : []),
    ],
  });
}

const outlinesOf = (scripts: readonly Script[]): Outline[] =>
  scripts
    .filter(({ isSupplied }) => !isSupplied)
    .map(({ reading }) => reading.outline)
    .sort((a, b) => compareText(a.file, b.file));

function usesOf(scripts: readonly Script[]): Uses {
  const own = scripts.filter(({ isSupplied }) => !isSupplied);
  const otherCopies = new Map(own.map(({ file }) => [file, new Set<string>()]));
  const links = scripts.flatMap((script) => script.links);
  for (const [chosen, ...others] of links.map(({ targets }) => targets)) {
    // A file that is imported under its own name is no copy of another.
    for (const other of others) if (chosen && !otherCopies.has(other)) otherCopies.get(chosen)?.add(other.path);
  }
  return {
    files: own.map(({ file, links }) => ({
      path: file.path,
      otherCopies: [...(otherCopies.get(file) ?? [])],
      imports: pathsImportedBy(links),
    })),
    unresolved: links
      .filter(({ specifier, targets }) => specifier.startsWith(".") && targets.length === 0)
      .map(({ specifier }) => importedName(specifier)),
  };
}
