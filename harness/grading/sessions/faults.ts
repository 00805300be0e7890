import { statfsSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import type { Limits } from "../../assignment/assignment.ts";
import type { Budget } from "../../assignment/budget.ts";
import type { Fault, Place } from "../../assignment/plugin/types.ts";
import { FULL_DISK, FullFolder, GraderError } from "../../errors.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import type { RawFault } from "../../languages/protocol.ts";
import { DISK_MEGABYTES, FILES, PROCESSES } from "../../sandbox/limits.ts";
import { cut } from "../../text/cut.ts";
import type { Loss } from "./runner.ts";

export interface Allowance extends Budget {
  limits: Limits;
}

const DETAIL_LENGTH = 500;

const outOfMemory = ({ limits }: Allowance, place?: Place): Fault => ({
  kind: "memory",
  message: `Your code ran out of memory. It may use ${limits.memoryMegabytes} MB.`,
  place,
});

export const TOO_MANY_THREADS = `Your code started more threads than the grader allows, which is about ${PROCESSES} with the runtime's own.`;
export const NEVER_ENDS = "A loop or a recursion seems never to end.";
const CHANGES_NOTHING = "This loop never ends: each turn leaves every value that it uses as it was.";
export const TAMPERED = "Your code reached for the insides of the grader or its tests";
const NO_THREAD = /unable to create native thread|ERR_WORKER_INIT_FAILED/;

/** What a runner reported, in words for the student. */
export function describeRawFault(raw: RawFault, place: Place | undefined, allowance: Allowance): Fault {
  const detail = cut(raw.detail, DETAIL_LENGTH);
  if (NO_THREAD.test(detail)) return { kind: "memory", message: TOO_MANY_THREADS, place };
  switch (raw.kind) {
    case "endless": {
      if (detail === "stuck") return { kind: "endless", message: CHANGES_NOTHING, place };
      const counted = allowance.chargesScans ? "calls, loop turns and elements searched" : "calls and loop turns";
      const steps = `${allowance.steps.toLocaleString("en-US")} steps (${counted})`;
      const message = allowance.isForEfficiency
        ? `Your code took more than ${steps}, which is ${allowance.limits.efficientSteps} times what this needs.`
        : `Your code was stopped after ${steps}. ${NEVER_ENDS}`;
      // The line at which a tight budget runs out is no more to blame than any other.
      return { kind: "endless", message, place: allowance.isForEfficiency ? undefined : place };
    }
    case "overflow":
      return { kind: "endless", message: "Your code overflowed the stack. A recursion seems never to end.", place };
    case "memory":
      return outOfMemory(allowance, place);
    case "exit":
      return { kind: "exit", message: `Your code ended the program, with exit status ${detail}.`, place };
    case "forbidden":
      return { kind: "crash", message: `${TAMPERED}${detail && `: it changed ${detail}`}.`, place };
    case "unloaded":
      return { kind: "unbuilt", message: `Your code did not load.\n${place?.file}:${place?.line}: ${detail}`, place };
    case "mismatch":
    case "missing":
      return { kind: "crash", message: detail };
    default: {
      const isPastInput = LANGUAGES.some(({ endOfInput }) => endOfInput?.test(detail));
      const cause = isPastInput ? "\nIt asked for more input than this case gives." : "";
      return { kind: "crash", message: `Your code threw ${detail}${cause}`, place };
    }
  }
}

/** What a program's own process would have ended with. */
export const statusAfter = ({ kind, detail }: RawFault): number | undefined =>
  ({ exit: Number(detail) & 255, crash: 1 })[kind];

/** What the runtime printed as it ended is not passed on: the student's code can write there too. */
export function describeLoss(loss: Loss, allowance: Allowance): Fault {
  const { seconds, outputKilobytes } = allowance.limits;
  if (loss.kind === "timeout") {
    const message = `Your code passed the time limit of ${seconds} seconds for one case. It may be in a loop that never ends, or it may be sleeping or waiting for input.`;
    return { kind: "timeout", message };
  }
  if (loss.kind === "output") {
    return {
      kind: "output",
      message: `Your code printed more than the limit of ${outputKilobytes} KB, and was stopped.`,
    };
  }
  if (loss.status === 128 + constants.signals.SIGXFSZ) {
    return {
      kind: "output",
      message: `Your code wrote more than ${DISK_MEGABYTES} MB or ${FILES} files, and was stopped.`,
    };
  }
  if (NO_THREAD.test(loss.complaint)) return { kind: "memory", message: TOO_MANY_THREADS };
  if (/out of memory|OutOfMemory|allocation failed|bad_alloc|invalid size|insufficient memory/i.test(loss.complaint)) {
    return outOfMemory(allowance);
  }
  return { kind: "exit", message: `Your code ended the whole process, with exit status ${loss.status}.` };
}

const { SIGKILL, SIGTERM, SIGINT, SIGHUP } = constants.signals;
const KILLED_STATUSES = [SIGKILL, SIGTERM, SIGINT, SIGHUP].map((signal) => 128 + signal);

/** For a loss that has happened twice. Throws if it is the machine's doing. */
export function refuseMachineFault(loss: Loss): void {
  if (loss.kind !== "ended") return;
  if (KILLED_STATUSES.includes(loss.status ?? 0)) {
    throw new GraderError("Its process was killed from outside, twice. The machine may be short of memory.");
  }
  // The words alone prove nothing: the program may have printed them, or filled its own allowance.
  if (FULL_DISK.test(loss.complaint) && statfsSync(tmpdir()).bavail === 0) throw new FullFolder(tmpdir());
}

export const notRun = (first: Fault): Fault => ({
  ...first,
  kind: "not-run",
  message: `This was not run, because three earlier tries had to be cut off. The first: ${first.message}`,
});

/** The machine may have been at fault, so a failure of the grader's counts only if it happens twice. */
export const withSecondTry = <T>(attempt: () => Promise<T>): Promise<T> =>
  attempt().catch((error: unknown) => (error instanceof GraderError ? attempt() : Promise.reject(error)));
