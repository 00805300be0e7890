import { existsSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { Assignment } from "../assignment/assignment.ts";
import { mistakesToCatch } from "../assignment/student-tests.ts";
import { loadSuite } from "../assignment/suite.ts";
import { GraderError, messageOf } from "../errors.ts";
import { readKnownMistakes } from "../grading/diagnose/fingerprints.ts";
import { referenceFolders } from "../grading/solution.ts";
import { LANGUAGES, librarySupportFor, machinesOf } from "../languages/languages.ts";
import type { Machine } from "../languages/machine.ts";
import { releaseOf } from "../languages/machine.ts";
import { NODE } from "../languages/script/machine.ts";
import { chooseSandbox } from "../sandbox/choose.ts";
import { listMistakes } from "./samples.ts";

interface Check {
  kind: "ok" | "missing";
  subject: string;
  /** What was found, or what is wrong and how to fix it. */
  detail: string;
}

/** Tries each thing the way that grading does, so that the two cannot disagree. */
export function examineMachine(assignments: readonly Assignment[]): Promise<Check[]> {
  return Promise.all([
    attempt(
      "Node",
      async () => nodeVersion(process.versions.node) + tooOldWarning(process.versions.node, NODE, assignments),
    ),
    ...machinesOf(LANGUAGES.map(({ name }) => name)).flatMap((machine) => toolsOf(machine, assignments) ?? []),
    attempt("sandbox", sandbox),
    ...assignments.map((assignment) => attempt(`goldens of ${assignment.name}`, () => goldens(assignment))),
  ]);
}

const attempt = (subject: string, probe: () => Promise<string>): Promise<Check> =>
  probe().then(
    (detail) => ({ kind: "ok", subject, detail }),
    (error: unknown) => ({ kind: "missing", subject, detail: messageOf(error) }),
  );

const compareVersions = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

export function nodeVersion(version: string): string {
  const oldest = manifest.engines.node.replace(">=", "");
  if (compareVersions(version, oldest) >= 0) return version;
  throw new GraderError(`${version} is too old. Install Node ${oldest} or later, from https://nodejs.org.`);
}

function tooOldWarning(version: string, machine: Machine, assignments: readonly Assignment[]): string {
  const releases = assignments.map((assignment) => String(releaseOf(machine, assignment)));
  const wanted = releases.sort(compareVersions).at(-1) ?? "";
  if (compareVersions(version, wanted) >= 0) return "";
  return `. Students are told to use release ${wanted}, so work that needs a release newer than this one is held`;
}

function toolsOf(machine: Machine, assignments: readonly Assignment[]): Promise<Check> | undefined {
  const { tools, title } = machine;
  if (!tools) return undefined;
  const used = assignments.flatMap((one) => [
    ...one.languages,
    ...referenceFolders(one)
      .slice(0, 1)
      .map(({ language }) => language),
  ]);
  return attempt(tools.title, async () => {
    if (!machinesOf(used).includes(machine)) return `not needed, since no assignment accepts ${title}`;
    const { version, place } = await tools.probe();
    return `${version}, at ${place}${tooOldWarning(version, machine, assignments)}`;
  });
}

async function sandbox(): Promise<string> {
  const chosen = await chooseSandbox("required");
  chosen.close();
  return chosen.name;
}

async function goldens(assignment: Assignment): Promise<string> {
  const { cases } = await loadSuite(assignment, "all");
  for (const { locate } of librarySupportFor(assignment)) await locate?.(assignment);
  const count = (visibility: string): number =>
    new Set(cases.filter((one) => one.visibility === visibility).map((one) => one.name)).size;
  const known = readKnownMistakes(assignment).map(({ id }) => id);
  const path = join(assignment.folder, "mistakes.yaml");
  const faulty = mistakesToCatch(assignment);
  const listed = existsSync(path) ? listMistakes(path).value : [];
  const unknown = listed.find(({ id, title }) => !known.includes(id) && !faulty.includes(title));
  if (unknown) {
    throw new GraderError(
      `The mistake "${unknown.id}" has no fingerprint. Run "gradehound golden" on this assignment.`,
    );
  }
  return `cases: ${count("public")} public, ${count("hidden")} hidden; known mistakes: ${known.length}`;
}
