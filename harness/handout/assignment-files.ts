import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildFailure, build } from "esbuild";
import type { Assignment, Item, Manifest } from "../assignment/assignment.ts";
import { pathsBelow } from "../assignment/folders.ts";
import { GENERATED, packGenerated, readGenerated } from "../assignment/generated/cases.ts";
import { caseFileNames, readRecorded } from "../assignment/inputs.ts";
import { inLibFolder, PROJECT } from "../assignment/libraries.ts";
import { suppliedDataPaths } from "../assignment/load.ts";
import type { Visibility } from "../assignment/plugin/types.ts";
import { readSettings } from "../assignment/settings-file.ts";
import { FAULTY_VERSIONS, readFaultyVersions } from "../assignment/student-tests.ts";
import { loadSuite } from "../assignment/suite.ts";
import { dataPathsOf } from "../assignment/unit-tests/data.ts";
import { picks } from "../assignment/unit-tests/groups.ts";
import { listTests } from "../assignment/unit-tests/listing.ts";
import { InputError, messageOf } from "../errors.ts";
import { needsRetrying, refuseIfSolutionFails } from "../grading/outdated-goldens.ts";
import { withWorkers } from "../grading/workers.ts";
import { driversOf, LANGUAGES } from "../languages/languages.ts";
import { releaseOf } from "../languages/machine.ts";
import { digestOf } from "../text/digest.ts";
import { asJson } from "../text/json.ts";
import { wayDown } from "../text/paths.ts";
import { type FileContents, readFiles } from "./files.ts";

/** The files of an assignment that grading needs. This is an allowlist: nothing else is copied. */
export async function assignmentFiles(assignment: Assignment, cases: "public" | "all"): Promise<FileContents> {
  const { folder } = assignment;
  const given = (kind: "starter" | "supplied"): string[] =>
    Object.entries(assignment[kind]).flatMap(([language, files]) =>
      files.map(({ path }) => `${kind}/${language}/${path}`),
    );
  const paths = [
    ...["README.md", "fingerprints.json"].filter((path) => existsSync(join(folder, path))),
    ...given("starter"),
    ...given("supplied"),
    ...suppliedDataPaths(assignment),
    ...pathsBelow(join(folder, PROJECT)).flatMap((path) => (assignment.tests ? `${PROJECT}/${path}` : [])),
    ...(cases === "all" ? casePaths(assignment, "public") : pathsForStudents(assignment)),
    ...(cases === "all" ? casePaths(assignment, "hidden") : []),
    ...(cases === "all" && assignment.studentsWrite ? [FAULTY_VERSIONS] : []),
    ...[...driversOf(assignment).sources, ...(await pluginSources(assignment))].map((path) =>
      ownPath(assignment, path),
    ),
  ];
  if (assignment.studentsWrite) readFaultyVersions(assignment);
  refuseSecrets(assignment, paths, cases);
  // Loading the suite reports stale goldens now, before every student meets the error.
  const suite = await loadSuite(assignment, cases);
  if (needsRetrying(assignment))
    await withWorkers(assignment, "if-available", (workers) => refuseIfSolutionFails(assignment, suite, workers));

  const { value } = readSettings<Manifest & { $schema?: string }>(join(folder, "assignment.json"), "assignment");
  const { $schema, seed, generator, reference, samples, ...settings } = value;
  const libraries = libraryFiles(assignment);
  const changes = {
    languages: assignment.languages,
    releases: Object.fromEntries(LANGUAGES.map(({ machine }) => [machine.key, releaseOf(machine, assignment)])),
    libraries: settings.libraries && Object.keys(libraries),
    rubric: cases === "public" ? withoutHiddenNames(assignment) : settings.rubric,
  };
  return {
    ...readFiles(folder, paths),
    ...libraries,
    ...generatedFile(assignment, cases),
    "assignment.json": asJson({ ...settings, ...changes }),
  };
}

/**
 * Where few inputs are possible, one that is missing from the generated cases would be known for a hidden one. So
 * students get only some of them, chosen by a secret.
 */
