import type { Assignment } from "../../../assignment/assignment.ts";
import type { Fault, Visibility } from "../../../assignment/plugin/types.ts";
import { testDataOf } from "../../../assignment/tests/data.ts";
import { testsDoNotCompile } from "../../broken-tests.ts";
import { dataFilesOf } from "../../data-files.ts";
import { fileLines, line } from "../../protocol.ts";
import type { Build } from "../../toolchain.ts";
import type { Work } from "../../work.ts";
import type { Classes, Compiler, JavacError } from "../compiler.ts";
import { fullName, scanJava } from "../scan.ts";
import { list } from "../starts.ts";

interface CompiledTests {
  classes: Classes;
  /** By a file's path, why some of its tests are gone. */
  lacks: Record<string, { missingClass: string; sentence: string }>;
}

interface TestedWork {
  work: Work;
  own(): Promise<Classes>;
  supplied: Classes;
  /** By a class's simple name. */
  unbuilt: Record<string, Fault>;
}

/** The class path starts with resources/, where a student's file must not come before one of the tests'. */
const asResources = (data: ReadonlyMap<string, Buffer>): Map<string, Buffer> =>
  new Map([
    ...[...data].flatMap(([path, bytes]) =>
      path.includes("resources/") ? [] : [[`resources/${path}`, bytes] as const],
    ),
    ...data,
  ]);

/** One JVM takes all the files. Hidden tests are compiled and sent only when the public ones are over. */
export function testStarts(
  assignment: Assignment,
  tested: TestedWork,
  compiler: Compiler,
  classPath: string,
): Build["tests"] {
  const compiled: Partial<Record<Visibility, Promise<CompiledTests>>> = {};

  async function compile(visibility: Visibility): Promise<CompiledTests> {
    const open = visibility === "hidden" ? (await testsOf("public")).classes : {};
    const own = await tested.own();
    const classes = Object.entries({ ...tested.supplied, ...own, ...open }).map(([name, code]) =>
      line("class", name, code, String(name in own && !name.includes("$"))),
    );
    const request = line("tests", visibility, ...assignment.parts.map(({ entry }) => entry));
    const result = await compiler.compile<CompiledTests | { errors: JavacError[] }>([...classes, request].join(""));
    if ("classes" in result) return { ...result, classes: { ...open, ...result.classes } };
    throw testsDoNotCompile(result.errors[0]);
  }

  function testsOf(visibility: Visibility): Promise<CompiledTests> {
    compiled[visibility] ??= compile(visibility);
    return compiled[visibility];
  }

  let ownData: ReturnType<typeof dataFilesOf> | undefined;
  return async (visibility, path) => {
    ownData ??= dataFilesOf(tested.work);
    const { classes, lacks } = await testsOf(visibility);
    const { packageName, declares } = scanJava(
      assignment.tests?.[visibility].find((file) => file.path === path)?.text ?? "",
    );
    const names = declares.map((type) => fullName(packageName, type));
    const work = list({ ...tested.supplied, ...(await tested.own()) });
    const lack = lacks[path];
    return {
      job: { args: ["-cp", classPath, "gradehound.Runner"], files: await ownData },
      prelude: `${fileLines(asResources(testDataOf(assignment, visibility)))}testfile ${names.join()} ${work} ${list(classes)}\n`,
      unbuilt: tested.unbuilt,
      unrun: lack && { kind: "lacks", detail: lack.sentence, file: lack.missingClass, line: 0 },
    };
  };
}
