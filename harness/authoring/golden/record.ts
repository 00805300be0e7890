import { basename, join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { openCaseFile, readText } from "../../assignment/case-file.ts";
import { ReferenceFailure } from "../../assignment/faults.ts";
import {
  caseFileNames,
  type Input,
  loadJudge,
  RECORDED,
  type Recorded,
  type RecordedCase,
  readInputs,
  readRecorded,
} from "../../assignment/inputs.ts";
import type { Effects, SuiteJudge } from "../../assignment/judge.ts";
import { loadPlugin } from "../../assignment/plugin/bundle.ts";
import type { Generator, Reply, Session, Visibility } from "../../assignment/plugin/types.ts";
import type { SuiteCase } from "../../assignment/suite.ts";
import { InputError } from "../../errors.ts";
import { solutionReadsClock } from "../../grading/outdated-goldens.ts";
import { type Player, withPlayers } from "../../grading/run/players.ts";
import type { BuiltWork } from "../../grading/sessions/built-work.ts";
import type { CountedSession } from "../../grading/sessions/sessions.ts";
import type { Workers } from "../../grading/workers.ts";
import { listOf } from "../../text/lists.ts";
import { showProgress } from "../../views/progress.ts";
import { referenceFolder, referenceWork } from "../samples.ts";
import { seededRandom } from "./random.ts";
import { groupsEarned, refuseFreeMarks, refuseIdleNames } from "./self-check.ts";
import { narrowPublicData } from "./used-data.ts";

/** The text that each file should have, by path. Undefined for one that should be gone. */
export type FileChanges = Map<string, string | undefined>;

const REFERENCE_STEPS = 1e9;

/** Generates the inputs, and runs the reference on them. Nothing is written. */
export async function recordGoldens(assignment: Assignment, workers: Workers): Promise<FileChanges> {
  const judge = await loadJudge(assignment);
  const files: FileChanges = new Map();
  const read = (path: string): string => files.get(path) ?? readText(path);
  const work = await referenceWork(assignment);
  const builtWork = await workers.build(work);
  const [unbuilt] = Object.values(builtWork.build.unbuilt);
  if (unbuilt) throw new InputError(`${referenceFolder(assignment)}: ${unbuilt.message}`);

  const cases: SuiteCase[] = [];
  async function recordFolder(visibility: Visibility, player: Player): Promise<Recorded> {
    const folder = join(assignment.folder, visibility);
    const generated = await generate(assignment, visibility);
    const earlier = readRecorded(folder);
    const outdated = [
      ...(earlier?.generated ?? []),
      ...Object.keys(earlier?.cases ?? {}).map((name) => `${name}.golden`),
    ];
    const present = caseFileNames(assignment, visibility);
    for (const name of present.filter((one) => outdated.includes(one))) files.set(join(folder, name), undefined);
    for (const [name, text] of Object.entries(generated)) files.set(join(folder, basename(name)), text);

    const names = [...present.filter((name) => !outdated.includes(name)), ...Object.keys(generated)];
    const recorded: Recorded = { version: 1, generated: Object.keys(generated).sort(), cases: {} };
    const inputs = readInputs(judge, folder, [...new Set(names)], read);
    for (const [done, input] of inputs.entries()) {
      showProgress(`Recording the ${visibility} cases`, { done, total: inputs.length, now: input.name });
      const { golden, steps, effects } = await recordCase(judge, input, player, !assignment.judge);
      files.set(input.goldenPath, golden);
      const record: RecordedCase = { digest: input.digest, steps, ...effects };
      recorded.cases[input.name] = record;
      for (const one of judge.cases(input.value, openCaseFile(input.goldenPath, read), effects)) {
        const run: SuiteCase["run"] = (student) => one.run(student);
        cases.push({
          part: one.part,
          run,
          name: input.name,
          visibility,
          budget: { steps: REFERENCE_STEPS },
          referenceSteps: 0,
        });
        if (!one.efficiency) continue;
        const session = player(one.part, { steps: REFERENCE_STEPS, chargesScans: true });
        await one.run(session);
        record.scanning = { ...record.scanning, [one.part]: Math.max(session.steps, steps[one.part] ?? 0) };
      }
    }
    return recorded;
  }

  const [open, hidden] = await withPlayers(
    // With another seed than grading has, a reference that depends on chance fails its own goldens.
    { ...builtWork, seed: builtWork.seed + 1 },
    REFERENCE_STEPS,
    async (player) => [await recordFolder("public", player), await recordFolder("hidden", player)] as const,
  ).catch((error: unknown) => withLibrariesNamed(error, builtWork));
  if (!cases.some(({ visibility }) => visibility === "public" || assignment.studentsWrite)) {
    const advice = assignment.tests
      ? "It needs a test that is not skipped"
      : `Their names end in ${judge.extensions.join(" or ")}`;
    throw new InputError(`${join(assignment.folder, "public")} holds no cases. ${advice}.`);
  }
  refuseIdleNames(assignment, read);
  warnOfClock(assignment, files);
  showProgress("Checking the goldens");
  if (assignment.tests) await narrowPublicData(builtWork, { judge, cases });
  const groups = await groupsEarned(work, builtWork, { judge, cases }, workers.build);
  if (!assignment.judge && assignment.kind === "program") await refuseFreeMarks(assignment, { judge, cases });
  const { runsPlain, publicData } = assignment;
  const hasHidden = Object.keys(hidden.cases).length > 0;
  files.set(
    join(assignment.folder, "public", RECORDED),
    asJson({ ...open, ...groups, hasHidden, runsPlain, publicData }),
  );
  files.set(join(assignment.folder, "hidden", RECORDED), hasHidden ? asJson(hidden) : undefined);
  return files;
}

function warnOfClock(assignment: Assignment, files: FileChanges): void {
  if (assignment.kind !== "program" || !solutionReadsClock(assignment)) return;
  const now = new RegExp(`\\b(${new Date().getUTCFullYear()}|\\d\\d?:\\d\\d)\\b`);
  const [path] = [...files].find(([, text = ""]) => now.test(text)) ?? [];
  if (path)
    console.error(`The solution reads the clock, and ${path} may show it. Right work will fail once that has changed.`);
}

/** Where the solution fails because a library is missing, says that instead. */
async function withLibrariesNamed(error: unknown, { build }: BuiltWork): Promise<never> {
  const needs = error instanceof ReferenceFailure ? await build.unmetNeeds(error.faults) : [];
  const libraries = needs.filter((need) => /^the (npm package|library)/.test(need));
  if (libraries.length === 0) throw error;
  const remedy = 'Give "new" the installed libraries with --library, or list them under "libraries"';
  throw new InputError(`The tests and the solution need ${listOf(libraries, 10)}. ${remedy}.`);
}

const asJson = (recorded: Recorded): string => `${JSON.stringify(recorded, null, 1)}\n`;

/** Public cases are the same for every course, so a new seed leaves students' kits as they are. */
async function generate(assignment: Assignment, visibility: Visibility): Promise<Record<string, string>> {
  if (!assignment.generator) return {};
  const generator = await loadPlugin<Generator>(assignment, assignment.generator);
  return generator(seededRandom(visibility === "public" ? "public" : `hidden ${assignment.seed ?? ""}`), visibility);
}

/**
 * The harness's own judges report the reference's faults themselves. With them, a program's steps are at least the characters that
 * go in and out: a reference may leave those to the library, where no step is counted, while a student uses loops.
 */
async function recordCase(
  judge: SuiteJudge,
  input: Input,
  player: Player,
  isBuiltIn: boolean,
): Promise<{ golden: string; steps: Record<string, number>; effects: Effects }> {
  const sessions: [string, CountedSession][] = [];
  const faultless = (reply: Reply): Reply => {
    if (reply.fault && !isBuiltIn) throw ReferenceFailure.on(input.name, reply.fault);
    return reply;
  };
  let characters = 0;
  const recording = await judge.record(input.value, (part): Session => {
    const session = player(part);
    sessions.push([part, session]);
    return {
      ask: async (requests) => (await session.ask(requests)).map(faultless),
      async run(invocation) {
        const reply = faultless(await session.run(invocation));
        const files = [invocation.files, reply.files].flatMap((some = {}) => Object.values(some));
        if (isBuiltIn) characters = [...invocation.args, ...files, invocation.stdin, reply.text].join("").length;
        return reply;
      },
    };
  });
  const steps: Record<string, number> = {};
  for (const [part, session] of sessions) steps[part] = Math.max(steps[part] ?? 0, session.steps, characters);
  const { golden, ...effects } = typeof recording === "string" ? { golden: recording } : recording;
  return { golden: golden.replace(/\r\n?/g, "\n"), steps, effects };
}
