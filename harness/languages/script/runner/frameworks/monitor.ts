/**
 * Follows a framework through one file. It gives each test its steps, ends a test that the framework would wait for in
 * vain, and tells the harness. The frameworks' own time-outs go by the wall clock, so the harness keeps those instead.
 */
import { isWithin } from "../../../../assignment/unit-tests/results.ts";
import type { RawFault } from "../../../protocol.ts";
import { flush } from "../channel.ts";
import { allow, allowGrowth, ending, stop, stopWithError, taken } from "../steps.ts";
import { changedBuiltIns } from "./built-ins.ts";
import { tell } from "./events.ts";
import { describeTrouble, type Trouble } from "./failure.ts";
import type { FileRequest } from "./payload.ts";
import { takePrinted } from "./printed.ts";

/** Early, since a loop that fills the memory does so long before it has spent its steps. */
const FIRST_PROGRESS = 64;
const NEVER_FINISHES = "The test never finishes: it waits for a promise or a callback that never comes.";
/** A check takes several times as long as an assertion, so in a long test most go without. */
const CHECKED_ASSERTIONS = 16;

// A test may fake the timers.
const { setImmediate } = globalThis;
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** A test or, with no titles, a `describe`. An id is made of places, since a title may depend on the work. */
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
  /** Code that was stopped may have left anything behind. */
  hasStopped = false;
  /** How to end each hook or test that is running, the innermost last. */
  private readonly running: (() => void)[] = [];
  /** Our own reason to fail the current test, whatever its framework says. */
  private trouble?: Trouble;
  private uncaught?: Trouble;
  private isCutShort = false;
  private steps = 0;
  private assertions = 0;

  constructor(private readonly request: FileRequest) {
    stopWithError();
    this.renewSteps();
  }

  isWanted(id: string): boolean {
    const { ids } = this.request;
    return ids.length === 0 || ids.some((one) => isWithin(one, id));
  }

  started(name: Name): void {
    tell("started", fieldsOf(name));
    takePrinted();
    this.assertions = 0;
    this.uncaught = undefined;
    const steps = this.request.cuts[name.id];
    if (steps === undefined) return;
    this.isCutShort = true;
    allow(steps, () => this.abort());
    if (steps === 0) stop({ kind: "exit", detail: "", file: "", line: 0 });
  }

  /** A hook or a test's body begins. `abort` makes the framework give it up. Returns what to call at its end. */
  enter(abort: () => void, milliseconds?: number): () => void {
    flush();
    if (!this.isCutShort) this.keepStop();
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
    tell("limit", [String(milliseconds / 1000)]);
  }

  /** An assertion that fails in a callback is the likeliest reason for a test never to finish. */
  heardUncaught(thrown: unknown): void {
    this.uncaught ??= { thrown };
  }

  /** For when nothing is left that could end the wait. Returns whether anything was waiting. */
  giveUpWaiting(): boolean {
    if (this.running.length === 0) return false;
    this.trouble ??= this.uncaught ?? { thrown: Object.assign(new Error(NEVER_FINISHES), { name: "AssertionError" }) };
    this.abort();
    return true;
  }

  /** So that an assertion does not rest on a built-in that the work has just replaced. */
  beforeAssertion(): void {
    if (++this.assertions <= CHECKED_ASSERTIONS || Number.isInteger(Math.log2(this.assertions))) this.checkBuiltIns();
  }

  checkBuiltIns(): void {
    const changed = changedBuiltIns();
    for (let i = 0; i < changed.length; i++)
      tell("tampered", [], { kind: "forbidden", detail: changed[i] ?? "", file: "", line: 0 });
  }

  /** `failure` is the framework's verdict. */
  ended(name: Name, failure?: { thrown: unknown }): void {
    this.checkBuiltIns();
    this.keepStop();
    const trouble = this.trouble ?? failure;
    const { fields = [], fault } = trouble ? describeTrouble(trouble, this.imported, takePrinted()) : {};
    tell(trouble ? "failed" : "passed", [...fieldsOf(name), ...fields], fault, Math.max(this.steps, taken()));
    this.next();
  }

  /** Leaves a `describe`, or a test that will be tried again, with no verdict. */
  moveOn({ id }: Name): void {
    this.keepStop();
    this.trouble = undefined;
    this.ended({ id });
  }

  skipped(name: Name): void {
    tell("skipped", fieldsOf(name));
    if (this.isCutShort) this.next();
  }

  /** The process goes on to the next file unless this `isLast`. */
  done(isLast: boolean): void {
    this.checkBuiltIns();
    tell("done", [], undefined, 0, isLast);
  }

  /** For what no test can be blamed for. */
  lost(fault: RawFault): void {
    tell("lost", [], fault, 0, true);
  }

  private next(): void {
    this.trouble = undefined;
    this.isCutShort = false;
    this.steps = 0;
    this.renewSteps();
  }

  /** What was under way unwinds first, and may end by itself. */
  private abort(): void {
    const abort = this.running.at(-1);
    setImmediate(() => abort && this.running.includes(abort) && abort());
  }

  /** The hooks that tidy up after a stopped test have steps again. */
  private keepStop(): void {
    const fault = ending();
    if (!fault) return;
    if (fault.kind === "endless" && !this.isCutShort) this.request.runaways.push(`${fault.file}:${fault.line}`);
    this.trouble ??= { stop: fault };
    this.hasStopped = true;
    this.steps = Math.max(this.steps, taken());
    this.renewSteps();
  }

  private renewSteps(): void {
    const { steps, budgets, runaways } = this.request;
    allow(Math.ceil(steps / FIRST_PROGRESS), () => this.abort());
    allowGrowth(budgets[0] ?? 0, (loop) => {
      tell("progress", [], loop, taken());
      const earlier = runaways.filter((place) => place === `${loop.file}:${loop.line}`).length;
      return budgets[Math.min(earlier, budgets.length - 1)] ?? 0;
    });
  }
}
