/** Counts the steps of the student's code, as Steps.java does for Java. */
import type { RawFault } from "../../protocol.ts";
import { framesOf, placeOf } from "./faults.ts";

/** Code that has spent its budget is watched for this many more steps, to see which loop it is stuck in. */
const WATCHED = 3000;
const GROWTH = 8;
const STOPPED = "stopped by the grader";

const loops = new Map<number, { stack: Error; line: number; turns: number }>();
/** Not an Error, so that a driver can distinguish being stopped from a crash. */
let thrown: object = Object.freeze({ message: STOPPED });
let budget = 0;
let left = 0;
/** The budget's ceiling. Before each increase, `onProgress` gets the current loop and returns a new ceiling. */
let most = 0;
let onProgress = (_loop: RawFault): number => most;
let reason: RawFault | undefined;
let onStop: ((fault: RawFault) => void) | undefined;

export function call(): void {
  if (--left < 0) overrun(0);
}

export function turn(line: number): void {
  if (--left < 0) overrun(line);
}

/** For files that Node or a framework loads. The runner's own loader hands these to each file, which is quicker. */
export function exposeStepCounters(): void {
  Object.defineProperties(globalThis, { __gradehoundCall: { value: call }, __gradehoundTurn: { value: turn } });
}

/** If this exceeds the budget, the next counted step stops the code. */
export function charge(steps: number): void {
  if (!reason) left -= steps;
}

export function allow(steps: number, whenStopped?: (fault: RawFault) => void): void {
  budget = steps;
  left = steps;
  most = steps;
  reason = undefined;
  onStop = whenStopped;
  if (loops.size > 0) loops.clear();
}

export function allowGrowth(steps: number, listener: (loop: RawFault) => number): void {
  most = steps;
  onProgress = listener;
}

/** Test frameworks modify what they catch and expect an Error, so throw one from now on. */
export function stopWithError(): void {
  thrown = Object.assign(new Error(STOPPED), { stack: "" });
}

export const taken = (): number => budget - left;

/** From here on every step throws, so the student's code unwinds whatever it catches. Returns what to throw. */
export function stop(fault: RawFault): unknown {
  if (!reason) {
    reason = fault;
    budget -= left + 1;
    left = -1;
    onStop?.(fault);
  }
  return thrown;
}

/** Why the code was stopped, if it was. */
export const ending = (): RawFault | undefined => reason ?? (taken() > most ? endless() : undefined);

function overrun(line: number): void {
  if (reason) throw thrown;
  if (left < -WATCHED) grow();
  if (line === 0) return;
  const loop = loops.get(line);
  if (loop) loop.turns++;
  else loops.set(line, { stack: new Error(), line, turns: 1 });
}

function grow(): void {
  const loop = endless();
  if (budget < most) most = onProgress(loop);
  if (budget >= most) throw stop(loop);
  const more = Math.min(most, GROWTH * budget) - budget;
  budget += more;
  left += more;
  loops.clear();
}

/** Blames the outermost loop that repeats: the one with the fewest calls around it, and then the first by line. */
function endless(): RawFault {
  const [outermost] = [...loops.values()]
    .filter(({ turns }) => turns > 1)
    .map((loop) => ({ ...loop, depth: [...framesOf(loop.stack)].length }))
    .sort((a, b) => a.depth - b.depth || a.line - b.line);
  const { file, line } = placeOf(outermost?.stack ?? new Error());
  return { kind: "endless", detail: "", file, line: outermost?.line ?? line };
}
