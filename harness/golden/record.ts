import { basename, join } from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { readText } from "../assignment/case-file.ts";
import {
  fileNamesIn,
  type Input,
  loadJudge,
  RECORDED,
  type Recorded,
  readInputs,
  readRecorded,
} from "../assignment/inputs.ts";
import { loadPlugin } from "../assignment/plugins.ts";
import { InputError } from "../errors.ts";
import type { Generator, Judge, Reply, Session, Visibility } from "../plugin.ts";
import { describeFault } from "../report/feedback.ts";
import type { Hall } from "../run/hall.ts";
import { withPlayers } from "../run/players.ts";
import type { CountedSession } from "../run/sitting.ts";
import { seededRandom } from "./random.ts";
import { referenceWork } from "./samples.ts";

/** The text that each file should have, by path. Undefined for one that should be gone. */
export type Files = Map<string, string | undefined>;

const REFERENCE_STEPS = 1e9;

/** Generates the inputs and questions the reference. Nothing is written. */
export async function recordGoldens(assignment: Assignment, hall: Hall): Promise<Files> {
  const judge = await loadJudge(assignment);
  const files: Files = new Map();
  const candidate = await hall.admit(await referenceWork(assignment));
  await withPlayers(candidate, REFERENCE_STEPS, async (player) => {
    for (const visibility of ["public", "hidden"] as const) {
      const folder = join(assignment.folder, visibility);
      const generated = await generate(assignment, visibility);
      const earlier = readRecorded(folder);
      const outdated = [
        ...(earlier?.generated ?? []),
        ...Object.keys(earlier?.cases ?? {}).map((name) => `${name}.golden`),
      ];
      for (const name of outdated) files.set(join(folder, basename(name)), undefined);
      for (const [name, text] of Object.entries(generated)) files.set(join(folder, basename(name)), text);

      const names = [...fileNamesIn(folder).filter((name) => !outdated.includes(name)), ...Object.keys(generated)];
      const inputs = readInputs(judge, folder, [...new Set(names)], (path) => files.get(path) ?? readText(path));
      const recorded: Recorded = { version: 1, generated: Object.keys(generated).sort(), cases: {} };
      for (const input of inputs) {
        const { golden, steps } = await recordCase(judge, input, player);
        files.set(input.goldenPath, golden);
        recorded.cases[input.name] = { digest: input.digest, steps };
      }
      files.set(join(folder, RECORDED), inputs.length > 0 ? `${JSON.stringify(recorded, null, 1)}\n` : undefined);
    }
  });
  return files;
}

/** Public cases are the same for every course, so a new seed leaves students' kits as they are. */
async function generate(assignment: Assignment, visibility: Visibility): Promise<Record<string, string>> {
  if (!assignment.generator) return {};
  const generator = await loadPlugin<Generator>(assignment, assignment.generator);
  return generator(seededRandom(visibility === "public" ? "public" : `hidden ${assignment.seed ?? ""}`), visibility);
}

async function recordCase(
  judge: Judge,
  input: Input,
  player: (part: string) => CountedSession,
): Promise<{ golden: string; steps: Record<string, number> }> {
  const sessions: [string, CountedSession][] = [];
  const faultless = (reply: Reply): Reply => {
    if (reply.fault) throw new InputError(`The reference failed on "${input.name}". ${describeFault(reply.fault)}`);
    return reply;
  };
  const golden = await judge.record(input.value, (part): Session => {
    const session = player(part);
    sessions.push([part, session]);
    return {
      ask: async (requests) => (await session.ask(requests)).map(faultless),
      run: async (invocation) => faultless(await session.run(invocation)),
    };
  });
  const steps: Record<string, number> = {};
  for (const [part, session] of sessions) steps[part] = Math.max(steps[part] ?? 0, session.steps);
  return { golden: golden.replace(/\r\n?/g, "\n"), steps };
}