function generatedFile(assignment: Assignment, cases: "public" | "all"): FileContents {
  const secret = cases === "public" && JSON.stringify(readRecorded(join(assignment.folder, "hidden")));
  const isKept = (id: string): boolean => !secret || /^[0-9a]/.test(digestOf(secret + id));
  const kept = readGenerated(assignment).filter(({ id, given }) => given !== undefined || isKept(id));
  return kept.length > 0 ? { [GENERATED]: packGenerated(kept) } : {};
}

const libraryFiles = ({ folder, libraries = [] }: Assignment): FileContents =>
  Object.fromEntries(inLibFolder(libraries.map((path) => resolve(folder, path))));

/** A group may list hidden tests by name, and students must not see those names. */
function withoutHiddenNames(assignment: Assignment): Item[] {
  const labels = listTests(assignment, "public").flatMap((test) => test.labels);
  return assignment.rubric.map((item) => ({
    ...item,
    groups: item.groups.map((group) => ({ ...group, tests: group.tests?.filter((name) => picks(name, labels)) })),
  }));
}

const casePaths = (assignment: Assignment, visibility: Visibility): string[] =>
  caseFileNames(assignment, visibility).map((name) => `${visibility}/${name}`);

/** The files of public/, without the data that only hidden tests use. */
export function pathsForStudents(assignment: Assignment): string[] {
  const withheld = assignment.tests
    ? dataPathsOf(assignment, "public").filter((path) => assignment.publicData?.includes(path) === false)
    : [];
  return casePaths(assignment, "public").filter((path) => !withheld.some((one) => path === `public/${one}`));
}

async function pluginSources({ folder, judge, game, replay, drivers }: Assignment): Promise<string[]> {
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: [judge, game, replay, ...driversOf({ drivers }).plugins].flatMap((path, i) =>
      path ? { in: join(folder, path), out: String(i) } : [],
    ),
    bundle: true,
    platform: "node",
    external: ["preact", "gradehound"],
    preserveSymlinks: true,
    tsconfigRaw: {},
    outdir: "unwritten",
    write: false,
    metafile: true,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    const [first] = failure.errors ?? [];
    const where = first?.location ? `${join(folder, first.location.file)}:${first.location.line}` : folder;
    throw new InputError(`${where}: ${first?.text ?? messageOf(failure)}`);
  });
  // esbuild lists a style sheet's data: URLs as inputs too.
  return Object.keys(metafile.inputs).filter((path) => !path.startsWith("<"));
}

function ownPath({ folder }: Assignment, path: string): string {
  const file = resolve(folder, path);
  const way = wayDown(folder, file);
  if (way !== undefined && !way.split("/").includes("node_modules") && existsSync(file)) return way;
  throw new InputError(`${file}: a plug-in or driver needs this, so it must be one of the files of ${folder}.`);
}

function refuseSecrets(assignment: Assignment, paths: readonly string[], cases: "public" | "all"): void {
  const { reference, samples, generator } = assignment;
  const folder = realpathSync(assignment.folder);
  const solutions = reference ? [reference, ...Object.keys(assignment.starter).map((one) => join(reference, one))] : [];
  const secrets = [
    ...solutions.map((path) => ({ path, what: "the reference" })),
    { path: samples, what: "the sample submissions" },
    { path: generator, what: "the generator" },
    { path: "mistakes.yaml", what: "the mistakes' samples" },
    { path: "assignment.json", what: "the seed" },
    { path: cases === "public" ? FAULTY_VERSIONS : undefined, what: "the solution" },
    { path: cases === "public" ? "hidden" : undefined, what: "the hidden cases" },
  ];
  const files = paths.map((path) => ({ path, real: realpathSync(join(folder, path)) }));
  for (const { path, what } of secrets) {
    if (path === undefined || !existsSync(resolve(assignment.folder, path))) continue;
    const secret = realpathSync(resolve(assignment.folder, path));
    // A setting of "." or ".." names a folder that contains the whole assignment, so not all of it is secret.
    if (wayDown(secret, folder) !== undefined) continue;
    const leak = files.find(({ real }) => wayDown(secret, real) !== undefined);
    if (!leak) continue;
    throw new InputError(
      `${join(assignment.folder, leak.path)}: a copy of the checker would need this file, which gives away ${what}. ` +
        "Keep it out of public/, starter/ and supplied/, and let no judge, game, replay or driver import it.",
    );
  }
}
