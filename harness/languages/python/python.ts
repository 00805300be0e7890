import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { difference, once, uniq } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { LOCALE, TIME_ZONES } from "../../sandbox/locale.ts";
import { releaseOf } from "../machine.ts";
import { line } from "../protocol.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { type Build, type CompileError, compileFault, maySleep, type Toolchain, withDefaults } from "../toolchain.ts";
import { pathsImportedBy, type RankedFile, type Uses, type Work } from "../work.ts";
import { startCompiler } from "./compiler.ts";
import { FLAGS, findPython, packageFolder } from "./interpreter.ts";
import { CPYTHON } from "./machine.ts";
import { packagesOf } from "./packages.ts";
import { type Module, Project } from "./project.ts";
import { type BuiltModules, plainBuild, runnerStart } from "./starts.ts";
import { studentTestsFor } from "./student-tests.ts";
import { readTestFiles } from "./test-files.ts";
import { startsPrograms } from "./test-source.ts";
import { parentFor, testStarts } from "./test-starts.ts";
import { commentsIn } from "./text-syntax.ts";
import { unmetNeedsOf } from "./unmet-needs.ts";

export async function openPython(assignment: Assignment): Promise<Toolchain> {
  const python = await findPython();
  const wanted = Number(String(releaseOf(CPYTHON, assignment)).split(".")[1]);
  const [folder, packages] = await Promise.all([packageFolder("runner", python), packagesOf(assignment, python)]);
  const driver = assignment.drivers?.python && readText(resolve(assignment.folder, assignment.drivers.python));
  const lines = {
    packages: packages ? line("packages", packages.folder) : "",
    driver: driver ? line("driver", driver) : assignment.tests ? line("calls") : "",
  };
  const compiler = await startCompiler(python, wanted);
  const tools = { compiler, python, packages };
  const tests = await readTestFiles(assignment, tools).catch((error: unknown) => {
    compiler.close();
    throw error;
  });
  const parent = parentFor(tests, folder, packages);

  const inLibrary = packages ? readdirSync(packages.folder).map((name) => name.replace(/\..*/, "")) : [];
  const lent = [...inLibrary, ...(tests.usesPytest ? ["pytest"] : [])];
  const shell = tests.files.some(startsPrograms) && !assignment.studentsWrite ? ["/bin/sh"].filter(existsSync) : [];

  async function build(work: Work): Promise<Build> {
    const project = new Project(work, assignment.supplied.python, compiler, python.standardModules);
    const entries = new Map(
      Object.entries(work.entries).flatMap(([part, entry]) =>
        project.files.filter(({ path }) => path === entry).map((file) => [part, file] as const),
      ),
    );
    const modules = await project.reachedFrom([...entries.values(), ...tests.importedFrom(project)]);
    const own = modules.filter(({ isSupplied }) => !isSupplied);
    const built: BuiltModules = { work, project, modules, entries, folder, parent, ...lines };
    const unbuilt: Build["unbuilt"] = {};
    for (const [part, entry] of entries) {
      const errors = errorsIn(await project.reachedFrom([entry], true));
      if (errors.length > 0) unbuilt[part] = compileFault(errors);
    }
    const errors = errorsIn(own);
    const hasUnimported = assignment.tests !== undefined && project.files.length > own.length;
    // A file that is run as a program, or loaded inside a test, is meant to print and read at its top level.
    const imported =
      assignment.kind === "module" ? modules : await project.reachedFrom(tests.importedFrom(project, true));
    return withDefaults({
      unbuilt,
      errors,
      uses: usesOf(own, project),
      outlines: own.map(({ file, tokens = { kinds: [], lines: [] } }) => ({
        file: file.path,
        comments: commentsIn(file.text),
        types: [],
        tokens,
      })),
      runner: runnerStart(built),
      loading: tests.loading,
      building: 4,
      sleeps: maySleep(own.map(({ file }) => file)),
      enlargement: 20,
      // An endless loop in a module uses up the budget of every request.
      firstShare: assignment.kind === "module" ? 1 / 20 : 1,
      plain: once(() => plainBuild(built)),
      tests: testStarts(tests, built),
      withTests: studentTestsFor(tests, tools, built),
      forbiddenUses: own.flatMap(({ file, forbiddenUses = [] }) =>
        forbiddenUses.map((use) => ({ ...use, file: file.path })),
      ),
      notes: imported.filter(({ isSupplied }) => !isSupplied).flatMap(notesOn),
      trees: () => Promise.all(own.filter(({ error }) => !error).map(({ file }) => treeOf(file))),
      unmetNeeds: async (faults) =>
        unmetNeedsOf({
          modules: own,
          hasUnimported,
          lacked: difference([...project.unresolved], lent),
          errors,
          faults,
          release: compiler.release,
        }),
    });
  }

  async function treeOf(file: RankedFile): Promise<SyntaxTree> {
    const { nodes = [], imported } = await compiler.ask<SyntaxTree>("tree", file);
    return { file: file.path, nodes, imported };
  }

  return {
    runtime: {
      command: [python.executable, ...FLAGS],
      reads: [
        python.executable,
        ...shell,
        ...python.folders,
        ...LOCALE,
        TIME_ZONES,
        folder,
        ...tests.pytestFolders,
        ...(packages ? [packages.folder] : []),
      ].filter(existsSync),
      binaries: [python.executable, ...shell, ...python.binaries, ...(packages?.binaries ?? [])],
      memoryMegabytes: assignment.limits.memoryMegabytes,
    },
    build,
    close: compiler.close,
  };
}

const errorsIn = (modules: readonly Module[]): CompileError[] =>
  modules.flatMap(({ file, error }) => (error ? { file: file.path, ...error } : []));

function usesOf(own: readonly Module[], { unresolved }: Project): Uses {
  const links = own.flatMap((module) => module.links);
  const copiesOf = (file: RankedFile): string[] =>
    links
      .flatMap(({ targets: [chosen, ...others] }) => (chosen === file ? others : []))
      .filter(({ tier }) => tier === file.tier)
      .map(({ path }) => path);
  return {
    files: own.map(({ file, links }) => ({
      path: file.path,
      otherCopies: uniq(copiesOf(file)),
      imports: pathsImportedBy(links),
    })),
    unresolved: [...unresolved],
  };
}

const notesOn = ({ file, callsOnImport = [] }: Module): string[] =>
  callsOnImport.map(
    ({ name, line }) =>
      `${file.path}:${line} calls ${name}() whenever the file is imported. Delete such lines, or put them under: if __name__ == "__main__":`,
  );
