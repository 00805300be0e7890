import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import type { Assignment } from "../assignment/assignment.ts";
import { readSuppliedData } from "../assignment/load.ts";
import type { LanguageName, Outline } from "../assignment/plugin/types.ts";
import { toolchainsFor } from "../languages/toolchains.ts";
import type { Work } from "../languages/work.ts";
import { chooseSandbox, type Isolation } from "../sandbox/choose.ts";
import { oncePer } from "../text/once-per.ts";
import type { BuiltWork } from "./sessions/built-work.ts";

/** What the submissions of one run share: the compilers, the sandbox and the cores. */
export interface Workers {
  /** Resolves to the sandbox's name once it has passed its self-test. */
  isolation: Promise<string>;
  /** Builds the work, once however often it is asked. None of it runs yet. */
  build(work: Work): Promise<BuiltWork>;
  outline(work: Work): Promise<Outline[]>;
  /** Runs a task when there is a core for it. */
  inTurn: LimitFunction;
}

export async function withWorkers<T>(
  assignment: Assignment,
  isolation: Isolation,
  use: (workers: Workers) => Promise<T>,
  expected?: LanguageName,
): Promise<T> {
  const toolchains = toolchainsFor(assignment);
  const quickToolchains = toolchainsFor({ ...assignment, runsPlain: false });
  // The compiler is the slowest to start, so it goes first. If it fails, so does each build that needs it.
  if (expected) await toolchains.of(expected).catch(() => {});
  const sandbox = chooseSandbox(isolation);
  const name = sandbox.then((chosen) => chosen.name);
  name.catch(() => {});
  // One more than the cores, since a submission leaves its core idle while it waits for the compiler.
  const inTurn = pLimit(availableParallelism() + 1);

  const build = oncePer((work: Work) => buildWith(toolchains, work));
  const buildQuick = assignment.runsPlain ? (work: Work) => buildWith(quickToolchains, work) : undefined;

  async function buildWith(chosen: typeof toolchains, work: Work): Promise<BuiltWork> {
    const toolchain = await chosen.of(work.language);
    const suppliedData = readSuppliedData(assignment, work.language);
    const build = await toolchain.build({ ...work, suppliedData });
    for (const part of assignment.parts.filter(({ id }) => !(id in work.entries))) {
      build.unbuilt[part.id] = { kind: "unbuilt", message: `No file called ${part.entry} was handed in.` };
    }
    return {
      assignment,
      build,
      suppliedData,
      seed: 1,
      buildQuick,
      start: async (job) => (await sandbox).start(toolchain.runtime, job),
    };
  }

  async function outline(work: Work): Promise<Outline[]> {
    const toolchain = await toolchains.of(work.language);
    return toolchain.outline?.(work) ?? (await toolchain.build(work)).outlines;
  }

  try {
    return await use({ isolation: name, build, outline, inTurn });
  } finally {
    inTurn.clearQueue();
    await Promise.all([toolchains.close(), quickToolchains.close()]);
    (await sandbox.catch(() => undefined))?.close();
  }
}
