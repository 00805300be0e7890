/** Writes the work and the tests in the layout of the instructor's project, for its own framework to run. */

import { posix } from "node:path";
import { intersection, once } from "es-toolkit";
import { testDataOf } from "../../../assignment/unit-tests/data.ts";
import { dataFilesOf } from "../../data-files.ts";
import { inFolders } from "../../in-folders.ts";
import { fileLines } from "../../protocol.ts";
import type { Build } from "../../toolchain.ts";
import type { RankedFile } from "../../work.ts";
import { mentionsCrypto } from "../plain-build.ts";
import type { InstalledPayload } from "../runner/frameworks/payload.ts";
import { functionsIn, readAmong, runsText } from "./as-text.ts";
import { fileAt, type TestFile, type TestFiles } from "./files.ts";
import { configurationFiles, type InstalledFramework } from "./framework.ts";
import type { Target, TestLinks } from "./links.ts";
import { importsOf } from "./links.ts";
import { needsFile } from "./needs.ts";
import { configuresFramework, linked, placesOf } from "./places.ts";
import { marked, padded } from "./secret-code.ts";
import { type TestedWork, unbuiltIn } from "./starts.ts";

/** Declares the step counters for a framework that checks types. Appended, so that line numbers are unchanged. */
const COUNTERS = ["Call(padding?: string)", "Turn(line: number)", "Pick(id: number)"]
  .map((name) => `\ndeclare function __gradehound${name}: number;`)
  .join("");

export function installedStarts(
  { assignment, files, areStudents = false }: TestFiles,
  { targets }: TestLinks,
  tested: TestedWork,
  runner: string,
  framework: InstalledFramework,
): Build["tests"] {
  const { work, scripts, faults } = tested;
  const args = [...framework.flags, runner, framework.name, ...framework.options];
  const { tests: testFolder = ".", solution: workFolder = "." } = assignment.layout ?? {};
  const places = placesOf(assignment, tested);
  // A student's tests may still be in the project's folder for them.
  const placeOf = ({ path }: TestFile): string =>
    areStudents && path.startsWith(`${testFolder}/`) ? path : posix.join(testFolder, path);
  const pathTo = (target?: Target): string | undefined =>
    target && ("test" in target ? placeOf(target.test) : "work" in target ? places.get(target.work) : undefined);
  const read = areStudents || runsText(files) ? [] : readAmong(scripts, places, files);
  const copyOf = (place: string): string => posix.join(".gradehound/written", place);

  async function ownFiles(): Promise<Map<string, string | Uint8Array>> {
    const data = inFolders(await dataFilesOf(work), workFolder).filter(([path]) => !configuresFramework(path));
    const sources = scripts.map(({ file, reading, links, isTypeScript, isSupplied }): [string, string] => {
      const place = places.get(file) ?? "";
      const text = linked(reading, place, (_, i) => places.get(links[i]?.targets[0] as RankedFile));
      const code = areStudents && !isSupplied ? marked(padded(text)) : text;
      return [place, "syntax" in reading ? code + (isTypeScript ? COUNTERS : "") : file.text];
    });
    return new Map<string, string | Uint8Array>([
      ...data,
      ...sources,
      ...read.map(([{ file }, place]): [string, string] => [copyOf(place), file.text]),
      ["package.json", "{}"],
      ...configurationFiles(assignment),
    ]);
  }

  const own = once(ownFiles);
  return async (visibility, path) => {
    const job = { args, files: await own() };
    const file = fileAt(files, visibility, path);
    const unbuilt = unbuiltIn(tested);
    const helpers = files.filter((one) => !one.declaresTests && [visibility, "public"].includes(one.visibility));
    const { needed, used } = importsOf([file, ...(framework.name === "mocha" ? helpers : [])], targets);
    const [unrun] = used.flatMap((target) => {
      if ("missing" in target) return target.missing;
      return "work" in target && faults.has(target.work) ? target.work.path : [];
    });
    // The framework would run a student's configuration or set-up file before any guard.
    const mayBeWritten = (place: string): boolean => !job.files.has(place) && !configuresFramework(place);
    const written = [...new Set([...helpers, ...needed])].filter((one) => !areStudents || mayBeWritten(placeOf(one)));
    const payload: InstalledPayload = {
      path: placeOf(file),
      hasTests: file.declaresTests && !unrun,
      tests: Object.fromEntries(written.map((one) => [placeOf(one), one.path])),
      work: Object.fromEntries(
        scripts.flatMap((one) => (one.isSupplied ? [] : [[places.get(one.file), one.file.path]])),
      ),
      helpers: intersection(helpers, written)
        .map(placeOf)
        .filter((place) => posix.dirname(place) === "test"),
      usesCrypto: mentionsCrypto(work),
      isWorkSecret: areStudents,
      functions: functionsIn(scripts),
      written: Object.fromEntries(read.map(([, place]) => [place, copyOf(place)])),
    };
    const texts = written.map((one): [string, string] => [
      placeOf(one),
      linked(one.reading, placeOf(one), (specifier) => pathTo(targets.get(one)?.get(specifier))),
    ]);
    const data = inFolders(testDataOf(assignment, visibility), testFolder);
    return {
      job,
      holdsWork: true,
      prelude: `${fileLines([...data, ...texts])}load ${JSON.stringify(payload)}\n`,
      unbuilt,
      unrun: unrun ? { kind: "missing", detail: needsFile(unrun), file: unrun, line: 0 } : undefined,
    };
  };
}
