/**
 * Follows a framework through one file: gives each test its step budget, ends a test that would wait forever, and
 * reports to the harness. The frameworks' own time-outs use the wall clock, so the harness enforces them instead.
 */
import { isWithin } from "../../../../assignment/unit-tests/results.ts";
import type { RawFault } from "../../../protocol.ts";
import { flush } from "../channel.ts";
import { allow, allowGrowth, ending, stop, stopWithError, taken } from "../steps.ts";
import { changedBuiltIns } from "./built-ins.ts";
import { send } from "./events.ts";
import { describeTrouble, type Trouble } from "./failure.ts";
import type { FileRequest } from "./payload.ts";
import { takePrinted } from "./printed.ts";

/** First report at 1/64 of the budget: a loop can fill the memory long before it uses up its steps. */
const FIRST_PROGRESS = 64;
const NEVER_FINISHES = "The test never finishes: it waits for a promise or a callback that never comes.";
/** Checking the built-ins costs several assertions' time, so after this many it is done only at powers of two. */
const CHECKED_ASSERTIONS = 16;

// A test may fake the timers.
const { setImmediate } = globalThis;
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** A test or, with no titles, a `describe`. Ids are made of positions, since a title may depend on the work. */
export interface Name {
  id: string;
  /** From the outermost `describe` down. */
  titles?: readonly string[];
  tags?: readonly string[];
}

export const WHOLE_FILE: Name = { id: "" };

export const childId = (parent: string, place: number | string): string => `${parent && `${parent}/`}${place}`;

function fieldsOf({ id, titles = [], tags = [] }: Name): string[] {
  const shown = titles.map((title) => title.replace(/\s+/g, " ").slice(0, 200) || "(no title)");
  return [id, shown.join(" > "), [...shown, ...tags.map((tag) => `tag:${tag}`)].join("\n")];
}

export class Monitor {
  /** The exports of the work's files that the tests import, by their names, where those are known. */
  readonly imported = new Map<string, unknown>();
  /** Code that was stopped may have left the process in any state. */
  hasStopped = false;
  /** How to end each hook or test that is running, the innermost last. */
  private readonly running: (() => void)[] = [];
  /** Our own reason to fail the current test, whatever its framework says. */
  private trouble?: Trouble;
  private uncaught?: Trouble;
  private testId = "";
  private isCutShort = false;
  private steps = 0;
  private assertions = 0;

  constructor(private readonly request: FileRequest) {
    stopWithError();
    this.resetSteps();
  }

  isWanted(id: string): boolean {
    const { ids } = this.request;
    return ids.length === 0 || ids.some((one) => isWithin(one, id));
  }

  started(name: Name): void {
    send("started", fieldsOf(name));
    takePrinted();
    this.assertions = 0;
    this.uncaught = undefined;
    this.testId = name.id;
    const steps = this.request.cuts[name.id];
    if (steps === undefined) return;
    this.isCutShort = true;
    allow(steps, () => this.abort());
    if (steps === 0) stop({ kind: "exit", detail: "", file: "", line: 0 });
  }

  /** A hook or a test's body begins. `abort` makes the framework give it up. Returns what to call at its end. */
  enter(abort: () => void, milliseconds?: number): () => void {
    flush();
    if (!this.isCutShort) this.recordStop();
    else if (ending()) setImmediate(() => this.running.includes(abort) && abort());
    this.running.push(abort);
    if (milliseconds) this.limit(milliseconds);
    return () => {
      const at = this.running.lastIndexOf(abort);
      if (at < 0) return;
      this.running.splice(at, 1);
      if (milliseconds) this.limit(0);
    };
  }

  limit(milliseconds: number): void {
    send("limit", [String(milliseconds / 1000)]);
  }

  /** An assertion that fails in a callback is the likeliest reason for a test never to finish. */
  noteUncaught(thrown: unknown): void {
    this.uncaught ??= { thrown };
  }

  /** For when nothing is left that could end the wait. Returns whether anything was waiting. */
  giveUpWaiting(): boolean {
    if (this.running.length === 0) return false;
    this.trouble ??= this.uncaught ?? { thrown: Object.assign(new Error(NEVER_FINISHES), { name: "AssertionError" }) };
    this.abort();
    return true;
  }

  /** Checks that the assertion relies on no built-in that the work has just replaced. Trials change checked work. */
  beforeAssertion(): void {
    if (this.request.isTrial) return;
    if (++this.assertions <= CHECKED_ASSERTIONS || Number.isInteger(Math.log2(this.assertions))) this.checkBuiltIns();
  }

  checkBuiltIns(): void {
    const changed = changedBuiltIns();
    for (let i = 0; i < changed.length; i++)
      send("tampered", [], { kind: "forbidden", detail: changed[i] ?? "", file: "", line: 0 });
  }

  /** `failure` is the framework's verdict. */
  ended(name: Name, failure?: { thrown: unknown }): void {
    this.checkBuiltIns();
    this.recordStop();
    const trouble = this.trouble ?? failure;
    const { fields = [], fault } = trouble ? describeTrouble(trouble, this.imported, takePrinted()) : {};
    send(trouble ? "failed" : "passed", [...fieldsOf(name), ...fields], fault, Math.max(this.steps, taken()));
    this.next();
  }

  /** Leaves a `describe`, or a test that will be tried again, with no verdict. */
  moveOn({ id }: Name): void {
    this.recordStop();
    this.trouble = undefined;
    this.ended({ id });
  }

  skipped(name: Name): void {
    send("skipped", fieldsOf(name));
    if (this.isCutShort) this.next();
  }

  /** The process goes on to the next file unless this `isLast`. */
  done(isLast: boolean): void {
    this.checkBuiltIns();
    send("done", [], undefined, 0, isLast);
  }

  /** Ends the runner with a fault that belongs to no test. */
  lost(fault: RawFault): void {
    send("lost", [], fault, 0, true);
  }

  private next(): void {
    this.trouble = undefined;
    this.testId = "";
    this.isCutShort = false;
    this.steps = 0;
    this.resetSteps();
  }

  /** Waits a turn, so that the running code can unwind and perhaps end by itself. */
  private abort(): void {
    const abort = this.running.at(-1);
    setImmediate(() => abort && this.running.includes(abort) && abort());
  }

  /** Records why the test was stopped, and resets the budget so that its clean-up hooks can run. */
  private recordStop(): void {
    const fault = ending();
    if (!fault) return;
    if (fault.kind === "endless" && !this.isCutShort) this.request.runaways.push(`${fault.file}:${fault.line}`);
    this.trouble ??= { stop: fault };
    this.hasStopped = true;
    this.steps = Math.max(this.steps, taken());
    this.resetSteps();
  }

  private resetSteps(): void {
    const { steps, budgets, runaways } = this.request;
    allow(Math.ceil(steps / FIRST_PROGRESS), () => this.abort());
    allowGrowth(budgets[""]?.[0] ?? 0, (loop) => {
      send("progress", [], loop, taken());
      const earlier = runaways.filter((place) => place === `${loop.file}:${loop.line}`).length;
      const own = budgets[this.testId in budgets ? this.testId : ""] ?? [];
      return own[Math.min(earlier, own.length - 1)] ?? 0;
    });
  }
}
