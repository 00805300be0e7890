import { type Budget, firstSteps } from "../../assignment/budget.ts";
import type { Fault, Invocation, Reply } from "../../assignment/plugin/types.ts";
import { type Answer, filesIn, newMarker, type RawFault, splitOutput, withEnter } from "../../languages/protocol.ts";
import { startClock } from "../../sandbox/clock.ts";
import type { Running } from "../../sandbox/process.ts";
import { type BuiltWork, faultIn } from "./built-work.ts";
import { Cutoffs, isSlowToStop } from "./cutoffs.ts";
import { type Allowance, describeLoss, refuseMachineFault, withSecondTry } from "./faults.ts";
import { failureToStart, type Loss, START_SECONDS } from "./runner.ts";
import { countedSession, type Sessions } from "./sessions.ts";
import { shownErrors } from "./standard-error.ts";

type InputKind = "piped" | "typed";

interface Result extends Reply {
  steps: number;
  /** By the time limit. */
  wasCutOff: boolean;
}

interface Observed {
  printed: string;
  errors: string;
  typedAt: number[];
  /** What the launcher reported. */
  answers: Answer[];
  loss: Loss;
}

/** Far more than a launcher's report, which holds one message and 8 MB of files. */
const LONGEST_REPORT = 16 * 2 ** 20;
const KEPT_ERRORS = 4000;

/** Each run of a program is an ordinary process of its own: still sandboxed and counted, but nothing is imitated. */
export function plainRuns(builtWork: BuiltWork, input: InputKind): Sessions {
  const cutoffs = new Cutoffs(builtWork.build);
  return {
    session: (part, budget) =>
      countedSession((count) => ({
        async run(invocation) {
          const fault = cutoffs.whyNotRun(part);
          if (fault) return { text: "", fault };
          const { steps, wasCutOff, ...reply } = await withSecondTry(() =>
            runOnce(builtWork, part, budget, invocation, input),
          );
          count(steps);
          if (wasCutOff || isSlowToStop(reply.fault)) cutoffs.add(part, reply.fault);
          return reply;
        },
      })),
    async close() {},
  };
}

async function runOnce(
  builtWork: BuiltWork,
  part: string,
  budget: Budget,
  { args, files = {}, stdin = "", wantsFiles = false }: Invocation,
  input: InputKind,
): Promise<Result> {
  const allowance: Allowance = { ...budget, limits: builtWork.assignment.limits };
  const marker = newMarker();
  const isTyped = input === "typed";
  const launch = {
    marker,
    seed: builtWork.seed,
    steps: firstSteps(budget),
    chargesScans: budget.chargesScans === true,
    isTyped,
    wantsFiles,
  };
  const job = (await builtWork.build.plain()).program(part, launch, args, files);
  const running = await builtWork.start({ ...job, input: isTyped ? withEnter(stdin) : stdin });
  const observed = await observe(running, marker, allowance);
  if (observed.answers.length === 0) throw failureToStart(observed.loss);
  const { printed, errors, typedAt, answers, loss } = observed;
  const fault = faultOf(observed, builtWork, allowance);
  const endedItself = !stopIn(answers) && (fault?.kind === "exit" || fault?.kind === "crash");
  return {
    text: printed,
    fault,
    // After a crash it holds only the runtime's own report of the crash.
    standardError: fault?.kind === "crash" ? undefined : shownErrors(errors, builtWork.build),
    status: endedItself && loss.kind === "ended" ? loss.status : undefined,
    files: wantsFiles ? filesIn(answers.slice(1).at(-1)?.text ?? "") : undefined,
    typedAt: isTyped ? typedAt : undefined,
    steps: answers.at(-1)?.steps ?? 0,
    wasCutOff: loss.kind === "timeout",
  };
}

/** Why the launcher stopped the program. The exit status then means nothing: it depends on who ended the process first. */
const stopIn = (answers: readonly Answer[]): RawFault | undefined =>
  answers.find(({ isLast, fault }) => isLast || fault?.kind === "endless")?.fault;

function faultOf({ answers, loss }: Observed, builtWork: BuiltWork, allowance: Allowance): Fault | undefined {
  const reported = answers.flatMap(({ fault }) => fault ?? []);
  const thrown = reported.findLast(({ kind }) => kind !== "exit");
  // Threads that an exception has left waiting keep a JVM from ending.
  if (loss.kind === "timeout" && thrown) return faultIn(builtWork, thrown, allowance);
  if (loss.kind !== "ended") return describeLoss(loss, allowance);
  const stop = stopIn(answers);
  if (stop) return faultIn(builtWork, stop, allowance);
  if (loss.status === 0) return undefined;
  const cause = thrown ?? reported.at(-1);
  if (cause) return faultIn(builtWork, cause, allowance);
  refuseMachineFault(loss);
  return describeLoss(loss, allowance);
}

async function observe(running: Running, marker: string, { limits }: Allowance): Promise<Observed> {
  const answers: Answer[] = [];
  let [printed, errors, received, secondsLeft] = ["", "", 0, START_SECONDS];
  let loss: Loss | undefined;
  const abandon = (cause: Loss): void => {
    loss ??= cause;
    running.kill();
  };
  const typedAt: number[] = [];
  const takeOutput = splitOutput(marker, {
    printed(text) {
      const room = limits.outputKilobytes * 1024 - printed.length;
      printed += text.slice(0, room);
      if (text.length > room) abandon({ kind: "output" });
    },
    answered: () => typedAt.push(printed.length),
  });
  running.output.setEncoding("utf8").on("data", (piece: string) => {
    received += piece.length;
    if (takeOutput(piece) > LONGEST_REPORT) abandon({ kind: "output" });
  });
  const take = splitOutput(marker, {
    printed(text) {
      errors = (errors + text).slice(-KEPT_ERRORS);
    },
    answered(answer) {
      // The runtime's start is not the student's time.
      if (answers.push(answer) === 1) secondsLeft = limits.seconds;
      if (answer.isLast) running.kill();
    },
  });
  running.errors.on("data", (piece: string) => {
    received += piece.length;
    if (take(piece) > LONGEST_REPORT) abandon({ kind: "output" });
  });
  const stopClock = startClock(
    { pid: running.pid, awaited: () => answers.length > 0, received: () => received, isFed: () => true },
    (seconds) => {
      secondsLeft -= seconds;
      if (secondsLeft < 0) abandon({ kind: "timeout" });
    },
  );
  const ending = await running.ended.finally(stopClock);
  return { printed, errors, typedAt, answers, loss: loss ?? { kind: "ended", ...ending } };
}
