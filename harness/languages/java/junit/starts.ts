import { posix } from "node:path";
import { memoize, once } from "es-toolkit";
import type { Assignment, SourceFile } from "../../../assignment/assignment.ts";
import type { Fault, Visibility } from "../../../assignment/plugin/types.ts";
import { testDataOf } from "../../../assignment/unit-tests/data.ts";
import { BrokenTests } from "../../broken-tests.ts";
import { dataFilesOf } from "../../data-files.ts";
import { fileLines, line } from "../../protocol.ts";
import type { Build } from "../../toolchain.ts";
import type { Work } from "../../work.ts";
import type { Classes, JavacError } from "../compiler.ts";
import { fullName, scanJava } from "../scan.ts";
import type { JavaSetup } from "../setup.ts";
import { list } from "../starts.ts";
import { jobOnClassPath } from "./class-path.ts";

export interface CompiledTests {
  classes: Classes;
  /** By file path, why some of the file's tests were removed. */
  missing: Record<string, { missingClass: string; sentence: string }>;
}

export interface TestedWork {
  work: Work;
  used: readonly SourceFile[];
  own(): Promise<Classes>;
  supplied: Classes;
  /** By a class's simple name. */
  unbuilt: Record<string, Fault>;
  hasStatics: boolean;
  isOnClassPath: boolean;
}

/** The class path starts with resources/, where a student's file must not come before one of the tests'. */
const asResources = (data: ReadonlyMap<string, Buffer>): Map<string, Buffer> =>
  new Map([
    ...[...data].flatMap(([path, bytes]) =>
      path.includes("resources/") ? [] : [[`resources/${path}`, bytes] as const],
    ),
    ...data,
  ]);

/** Tests may read the code, at the paths that it had in the instructor's project. */
function sourcesInPlace({ layout, supplied }: Assignment, used: readonly SourceFile[]): Map<string, string> {
  if (!layout) return new Map();
  return new Map(
    [...supplied.java, ...used].map(({ path, text }) => {
      const folders = scanJava(text).packageName.replaceAll(".", "/");
      const isPackageFolder = `/${layout.solution}`.endsWith(`/${folders}`);
      return [posix.join(layout.solution, isPackageFolder ? "" : folders, posix.basename(path)), text];
    }),
  );
}

/** `request` says which tests. `others` are classes of other tests, which they may use. */
export async function compileTests<Extra>(
  request: string,
  tested: TestedWork,
  { compiler }: JavaSetup,
  others: Classes = {},
): Promise<CompiledTests & Extra> {
  const own = await tested.own();
  const classes = Object.entries({ ...tested.supplied, ...own, ...others }).map(([name, code]) =>
    line("class", name, code, String(name in own && !name.includes("$"))),
  );
  const result = await compiler.compile<(CompiledTests & Extra) | { errors: [JavacError] }>(classes.join("") + request);
  if ("errors" in result) throw new BrokenTests(result.errors[0]);
  return { ...result, classes: { ...others, ...result.classes } };
}

/** Hidden tests are compiled and sent only when the public ones are over. */
export function assignmentStarts(assignment: Assignment, tested: TestedWork, setup: JavaSetup): Build["tests"] {
  const testsOf: CompiledHalves = memoize(async (visibility: Visibility) => {
    const open = visibility === "hidden" && assignment.tests?.public.length ? (await testsOf("public")).classes : {};
    return compileTests(line("tests", visibility, ...assignment.parts.map(({ entry }) => entry)), tested, setup, open);
  });
  return testStarts(assignment, tested, setup, testsOf);
}

type CompiledHalves = (visibility: Visibility) => Promise<CompiledTests>;

export function testStarts(
  assignment: Assignment,
  tested: TestedWork,
  setup: JavaSetup,
  testsOf: CompiledHalves,
): Build["tests"] {
  const ownFiles = once(
    async () =>
      new Map<string, Uint8Array | string>([
        ...(await dataFilesOf(tested.work)),
        ...sourcesInPlace(assignment, tested.used),
      ]),
  );
  return async (visibility, path) => {
    const { classes, missing } = await testsOf(visibility);
    const { packageName, declares } = scanJava(
      assignment.tests?.[visibility].find((file) => file.path === path)?.text ?? "",
    );
    const names = declares.map((type) => fullName(packageName, type)).join();
    const work = { ...tested.supplied, ...(await tested.own()) };
    const data = asResources(testDataOf(assignment, visibility));
    const start = tested.isOnClassPath
      ? {
          job: await jobOnClassPath({ ...work, ...classes }, new Map([...(await ownFiles()), ...data]), setup),
          prelude: `testfile ${names} ${Object.keys(classes).join()}\n`,
          needsOwnProcess: true,
        }
      : {
          job: { args: ["-cp", setup.classPath, "gradehound.Runner"], files: await ownFiles() },
          prelude: `${fileLines(data)}testfile ${names} ${list(work)} ${list(classes)}\n`,
        };
    const reason = missing[path];
    return {
      ...start,
      unbuilt: tested.unbuilt,
      unrun: reason && { kind: "missing", detail: reason.sentence, file: reason.missingClass, line: 0 },
      hasStatics: tested.hasStatics,
    };
  };
}
