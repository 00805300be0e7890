import { join } from "node:path";
import type { Assignment } from "../../assignment/assignment.ts";
import { readText } from "../../assignment/case-file.ts";
import { caseFileNames } from "../../assignment/inputs.ts";
import type { Fault, Invocation } from "../../assignment/plugin/types.ts";
import { InputError } from "../../errors.ts";
import { withPlayers } from "../../grading/run/players.ts";
import { withWorkers } from "../../grading/workers.ts";
import type { Uses, Work } from "../../languages/work.ts";

interface TrialRun {
  uses: Uses;
  faults: Fault[];
  /** The document under `handIn.output`, up to the fault if there was one. */
  output?: { name: string; text: string; isWhole: boolean };
}

// This run has no golden to measure by, and the time limit still holds.
const STEPS = 2e9;

/** Builds the work, and runs it if its output is to be handed in. */
export function tryWork(assignment: Assignment, work: Work): Promise<TrialRun> {
  const wanted = assignment.handIn?.output;
  if (wanted && assignment.kind !== "program") {
    throw new InputError(`${join(assignment.folder, "assignment.json")}: handIn/output needs the kind "program".`);
  }
  if (assignment.studentsWrite === "tests") return Promise.resolve({ uses: { files: [], unresolved: [] }, faults: [] });
  return withWorkers(assignment, "if-available", async (workers) => {
    const builtWork = await workers.build(work);
    const { uses } = builtWork.build;
    const faults = Object.values(builtWork.build.unbuilt);
    if (!wanted) return { uses, faults };
    const { text, fault } = await withPlayers(builtWork, STEPS, (player) =>
      player(assignment.parts[0]?.id ?? "").run(invocation(assignment, wanted.args)),
    );
    return {
      uses,
      faults: fault ? [...faults, fault] : faults,
      output: { name: wanted.document, text, isWhole: !fault },
    };
  });
}

function invocation(assignment: Assignment, args: readonly string[]): Invocation {
  const { folder } = assignment;
  const named = caseFileNames(assignment, "public").filter((name) => args.includes(name));
  return { args, files: Object.fromEntries(named.map((name) => [name, readText(join(folder, "public", name))])) };
}
