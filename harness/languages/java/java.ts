import { basename } from "node:path";
import { once } from "es-toolkit";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Fault, Outline } from "../../assignment/plugin/types.ts";
import { line } from "../protocol.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { type Build, compileFault, ENDS_EARLY, maySleep, type Toolchain, withDefaults } from "../toolchain.ts";
import { ranked, textIn, usedFiles, type Work } from "../work.ts";
import type { Classes, Compiled, JavacError } from "./compiler.ts";
import { isGiven, withGiven } from "./given.ts";
import { JVM_MILLISECONDS, needsClassPath } from "./junit/class-path.ts";
import { expectationsOf, inTestsPackage, needsOfMoved, otherFilesNamed, ownAssertions } from "./junit/expectations.ts";
import { assignmentStarts } from "./junit/starts.ts";
import { studentTestsFor } from "./junit/student-tests.ts";
import { withoutLibraryCopies } from "./libraries.ts";
import { commentsIn, fullName } from "./scan.ts";
import { setUpJava } from "./setup.ts";
import { type BuiltPart, plainBuild, runnerStart } from "./starts.ts";
import { withoutFailedImports } from "./stray-imports.ts";
import { treeFrom } from "./trees.ts";
import { unmetNeedsOf, unresolvedNames } from "./unmet-needs.ts";

/** A file that the compiler starts from: a part's entry, or one that only the tests name. */
interface Root {
  part?: string;
  path: string;
  name: string;
}

const inPlainWords = (error: JavacError): JavacError =>
  error.code === "compiler.err.premature.eof" ? { ...error, message: ENDS_EARLY } : error;

const isOwn = ({ file }: { file: string }): boolean => !isGiven(file);

const outlinesOf = ({ outlines }: Compiled, work: Work): Outline[] =>
  outlines.filter(isOwn).map((outline) => ({ ...outline, comments: commentsIn(textIn(work, outline.file)) }));

export async function openJava(assignment: Assignment): Promise<Toolchain> {
  const setup = await setUpJava(assignment);
  const { compiler, runtime, classPath, libraries, release, dependents } = setup;
  const expected = expectationsOf(assignment, libraries);
  const driver = basename(assignment.drivers?.java ?? "", ".java");

  function prepare(handed: Work): { work: Work; roots: Root[] } {
    const placed = inTestsPackage(withoutLibraryCopies(handed, libraries, expected.words), expected);
    const work = withGiven(placed, dependents);
    const entries = assignment.parts
      .filter(({ id }) => id in work.entries)
      .map(({ id, entry }) => ({ part: id, path: work.entries[id] ?? "", name: entry.replaceAll("-", "") }));
    return { work, roots: [...entries, ...otherFilesNamed(work, expected)] };
  }

  const ask = <Result>(
    word: "build" | "outline" | "trees" | "all",
    { work, roots }: ReturnType<typeof prepare>,
  ): Promise<Result> => {
    const sources = ranked(work).map(({ path, text, tier }) => line("source", path, text, String(tier)));
    const entries = roots.map(({ path, name }) => line("entry", path, name));
    return compiler.compile([...sources, ...entries, line(word)].join(""));
  };

  async function build(handed: Work): Promise<Build> {
    const prepared = prepare(handed);
    const { work, roots } = prepared;
    const compiled = await ask<Compiled & { hasStatics: boolean }>("build", prepared);
    const { parts, forbiddenUses, loadsByName, hasStatics } = compiled;
    const files = compiled.files.filter(({ path }) => !isGiven(path));
    const faults = new Map<Root, Fault>();
    const built: BuiltPart[] = [];
    for (const [i, { entry, outcome, package: pkg }] of parts.entries()) {
      const root = roots[i] ?? { path: "", name: "" };
      if ("errors" in outcome) faults.set(root, compileFault(outcome.errors.map(inPlainWords)));
      else if (!entry) faults.set(root, { kind: "unbuilt", message: `${root.path} holds no class.` });
      else
        built.push({
          id: root.part ?? "",
          entry,
          driver: driver ? fullName(pkg, driver) : "gradehound.Calls",
          ...outcome,
        });
    }
    const faultsBy = (key: "part" | "name"): Record<string, Fault> =>
      Object.fromEntries([...faults].flatMap(([root, fault]) => (root[key] ? [[root[key], fault]] : [])));
    const errors = parts.flatMap(({ outcome }) => ("errors" in outcome ? outcome.errors : []));
    const trimmed = errors.length > 0 && withoutFailedImports(handed, errors);
    const rebuilt = trimmed && (await build(trimmed));
    if (rebuilt && rebuilt.errors.length === 0) return rebuilt;
    const used = usedFiles(work, { files });

    const mayMatter = loadsByName && compiled.files.length < work.files.length;
    const unmentioned = once(async () => (mayMatter ? (await ask<{ classes: Classes }>("all", prepared)).classes : {}));
    const joined = (key: "classes" | "supplied"): Classes => Object.assign({}, ...built.map((part) => part[key]));
    const own = async (): Promise<Classes> =>
      Object.fromEntries(
        Object.entries({ ...(await unmentioned()), ...joined("classes") }).filter(
          ([name]) => !(libraries.classes.has(name) && name.includes(".")),
        ),
      );
    const clashes = Object.keys(joined("classes")).filter((name) => expected.declared.has(name));
    const isOnClassPath = needsClassPath(assignment, used);
    const unbuilt = faultsBy("name");
    const tested = { work, used, own, supplied: joined("supplied"), unbuilt, hasStatics, isOnClassPath };
    return withDefaults({
      unbuilt: faultsBy("part"),
      errors,
      uses: { files, unresolved: unresolvedNames(errors) },
      outlines: outlinesOf(compiled, handed),
      forbiddenUses: [...forbiddenUses, ...ownAssertions(used, expected)],
      async trees() {
        const sound = { work, roots: roots.filter((root) => !faults.has(root)) };
        if (sound.roots.length === 0) return [];
        const { trees } = await ask<{ trees: SyntaxTree[] }>("trees", sound);
        return trees
          .filter(isOwn)
          .map((tree) => treeFrom(tree, textIn(handed, tree.file).length - textIn(work, tree.file).length));
      },
      runner: runnerStart(built, classPath),
      loading: isOnClassPath ? JVM_MILLISECONDS : 3.5,
      building: 40,
      sleeps: maySleep(used),
      plain: once(async () => plainBuild(built, await unmentioned(), work, classPath, libraries)),
      tests: assignmentStarts(assignment, tested, setup),
      withTests: studentTestsFor(assignment, tested, setup),
      locate: (place) => ({ ...place, file: files.find(({ inTraces }) => inTraces === place.file)?.path ?? "" }),
      unmetNeeds: async (faults) => [
        ...(await unmetNeedsOf({ work, used: used.map(({ path }) => path), errors, faults, release })),
        ...needsOfMoved(handed, expected, faults),
        ...clashes.map((name) => `room for its class ${name}, whose name the tests use too`),
      ],
    });
  }

  return {
    runtime,
    build,
    outline: async (work) => outlinesOf(await ask<Compiled>("outline", prepare(work)), work),
    close: compiler.close,
  };
}
